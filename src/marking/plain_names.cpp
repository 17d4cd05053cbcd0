#include "marking/plain_names.hpp"

#include "text/lines.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

constexpr std::string_view separators = "_- .";

std::string stem_of(const std::string& top) {
  return top.substr(0, top.ends_with('/') ? top.size() - 1 : top.rfind('.'));
}

bool is_loose_file(const Item& item) {
  return !item.top().ends_with('/') && item.extension() != ".zip";
}

std::string first_word_of(const std::string& name) {
  const std::size_t after_section = name.find(": ") == std::string::npos ? 0 : name.find(": ") + 2;
  return lower_case(name.substr(0, name.find_first_of(separators, after_section + 1)));
}

// Such as output, output2, output_2, 8x8 or KnightsTour.
bool names_contents(std::string_view ending) {
  const std::string words = lower_case(ending);
  const std::string kind = words.substr(0, words.find_last_not_of("0123456789_- ") + 1);
  const bool is_board = kind.size() > 1 && kind.size() < words.size() &&
                        kind.find_first_not_of("0123456789") == kind.size() - 1 &&
                        kind.back() == 'x';
  return is_board ||
         is_among(kind, {"out", "output", "outputs", "result", "results", "run", "test", "case",
                         "screenshot", "readme", "report", "tour", "knighttour", "knightstour",
                         "knights_tour", "chessboard", "project", "hw", "homework"});
}

// alice.java, alice_output2.txt and alice-8x8.txt are one student's.
std::string student_named_in(const std::string& top) {
  std::string name = stem_of(top);
  if (top.ends_with('/')) return name;
  for (std::size_t at = name.find_first_of(separators, 1); at != std::string::npos;) {
    const bool is_ending = names_contents(name.substr(at + 1));
    if (is_ending) name.resize(at);
    at = name.find_first_of(separators, is_ending ? 1 : at + 1);
  }
  return name;
}

bool is_named_like_section(const std::string& top) {
  const std::string name = lower_case(top);
  const auto word_end =
      std::ranges::find_if(name, [](char letter) { return letter < 'a' || letter > 'z'; });
  return top.ends_with('/') &&
         is_among(std::string(name.begin(), word_end), {"section", "period", "cohort", "tutorial"});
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
  const auto is_part_of_project = [](const std::string& name) {
    return is_among(name, {"src/", "source/", "code/", "bin/", "out/", "output/", "outputs/"});
  };
  return inner_by_top.size() > 1 && 4 * names.size() > 3 * folders &&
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
