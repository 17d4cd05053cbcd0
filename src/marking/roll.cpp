#include "marking/roll.hpp"

#include <map>
#include <set>

#include "marking/plain_names.hpp"
#include "marking/sheet.hpp"
#include "record/source.hpp"
#include "text/input_error.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

constexpr std::size_t largest_receipt = 1'000'000;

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

bool is_mostly_named_by_course_system(const Items& items) {
  std::set<std::string> tops;
  for (const Item& item : items) {
    if (!is_markers_own(item)) tops.insert(item.top());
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
    const std::string top = item.top();
    if (const auto named = read_course_name(item.path.substr(top.size()));
        named && !read_course_name(top))
      ids_by_folder[top].insert(named->student.id);
  }
  for (Item& item : items) {
    const std::string top = item.top();
    if (ids_by_folder[top].size() > 1) item.path.erase(0, top.size());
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
  const PlainNames plain_names(items);
  std::set<std::string> perhaps_split;
  for (Item& item : items) {
    const std::optional<NamedFile> named = read_course_name(item.path);
    if (!named && (roll.is_from_course_system || is_markers_own(item))) {
      strays.insert(printable(item.top()));
      continue;
    }
    NamedFile file = named ? *named : plain_names.of(item);
    if (!named && plain_names.may_be_anothers(item)) perhaps_split.insert(file.student.name);
    Entries& entries = by_student[{file.student.name, file.student.id}];
    entries.emplace_back(std::move(file), std::move(item));
  }
  if (by_student.size() > most_students)
    throw InputError("a class may have at most " + counted(most_students, "student"));
  for (auto& [who, entries] : by_student) {
    roll.hand_ins.push_back(latest_attempt(std::move(entries)));
    roll.hand_ins.back().may_be_part = perhaps_split.contains(who.first);
  }
  std::ranges::stable_sort(roll.hand_ins, {}, [](const HandIn& hand_in) {
    return std::pair(lower_case(hand_in.student.name), hand_in.student.id);
  });
  roll.strays.assign(strays.begin(), strays.end());
  return roll;
}

}  // namespace knights
