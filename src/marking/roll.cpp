#include "marking/roll.hpp"

#include <map>
#include <set>

#include "marking/sheet.hpp"
#include "record/source.hpp"
#include "text/input_error.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

constexpr std::size_t largest_receipt = 1'000'000;

std::string top_of(const Item& item) {
  return item.path.substr(0, std::min(item.path.find('/'), item.path.size() - 1) + 1);
}

std::string stem_of(const std::string& top) {
  return top.substr(0, top.ends_with('/') ? top.size() - 1 : top.rfind('.'));
}

// What a marker keeps beside the hand-ins.
bool is_markers_own(const Item& item) {
  return is_among(
      lower_case(stem_of(top_of(item))),
      {"readme", "notes", "rubric", "marks", "grades", "roster", "classlist", "feedback",
       "instructions", "solution", "assignment", "index", "makefile", "students"});
}

// Brightspace's list, and the sheet of an earlier run, are neither hand-ins nor worth a word.
bool is_paperwork(const Item& item) {
  if (item.path == "index.html") return true;
  try {
    return item.path == item.name() && item.extension() == ".csv" &&
           is_sheet(item.read(16'000'000));
  } catch (const InputError&) {
    return false;
  }
}

// alice.java, alice_output.txt and alice-8x8.txt are one student's.
NamedFile named_plainly(const Item& item) {
  const std::string top = top_of(item);
  std::string name = stem_of(top);
  const std::size_t by = name.rfind('x');
  if (!top.ends_with('/') && by != std::string::npos && by > 1 && is_digit(name[by - 1]) &&
      is_digit(name[by + 1])) {
    const std::size_t size_begins = name.find_last_not_of("0123456789", by - 1);
    if (size_begins != std::string::npos && size_begins > 0 &&
        has_any("_- .", {name.substr(size_begins, 1)}))
      name.resize(size_begins);
  }
  const std::size_t last_word = name.find_last_of("_- .");
  if (!top.ends_with('/') && last_word != std::string::npos && last_word > 0 &&
      is_among(lower_case(name.substr(last_word + 1)), {"out", "output", "result", "results"}))
    name.resize(last_word);
  return {.student = {name}, .path = top.ends_with('/') ? item.path.substr(top.size()) : item.path};
}

bool is_mostly_named_by_course_system(const Items& items) {
  std::set<std::string> tops;
  for (const Item& item : items) {
    if (!is_markers_own(item)) tops.insert(top_of(item));
  }
  const auto named = std::ranges::count_if(
      tops, [](const std::string& top) { return read_course_name(top).has_value(); });
  return named > 0 && 2 * named >= std::ssize(tops);
}

// A download is often unpacked into a folder of its own. But one folder with files in it is one
// student's, unless it is the folder that was zipped.
Items unwrapped(Items items) {
  if (items.empty() || is_mostly_named_by_course_system(items)) return items;
  Items inside = out_of_sole_folder(items);
  if (items.front().on_disk.empty() || is_mostly_named_by_course_system(inside)) return inside;
  return items;
}

// The downloads of several sections may lie side by side, each in a folder.
Items without_section_folders(Items items) {
  std::map<std::string, std::set<std::string>> ids_by_folder;
  for (const Item& item : items) {
    const std::string top = top_of(item);
    if (const auto named = read_course_name(item.path.substr(top.size()));
        named && !read_course_name(top))
      ids_by_folder[top].insert(named->student.id);
  }
  for (Item& item : items) {
    const std::string top = top_of(item);
    if (ids_by_folder[top].size() > 1) item.path.erase(0, top.size());
  }
  std::erase_if(items, [](const Item& item) { return item.path.empty(); });
  return items;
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
    const std::string top = top_of(item);
    const Item inside{item.path.substr(top.size())};
    if (is_markers_own(item) ||
        (top.ends_with('/') && (inside.path.empty() || is_markers_own(inside))))
      continue;
    if (!top.ends_with('/')) return false;
    const std::string inner = top_of(inside);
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

// Plain folders have no ids, so a section's name goes before each student's to keep namesakes
// apart.
Items with_sections_in_names(Items items) {
  const bool are_all_sections = are_all_shaped_like_sections(items);
  for (Item& item : items) {
    const std::string top = top_of(item);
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

using Entries = std::vector<std::pair<NamedFile, Item>>;

// A receipt's typed text counts as a file.
void add_receipt(const Item& receipt, HandIn& hand_in) {
  try {
    std::string typed = read_receipt(receipt.read(largest_receipt), hand_in.student);
    if (!typed.empty())
      hand_in.files.push_back(
          {"typed text.html", [text = std::move(typed)](std::size_t) { return text; }});
  } catch (const InputError&) {
    hand_in.files.push_back(receipt);  // so that the cause is reported with the rest
  }
}

HandIn latest_attempt(Entries entries) {
  const auto time_of = [](const auto& entry) {
    return std::tie(entry.first.attempt.time, entry.first.attempt.label);
  };
  const NamedFile latest = std::ranges::max_element(entries, {}, time_of)->first;
  HandIn hand_in{latest.student};
  std::set<std::pair<std::optional<std::int64_t>, std::string>> attempts;
  for (auto& [named, item] : entries) {
    const auto& [label, time] = named.attempt;
    attempts.emplace(time, time ? "" : label);
    hand_in.is_latest_certain = hand_in.is_latest_certain && time;
    if (time != latest.attempt.time || (!time && label != latest.attempt.label)) continue;
    item.path = named.path;
    hand_in.student.is_late = hand_in.student.is_late || named.student.is_late;
    if (named.is_receipt) {
      add_receipt(item, hand_in);
    } else if (!item.is_folder()) {
      hand_in.files.push_back(std::move(item));
    }
  }
  hand_in.attempts = attempts.size();
  hand_in.is_latest_certain = hand_in.is_latest_certain || attempts.size() == 1;
  Student& student = hand_in.student;
  student.id = printable(student.id);
  student.name = student.name.empty() ? student.id : printable(student.name);
  return hand_in;
}

}  // namespace

Roll take_roll(Items items) {
  std::erase_if(items, is_paperwork);
  items = with_sections_in_names(without_section_folders(unwrapped(std::move(items))));
  std::erase_if(items, is_paperwork);
  Roll roll{.is_from_course_system = is_mostly_named_by_course_system(items)};
  std::map<std::pair<std::string, std::string>, Entries> by_student;
  std::set<std::string> strays;
  for (Item& item : items) {
    const std::optional<NamedFile> named = read_course_name(item.path);
    if (!named && (roll.is_from_course_system || is_markers_own(item))) {
      strays.insert(printable(top_of(item)));
      continue;
    }
    NamedFile file = named ? *named : named_plainly(item);
    Entries& entries = by_student[{file.student.name, file.student.id}];
    entries.emplace_back(std::move(file), std::move(item));
  }
  if (by_student.size() > most_students)
    throw InputError("a class may have at most " + counted(most_students, "student"));
  for (auto& [who, entries] : by_student)
    roll.hand_ins.push_back(latest_attempt(std::move(entries)));
  std::ranges::stable_sort(roll.hand_ins, {}, [](const HandIn& hand_in) {
    return std::pair(lower_case(hand_in.student.name), hand_in.student.id);
  });
  roll.strays.assign(strays.begin(), strays.end());
  return roll;
}

}  // namespace knights
