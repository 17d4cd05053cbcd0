// The command with no name, which turns flags and stored settings into a window.
#include <fmt/format.h>

#include <random>

#include "app/lessons/lesson_file.hpp"
#include "app/options/json_fields.hpp"
#include "app/options/settings.hpp"
#include "cli/outcome.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace knights {
namespace {

WindowRequest read_request(const Arguments& arguments, const Options& options,
                           const Console& console) {
  WindowRequest request{.size = options.window,
                        .display = options.display,
                        .interrupted = &console.interrupted,
                        .is_reported = arguments.has("--report")};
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
  const std::optional<int> wrong_move = explorer.answers().wrong_move;
  Json more{{"frames", result.frames},
            {"frame_ms_p50", result.frame_ms_p50},
            {"frame_ms_p99", result.frame_ms_p99},
            {"work_ms_max", result.work_ms_max},
            {"says", result.wording.sentences},
            {"wrong_move", wrong_move ? Json(*wrong_move) : Json()}};
  if (const auto& lesson = explorer.lesson()) {
    more.update({{"page", lesson->at.page + 1}, {"beat", lesson->at.beat}});
  }
  std::string keys = json_line(more).substr(1);
  keys.back() = ',';
  print_solve_json(out, run.setup(),
                   {run.strategy().name, &run.search(), result.seconds, explorer.progress()}, keys);
}

// A signal or a failure cannot wait for the answer to a warning, so an unsaved lesson is put aside.
void rescue_lesson(const Explorer& explorer, Console& console) {
  const auto& open = explorer.lesson();
  if (!open || !explorer.teaching().has_unsaved_work() || explorer.is_quitting()) return;
  create_private_folder(settings_folder());
  std::filesystem::path file = settings_folder() / "unsaved-lesson.json";
  for (int copy = 2; file_exists(file); ++copy) {
    file.replace_filename(fmt::format("unsaved-lesson-{}.json", copy));
  }
  write_file(file, lesson_to_json(open->lesson, Audience::teacher));
  console.err << "knights-tour: the unsaved lesson is in " << printable(name_in_utf8(file)) << '\n';
}

// Whoever names more than the window's looks needs no introduction.
bool asks_for_something(const FieldTexts& flags) {
  return std::ranges::any_of(flags, [](const auto& given) {
    const auto field = std::ranges::find(fields(), given.first, &Field::flag);
    return field == fields().end() || field->places.pages || !field->places.settings;
  });
}

// Whoever names a program on the command line has asked for it to be run.
void open_program(const Arguments& arguments, Explorer& explorer) {
  const std::optional<std::string> name = arguments.value("--program");
  if (!name) return;
  ProgramRun run = program_run_for(arguments);
  if (const auto recording = recording_in({path_from(*name)}, {})) {
    explorer.apply(act::ShowProgram{judge_recording(*recording)});
    return;
  }
  const std::vector<std::filesystem::path> paths = files_of_program({path_from(*name)});
  const std::vector<SourceFile> files = read_sources(paths);
  language_of(files);
  explorer.apply(act::OfferProgram{files, paths});
  if (!arguments.has("--input")) run.input = explorer.own_program().likely_input();
  explorer.apply(act::RunProgram{run});
}

// Windows names what was dropped on the program's icon. A word that is no file is a mistyped
// command.
act::CheckFiles dropped_files(const Arguments& arguments) {
  act::CheckFiles dropped;
  for (const std::string& name : arguments.files) {
    dropped.files.push_back(path_from(name));
    if (!file_exists(dropped.files.back())) throw unknown_word(name, "knights-tour");
  }
  return dropped;
}

// Answers are a student's work, so each is saved as it is given. If that fails, they are still
// missing from `stored`, and the save at the end tries again and reports it.
std::function<void()> answer_saver(const Explorer& explorer, Settings& stored) {
  return [&explorer, &stored, seen = stored.answers]() mutable {
    if (explorer.settings().answers == seen) return;
    Settings now = stored;
    now.answers = seen = explorer.settings().answers;
    try {
      save_settings(settings_file(), stored, now);
    } catch (const InputError&) {
      return;
    }
    stored = std::move(now);
  };
}

Exit run_window(const Arguments& arguments, Console& console, const OpenWindow& open) {
  const act::CheckFiles dropped = dropped_files(arguments);
  const bool scripted =
      arguments.has("--screenshot") || arguments.has("--frames") || arguments.has("--report");
  const bool remembers = !scripted && !settings_folder().empty();
  Settings stored;
  std::string problem;
  try {
    if (remembers) stored = load_settings(settings_file());
  } catch (const InputError& error) {
    problem = error.what();
    console.err << "knights-tour: " << problem << '\n';
  }
  const Launch launch = launch_for(arguments.flags, stored);
  WindowRequest request = read_request(arguments, launch.options, console);
  request.welcomes = remembers && !file_exists(settings_file()) &&
                     !asks_for_something(arguments.flags) && dropped.files.empty();
  Explorer explorer(launch, steady_seconds, std::random_device{}());
  if (!problem.empty()) explorer.apply(act::Notify{problem, true});
  open_program(arguments, explorer);
  if (!dropped.files.empty()) explorer.apply(dropped);
  if (remembers) request.after_frame = answer_saver(explorer, stored);

  WindowResult result;
  try {
    result = open(explorer, request);
  } catch (const std::exception&) {
    rescue_lesson(explorer, console);
    throw;
  }
  rescue_lesson(explorer, console);
  if (!result.last_export.empty()) console.err << result.last_export << '\n';
  if (arguments.has("--report")) print_report(console.out, explorer, result);
  try {
    if (remembers) {
      Settings settings = explorer.settings();
      settings.window = result.size;
      save_settings(settings_file(), stored, settings);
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
  for (const Field& field : fields()) {
    if (field.places.flags) flags.push_back({field.flag, field.value, field.help});
  }
  flags.insert(
      flags.end(),
      {
          {"FILE", "", "Open these as if they were dropped on the window. Nothing is run."},
          {"--lesson", "NAME|FILE",
           "Open a lesson file, or a shipped one: backtracking, backtracking-short, construction "
           "or find-the-bug"},
          {"--page", "N", "The lesson's page to open (1)"},
          {"--beat", "N", "Open that page after this many clicks (0)"},
          {"--program", "FILE",
           "Run your own program, or its folder, or open its recording. This is no sandbox."},
          {"--screenshot", "FILE.png", "Write a picture of the window and quit; needs no display"},
          {"--frames", "N", "Quit after this many frames"},
          {"--report", "", "On quitting, print the run and the frame times as JSON"},
      });
  std::ranges::copy(program_run_flags(), std::back_inserter(flags));
  return {.summary =
              "Watch and understand a backtracking search. With no command, it opens the window.",
          .example = "knights-tour --size 6 --start b1 --steps-per-frame 100",
          .flags = std::move(flags),
          .run = [open = std::move(open)](const Arguments& arguments, Console& console) {
            return run_window(arguments, console, open);
          }};
}

}  // namespace knights
