// The command with no name, which turns flags and stored settings into a window.
#include <fmt/format.h>

#include <random>

#include "app/options/settings.hpp"
#include "cli/outcome.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace knights {
namespace {

WindowRequest read_request(const Arguments& arguments, const Options& options,
                           const Console& console) {
  WindowRequest request{
      .size = options.window, .display = options.display, .interrupted = &console.interrupted};
  if (const auto text = arguments.value("--frames")) {
    request.frames = parse_steps(*text, "--frames").value();
    if (request.frames == 0U) throw InputError("--frames 0 would show nothing; use 1 or more");
  }
  if (const auto file = arguments.value("--screenshot")) {
    if (!lower_case(*file).ends_with(".png")) {
      throw InputError(fmt::format("--screenshot {} is not a PNG file's name; end it with .png",
                                   in_quotes(*file)));
    }
    request.screenshot = path_from(*file);
    require_writable(*request.screenshot);
  }
  return request;
}

void print_report(std::ostream& out, const Explorer& explorer, const WindowResult& result) {
  const Run& run = explorer.player().run();
  print_solve_json(out, run.setup(), {run.strategy().name, &run.search(), result.seconds},
                   {{"frames", static_cast<double>(result.frames)},
                    {"frame_ms_p50", result.frame_ms_p50},
                    {"frame_ms_p99", result.frame_ms_p99},
                    {"work_ms_max", result.work_ms_max}});
}

Exit run_window(const Arguments& arguments, Console& console, const OpenWindow& open) {
  const bool scripted =
      arguments.has("--screenshot") || arguments.has("--frames") || arguments.has("--report");
  const bool remembers = !scripted && !settings_folder().empty();
  const std::filesystem::path settings = settings_folder() / "settings.json";
  Options stored;
  std::string problem;
  try {
    if (remembers) stored = load_settings(settings);
  } catch (const InputError& error) {
    problem = error.what();
    console.err << "knights-tour: " << problem << '\n';
  }
  Launch launch = launch_for(arguments.flags, stored);
  const WindowRequest request = read_request(arguments, launch.options, console);
  Explorer explorer(std::move(launch), steady_seconds, std::random_device{}());
  if (!problem.empty()) explorer.apply(act::Notify{problem, true});

  const WindowResult result = open(explorer, request);
  if (!result.last_export.empty()) console.err << result.last_export << '\n';
  if (arguments.has("--report")) print_report(console.out, explorer, result);
  try {
    if (remembers) {
      save_settings(settings, {.scenario = explorer.own_scenario(),
                               .appearance = explorer.appearance(),
                               .window = result.size});
    }
  } catch (const InputError& error) {
    if (problem != error.what()) {
      console.err << "knights-tour: the settings were not saved: " << error.what() << '\n';
    }
  }
  if (!request.screenshot || result.took_screenshot) return Exit::success;
  console.err << "Interrupted; no screenshot was written.\n";
  return Exit::undecided;
}

}  // namespace

Command window_command(OpenWindow open) {
  std::vector<Flag> flags;
  for (const Field& field : fields()) flags.push_back({field.flag, field.value, field.help});
  flags.insert(
      flags.end(),
      {
          {"--lesson", "NAME|FILE",
           fmt::format("Open a lesson file, or the one named {}", shipped_lesson_name)},
          {"--page", "N", "The lesson's page to open (1)"},
          {"--screenshot", "FILE.png", "Write a picture of the window and quit; needs no display"},
          {"--frames", "N", "Quit after this many frames"},
          {"--report", "", "On quitting, print the run and the frame times as JSON"},
      });
  return {.summary =
              "Watch and understand a backtracking search. With no command, it opens the window.",
          .example = "knights-tour --size 6 --start b1 --steps-per-frame 100",
          .flags = std::move(flags),
          .run = [open = std::move(open)](const Arguments& arguments, Console& console) {
            return run_window(arguments, console, open);
          }};
}

}  // namespace knights
