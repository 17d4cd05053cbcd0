// Making a recording: the copy, the toolchain and the recorder.
#include "record/recording.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "running/workbench.hpp"
#include "text/input_error.hpp"

namespace knights {
namespace {

using Arguments = Workbench::Words;

std::string tagged(std::string_view tag, std::string_view text) {
  std::string lines;
  for (const std::string_view line : lines_of(text)) lines += fmt::format("@{} {}\n", tag, line);
  return lines;
}

class Recordist {
 public:
  Recordist(const ProgramRun& run, const std::stop_token& stop)
      : run_(run), bench_(run.files, run.is_sandboxed, stop) {
    const Recorder recorder = recorder_for(bench_.language());
    bench_.write(std::string(recorder.file_name), recorder.source);
  }

  std::string record() const {
    if (bench_.language() == Language::java) {
      Arguments arguments = Workbench::java_options();
      arguments.emplace_back("Recorder.java");
      return record_with(bench_.java(), std::move(arguments));
    }
    if (bench_.language() == Language::python)
      return record_with(bench_.compiler(), {"-B", "record.py"});
    return record_compiled();
  }

 private:
  std::string read(const char* name) const { return bench_.read(name, max_recording_bytes); }

  // A recorder that was killed has not said how the program ended.
  static std::string ending_if_lacking(std::string_view recording, const ProcessResult& result,
                                       double seconds) {
    if (recording.substr(recording.size() - std::min<std::size_t>(recording.size(), 40))
            .find("@end ") != std::string_view::npos)
      return "";
    if (result.was_stopped) return fmt::format("\n@from\n@end stalled {}\n", seconds);
    if (result.exit == 0) return "\n@from\n@end done\n";
    const std::vector<std::string_view> said = lines_of(trimmed(result.errors.text()));
    return fmt::format("\n@from\n@error {}\n@end crash\n",
                       said.empty() ? fmt::format("it ended with the code {}", result.exit)
                                    : std::string(said.back()));
  }

  std::string record_with(const std::filesystem::path& tool, Arguments arguments) const {
    for (const SourceFile& file : bench_.files()) arguments.push_back("source/" + file.name);
    arguments.insert(arguments.end(),
                     {"--quiet", "--seconds", fmt::format("{}", run_.seconds), "--"});
    arguments.insert(arguments.end(), run_.arguments.begin(), run_.arguments.end());
    const double allowance =
        bench_.language() == Language::java ? Workbench::compiling_seconds : 10;
    const ProcessResult result =
        bench_.run(tool, std::move(arguments), run_.input, run_.seconds + allowance);
    if (!file_exists(bench_.folder() / "recording.txt") && !bench_.is_stopped()) {
      throw InputError(fmt::format(
          "{} could not run the recorder, which needs {}. It said: {}",
          printable(name_in_utf8(tool)),
          bench_.language() == Language::java ? "JDK 11 or later" : "Python 3.9 or later",
          printable(trimmed(result.errors.text()).substr(0, 200))));
    }
    std::string recording = read("recording.txt");
    return std::move(recording += ending_if_lacking(recording, result, run_.seconds));
  }

  std::string sources() const {
    std::string text;
    for (const SourceFile& file : bench_.files())
      text += tagged("file", file.name) + tagged("text", file.text);
    return text;
  }

  std::string compile_error(const ProcessResult& result) const {
    return fmt::format("@recording 1\n@language c\n{}@error {}\n@end error\n", sources(),
                       cause_of_failure(result));
  }

  // These are the steps of the shell script at the top of record.c.
  std::string record_compiled() const {
    const bool is_cpp = bench_.language() == Language::cpp;
    const auto compiler = bench_.compiler();
    Arguments link{std::string(linker_flag_for_addresses()), "-pthread", "-o", "program.exe",
                   "record.o"};
    Arguments flags{bench_.standard_flag(),
                    "-w",
                    "-g",
                    "-fPIE",
                    "-fsanitize=thread,bounds",
                    "-D_GLIBCXX_ASSERTIONS",
                    "-x",
                    is_cpp ? "c++" : "c"};
    const std::string all_writes = "-fsanitize-coverage=func,trace-stores";
    if (bench_.run(compiler, {all_writes, "-fsyntax-only", "-w", "-x", "c", "record.c"}).exit == 0)
      flags.push_back(all_writes);
    for (const std::string& source : bench_.source_paths()) {
      link.push_back(fmt::format("{}.o", link.size()));
      Arguments arguments = flags;
      arguments.insert(arguments.end(), {"-c", source, "-o", link.back()});
      const ProcessResult compiled = bench_.run(compiler, std::move(arguments));
      if (compiled.exit != 0) return compile_error(compiled);
    }
    const std::string seconds = fmt::format("-DSECONDS={}", run_.seconds);
    const ProcessResult own = bench_.run(
        compiler,
        {"-x", "c", "-w", "-O1", "-fPIE", "-fno-omit-frame-pointer", seconds, "-c", "record.c"});
    if (own.exit != 0 && !bench_.is_stopped())
      throw InputError("this compiler cannot build the recorder. It said: " +
                       printable(own.errors.text().substr(0, 200)));
    link.emplace_back("-lm");
    if (const ProcessResult linked = bench_.run(compiler, link); linked.exit != 0)
      return compile_error(linked);

    const ProcessResult result =
        bench_.run(bench_.folder() / "program.exe", run_.arguments, run_.input, run_.seconds + 3);
    std::string recording = read("recording.txt");
    recording += ending_if_lacking(recording, result, run_.seconds);
    if (const auto symboliser = bench_.find_tool({"addr2line", "llvm-addr2line"})) {
      recording += tagged(
          "line",
          bench_.run(*symboliser, {"-e", "program.exe"}, read("addresses.txt")).output.text());
    }
    const std::string_view output = result.output.text();
    recording +=
        sources() +
        tagged("out", output.substr(output.size() -
                                    std::min(output.size(), KeptOutput::kept_at_each_end)));
    const bool reads = std::ranges::any_of(bench_.files(), reads_input);
    return std::move(recording += reads ? tagged("input", run_.input) : "");
  }

  const ProgramRun& run_;
  Workbench bench_;
};

}  // namespace

std::string record_program(const ProgramRun& run, const std::stop_token& stop) {
  return Recordist(run, stop).record();
}

}  // namespace knights
