#include "running/workbench.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "text/input_error.hpp"

namespace knights {

Workbench::Workbench(const std::vector<SourceFile>& files, bool is_sandboxed, std::stop_token stop)
    : is_sandboxed_(is_sandboxed), stop_(std::move(stop)), language_(language_of(files)) {
  // The copies lie apart, so that no name of theirs can hide a recorder or a library.
  std::filesystem::create_directory(folder() / "source");
  for (SourceFile file : files) {
    // A recording has a line for each name.
    file.name = printable(file.name);
    // javac refuses a byte order mark, and a comment that was saved in a code page.
    if (language_ == Language::java) file.text = printable_source(file.text);
    write("source/" + file.name, file.text);
    files_.push_back(std::move(file));
  }
}

Workbench::Words Workbench::source_paths() const {
  Words paths;
  for (const SourceFile& file : files_) {
    const auto includes_it = [&](const SourceFile& other) {
      return has_any(other.text, {"#include \"" + file.name + '"'});
    };
    if (!file.name.ends_with(".h") && !file.name.ends_with(".hpp") &&
        std::ranges::none_of(files_, includes_it))
      paths.push_back("source/" + file.name);
  }
  return paths;
}

std::optional<std::filesystem::path> Workbench::find_tool(
    std::initializer_list<std::string_view> names) const {
  return is_sandboxed_ ? find_sandboxed_program(names) : find_program(names);
}

std::filesystem::path Workbench::compiler() const {
  const auto tool = [&](std::string_view language, std::initializer_list<std::string_view> names,
                        std::string_view remedy) {
    if (const auto found = find_tool(names)) return *found;
    throw InputError(fmt::format("to run {}, {} must be {}; install {}", language, *names.begin(),
                                 is_sandboxed_ ? "in /usr/bin" : "on the PATH", remedy));
  };
  if (language_ == Language::java) return tool("Java", {"javac"}, "a JDK, version 11 or later");
  if (language_ == Language::python) return tool("Python", {"python3", "py", "python"}, "Python 3");
  if (language_ == Language::cpp) return tool("C++", {"g++", "clang++"}, "GCC or Clang");
  return tool("C", {"gcc", "clang"}, "GCC or Clang");
}

// The java on the PATH may be an older one that came without a compiler.
std::filesystem::path Workbench::java() const {
  const std::filesystem::path javac = compiler();
  return javac.parent_path() / ("java" + name_in_utf8(javac.extension()));
}

Workbench::Words Workbench::java_options() {
  return {"-Xms32m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
          "-Djava.awt.headless=true"};
}

void Workbench::write(const std::string& name, std::string_view text) const {
  write_file(folder() / path_from(name), text);
}

std::string Workbench::read(const char* name, std::size_t limit) const {
  std::error_code ignored;
  const bool is_ordinary =
      is_regular_file(std::filesystem::symlink_status(folder() / name, ignored));
  return is_ordinary ? read_file(folder() / name, limit) : "";
}

ProcessResult Workbench::run(const std::filesystem::path& program, Words arguments,
                             const std::string& input, double seconds) const {
  // Whoever types an answer ends its line. Otherwise reading it would look like asking for more.
  const std::string typed = input.empty() || input.ends_with('\n') ? input : input + '\n';
  return run_process({program, std::move(arguments), folder(), typed, seconds, is_sandboxed_},
                     stop_);
}

std::string cause_of_failure(const ProcessResult& compiled) {
  const std::vector<std::string_view> said = lines_of(compiled.errors.text());
  const auto first = std::ranges::find_if(
      said, [](auto line) { return has_any(line, {"error", "undefined", "multiple definition"}); });
  if (first == said.end())
    return compiled.was_stopped ? "the compiler took too long" : "the compiler gave no reason";
  // Before a linker's complaint stand the names of temporary files.
  const std::size_t begin =
      std::min(first->find("undefined reference"), first->find("multiple definition"));
  const std::string_view cause = first->substr(begin == std::string_view::npos ? 0 : begin);
  return printable(cause.substr(cause.starts_with("source/") ? 7 : 0,
                                std::min<std::size_t>(cause.find("; /"), 300)));
}

}  // namespace knights
