// Which of a hand-in's sources are its program, and what they must be called.
#include <numeric>
#include <utility>

#include "marking/contents.hpp"
#include "platform/system.hpp"
#include "running/watching.hpp"

namespace knights {
namespace {

bool is_in_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' ||
         static_cast<unsigned char>(letter) >= 0x80;
}

// The length of the comment, the string or else the one character with which the code begins.
std::size_t length_to_skip(std::string_view code) {
  const auto through = [&](std::string_view end) {
    return std::min(code.find(end, 1), code.size()) + end.size();
  };
  if (code.starts_with("//")) return through("\n");
  if (code.starts_with("/*")) return through("*/");
  if (code.front() != '"' && code.front() != '\'') return 1;
  std::size_t length = 1;
  while (length < code.size() && code[length] != code.front() && code[length] != '\n')
    length += code[length] == '\\' ? 2 : 1;
  return length + 1;
}

// The types that stand outside all braces, with the public one first.
std::vector<std::string> java_types_in(std::string_view code) {
  std::vector<std::string> types;
  std::string_view before;
  bool is_public = false;
  for (int depth = 0; !code.empty();) {
    const std::string_view word(code.begin(), std::ranges::find_if_not(code, is_in_name));
    if (!word.empty() && depth == 0) {
      if (before == "class" || before == "interface" || before == "enum" || before == "record") {
        types.emplace(std::exchange(is_public, false) ? types.begin() : types.end(), word);
      }
      is_public = is_public || word == "public";
      before = word;
    }
    depth += (code.front() == '{' ? 1 : 0) - (code.front() == '}' ? 1 : 0);
    code.remove_prefix(std::min(word.empty() ? length_to_skip(code) : word.size(), code.size()));
  }
  return types;
}

// File-1, File (2) and File(2) are copies of File.
std::pair<std::string, int> stem_and_copy(const std::string& name) {
  const std::string stem = name.substr(0, name.rfind('.'));
  const std::size_t digits_end = stem.size() - (stem.ends_with(')') ? 1 : 0);
  const std::size_t sign =
      digits_end == 0 ? 0 : stem.find_last_not_of("0123456789", digits_end - 1);
  const bool is_copy = sign != std::string::npos && sign > 0 && digits_end - sign >= 2 &&
                       digits_end - sign <= 3 && stem[sign] == (stem.ends_with(')') ? '(' : '-');
  if (!is_copy) return {stem, 0};
  return {std::string(trimmed(stem.substr(0, sign))), std::stoi(stem.substr(sign + 1))};
}

int copy_number(const FoundSource& source) {
  return stem_and_copy(source.path.substr(source.path.rfind('/') + 1)).second;
}
std::string folder_of(const FoundSource& source) {
  return source.path.substr(0, source.path.rfind('/') + 1);
}

// As in old/Tour.java or "Tour - Copy.java".
bool is_set_aside(const FoundSource& source) {
  return has_any("/" + lower_case(source.path), {"/old/", "backup", " - copy", " copy."});
}

bool has_main(const SourceFile& file) {
  return language_of(file) == Language::python ||
         has_any(file.text, {" main(", " main (", "\nmain("});
}

bool uses(const FoundSource& user, const FoundSource& other) {
  return user.file.name != other.file.name &&
         needs_file(user.file.text, path_from(other.file.name), language_of(user.file));
}

// Of several files of one name, the one beside the main counts, and of those the latest copy.
std::vector<FoundSource> with_companions(const FoundSource& main, std::vector<FoundSource> others) {
  std::ranges::stable_sort(others, std::greater(), [&](const FoundSource& other) {
    return std::pair(folder_of(other) == folder_of(main), copy_number(other));
  });
  const bool is_c =
      language_of(main.file) == Language::c || language_of(main.file) == Language::cpp;
  std::vector<FoundSource> program{main};
  for (std::size_t at = 0; at < program.size() && program.size() < max_source_files; ++at) {
    for (const FoundSource& other : others) {
      const auto has_its_name = [&](const FoundSource& taken) {
        return taken.file.name == other.file.name;
      };
      // C may declare a function itself, and leave the rest to the linker.
      const bool is_linked = is_c && folder_of(other) == folder_of(main) &&
                             language_of(other.file) == language_of(main.file);
      if ((uses(program[at], other) || is_linked) && !(is_c && has_main(other.file)) &&
          std::ranges::none_of(program, has_its_name))
        program.push_back(other);
    }
  }
  return program;
}

}  // namespace

std::string restored_name(const SourceFile& file) {
  const Language language = language_of(file);
  std::string stem = stem_and_copy(file.name).first;
  if (const auto types =
          language == Language::java ? java_types_in(file.text) : std::vector<std::string>{};
      !types.empty())
    stem = types.front();
  // Only a plain name is safe on every system.
  stem.resize(std::min<std::size_t>(stem.size(), 100));
  std::ranges::replace_if(
      stem, [](char letter) { return !is_in_name(letter) && letter != '-' && letter != ' '; }, '_');
  constexpr std::array extensions{"", ".java", ".py", ".c", ".cpp"};
  const bool keeps_extension =
      language_of(SourceFile{file.name}) == language && language != Language::java;
  return stem + (keeps_extension ? lower_case(file.name.substr(file.name.rfind('.')))
                                 : extensions.at(static_cast<std::size_t>(language)));
}

std::vector<SourceFile> ChosenProgram::files() const {
  std::vector<SourceFile> all(sources.size());
  std::ranges::transform(sources, all.begin(), &FoundSource::file);
  return all;
}

ChosenProgram choose_program(const std::vector<FoundSource>& sources) {
  if (sources.empty()) return {};
  const auto promise_of = [&](const FoundSource& source) {
    const SourceFile& file = source.file;
    const auto uses_it = [&](const FoundSource& user) {
      return has_main(user.file) && uses(user, source);
    };
    const bool reads = reads_input(file);
    const bool is_used = std::ranges::any_of(sources, uses_it);
    const bool is_module =
        is_used && language_of(file) == Language::python && !has_any(file.text, {"__main__"});
    return std::tuple(
        has_main(file) && !is_module, language_of(SourceFile{source.path}) != Language::other,
        !has_any(lower_case(file.name), {"junit", "test_", "test."}) || reads, reads, !is_used);
  };
  std::vector<std::pair<decltype(promise_of(sources.front())), int>> promises;
  promises.reserve(sources.size());
  for (const FoundSource& source : sources)
    promises.emplace_back(promise_of(source), is_set_aside(source) ? -1 : copy_number(source));
  const auto best = std::ranges::max_element(promises) - promises.begin();
  ChosenProgram chosen{with_companions(sources[best], sources)};
  for (std::size_t at = 0; at < sources.size(); ++at) {
    const bool is_older_copy = sources[at].file.name == sources[best].file.name &&
                               promises[at].second < promises[best].second;
    if (promises[at].first == promises[best].first && !is_older_copy &&
        sources[at].file.text != sources[best].file.text)
      chosen.has_rivals = true;
  }
  return chosen;
}

}  // namespace knights
