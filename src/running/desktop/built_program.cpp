#include "platform/embedded.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "running/workbench.hpp"

namespace knights {

BuiltProgram::BuiltProgram(const std::vector<SourceFile>& files, bool is_sandboxed,
                           std::stop_token stop)
    : bench_(files, is_sandboxed, std::move(stop)) {
  if (bench_.language() == Language::java) {
    build_java();
  } else if (bench_.language() == Language::python) {
    program_ = bench_.compiler();
    arguments_ = {"-B", bench_.source_paths().at(0)};
  } else {
    // Students do not optimise, and an optimiser would turn a forgotten return into a crash.
    compile({bench_.standard_flag(), "-w", "-pthread", "-o", "program.exe", "-lm"});
    program_ = bench_.folder() / "program.exe";
  }
}

void BuiltProgram::compile(Workbench::Words options) {
  const Workbench::Words sources = bench_.source_paths();
  options.insert(options.begin(), sources.begin(), sources.end());
  const ProcessResult compiled = bench_.run(bench_.compiler(), std::move(options));
  if (compiled.exit != 0) compile_error_ = cause_of_failure(compiled);
}

void BuiltProgram::build_java() {
  const std::filesystem::path classes = bench_.folder() / "classes";
  bench_.write("Typist.java", embedded::java_typist());
  compile({"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Xms32m",
           "-J-Xmx512m", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", "classes",
           "Typist.java"});
  if (!compile_error_.empty()) return;
  // A class's file says where it belongs, and holds the name and the signature of each method.
  const std::filesystem::path wanted = path_from(bench_.files().front().name).stem();
  std::string main;
  for (std::filesystem::path file : files_in(classes)) {
    if (file.extension() != ".class" || file.parent_path() == classes / "knights_tour") continue;
    const std::string code = read_file(file, 50 * max_source_bytes);
    const bool has_main = has_any(code, {"\x04main"}) && has_any(code, {"([Ljava/lang/String;)V"});
    if (has_main && (main.empty() || file.stem() == wanted))
      main = name_in_utf8(file.replace_extension().lexically_relative(classes));
  }
  if (main.empty()) compile_error_ = "no class has a public static void main(String[] args)";
  std::ranges::replace_if(main, [](char letter) { return letter == '/' || letter == '\\'; }, '.');
  program_ = bench_.java();
  arguments_ = Workbench::java_options();
  arguments_.insert(arguments_.end(), {"-cp", "classes", "knights_tour.Typist", main});
}

}  // namespace knights
