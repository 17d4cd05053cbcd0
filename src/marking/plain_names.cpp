#include "marking/plain_names.hpp"

#include "text/lines.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

constexpr std::string_view separators = "_- .";

// In lower case.
std::string without_number(std::string_view words) {
  return lower_case(words.substr(0, words.find_last_not_of("0123456789_- ") + 1));
}

std::string stem_of(const std::string& top) {
  return top.substr(0, top.ends_with('/') ? top.size() - 1 : top.rfind('.'));
}

bool is_loose_file(const Item& item) {
  return !item.top().ends_with('/') && item.extension() != ".zip";
}

// Without a number at its end, so that output1 and output2 begin alike.
std::string first_word_of(const std::string& name) {
  const std::size_t after_section = name.find(": ") == std::string::npos ? 0 : name.find(": ") + 2;
  return without_number(name.substr(0, name.find_first_of(separators, after_section + 1)));
}

// These are never a part of someone's name. Tour may be, as in LaTour.
bool surely_names_contents(std::string_view words) {
  return is_among(without_number(words),
                  {"output", "outputs", "result", "results", "screenshot", "readme", "knighttour",
                   "knightstour", "knights_tour", "chessboard", "project", "homework"});
}

// Such as output, output2, output_2, 8x8 or KnightsTour.
bool names_contents(std::string_view words) {
  const std::string kind = without_number(words);
  const bool is_board = kind.size() > 1 && kind.size() < words.size() &&
                        kind.find_first_not_of("0123456789") == kind.size() - 1 &&
                        kind.back() == 'x';
  return is_board || surely_names_contents(words) ||
         is_among(kind, {"out", "run", "test", "case", "report", "tour", "main", "hw"});
}

// Where the last words begin, if they only say what the file holds.
std::optional<std::size_t> ending_of(std::string_view name) {
  for (std::size_t at = 1; at < name.size(); ++at) {
    const bool is_gap = separators.find(name[at]) != std::string_view::npos;
    if (is_gap ? names_contents(name.substr(at + 1)) : surely_names_contents(name.substr(at)))
      return at;
  }
  return std::nullopt;
}

// alice.java, output_alice.txt, aliceOutput2.txt and alice-8x8.txt are one student's.
std::string student_named_in(const std::string& top) {
  std::string name = stem_of(top);
  constexpr std::size_t longest_file_name = 255;
  if (top.ends_with('/') || name.size() > longest_file_name) return name;
  while (const std::optional<std::size_t> ending = ending_of(name)) {
    const std::size_t last = name.find_last_not_of(separators, *ending - 1);
    if (last == std::string::npos) break;
    name.resize(last + 1);
  }
  const std::size_t gap = name.find_first_of(separators);
  const std::size_t rest = name.find_first_not_of(separators, gap);
  const bool has_name_last = rest != std::string::npos &&
                             surely_names_contents(name.substr(0, gap)) &&
                             !surely_names_contents(name);
  return has_name_last ? name.substr(rest) : name;
}

// "Section 001" and "Monday"; but "Section1_Smith" and "Monday Adeyemi" are students.
bool is_named_like_section(const std::string& top) {
  constexpr std::size_t longest_label = 4;
  const std::string name = lower_case(stem_of(top));
  const auto is_labelled = [&](std::string_view word) {
    return name.starts_with(word) && name.size() <= word.size() + longest_label &&
           name.find_first_of(separators, word.size() + 1) == std::string::npos;
  };
  return top.ends_with('/') &&
         (std::ranges::any_of(std::array{"section", "period", "cohort", "tutorial"}, is_labelled) ||
          is_among(name, {"late", "monday", "tuesday", "wednesday", "thursday", "friday"}));
}

// Students' own folders hold files, or folders with the same few names, such as src and out. Those
// of sections hold nothing but many folders, whose names hardly recur.
bool are_all_shaped_like_sections(const Items& items) {
  constexpr std::size_t fewest_students = 3;
  std::map<std::string, std::set<std::string>> inner_by_top;
  std::set<std::string> names;
  for (const Item& item : items) {
    const std::string top = item.top();
    const Item inside{item.path.substr(top.size())};
    if (is_markers_own(item) ||
        (top.ends_with('/') && (inside.path.empty() || is_markers_own(inside))))
      continue;
    if (!top.ends_with('/')) return false;
    const std::string inner = inside.top();
    if (!inner.ends_with('/') && inside.extension() != ".zip") return false;
    inner_by_top[top].insert(inner);
    names.insert(lower_case(inner));
  }
  std::size_t folders = 0;
  for (const auto& [top, inner] : inner_by_top) {
    if (inner.size() < fewest_students) return false;
    folders += inner.size();
  }
  const bool do_names_recur = 4 * names.size() <= 3 * folders;
  const auto is_part_of_project = [](const std::string& name) {
    return is_among(name, {"src/", "source/", "code/", "bin/", "out/", "output/", "outputs/"});
  };
  return inner_by_top.size() > 1 && !do_names_recur &&
         std::ranges::none_of(names, is_part_of_project);
}

}  // namespace

bool is_markers_own(const Item& item) {
  return is_among(
      lower_case(stem_of(item.top())),
      {"readme", "notes", "rubric", "marks", "grades", "roster", "classlist", "feedback",
       "instructions", "solution", "assignment", "index", "makefile", "students"});
}

Items with_sections_in_names(Items items) {
  const bool are_all_sections = are_all_shaped_like_sections(items);
  for (Item& item : items) {
    const std::string top = item.top();
    if (is_markers_own(item) || read_course_name(top) ||
        !(are_all_sections || is_named_like_section(top)))
      continue;
    item.path.erase(0, top.size());
    if (!item.path.empty() && !is_markers_own(item) && !read_course_name(item.path))
      item.path.insert(0, stem_of(top) + ": ");
  }
  std::erase_if(items, [](const Item& item) { return item.path.empty(); });
  return items;
}

PlainNames::PlainNames(const Items& items) {
  for (const Item& item : items) {
    const std::string name = student_named_in(item.top());
    // The spelling that stands by itself is preferred.
    std::string& spelling = spellings_[lower_case(name)];
    if (spelling.empty() || name == stem_of(item.top())) spelling = name;
    if (is_loose_file(item)) names_by_first_word_[first_word_of(name)].insert(lower_case(name));
  }
}

NamedFile PlainNames::of(const Item& item) const {
  const std::string top = item.top();
  const std::string name = student_named_in(top);
  return {.student = {name == stem_of(top) ? name : spellings_.at(lower_case(name))},
          .path = top.ends_with('/') ? item.path.substr(top.size()) : item.path};
}

bool PlainNames::may_be_anothers(const Item& item) const {
  return is_loose_file(item) &&
         names_by_first_word_.at(first_word_of(student_named_in(item.top()))).size() > 1;
}

}  // namespace knights
