#include "marking/sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "marking/scoring.hpp"
#include "text/input_error.hpp"
#include "text/number_text.hpp"
#include "text/utf8.hpp"
#include "words/words.hpp"

namespace knights {
namespace {

constexpr std::string_view sheet_opening = "\xEF\xBB\xBFstudent,passed,";

bool begins_formula(std::string_view text) {
  text = text.substr(std::min(text.find_first_not_of(" \""), text.size()));
  constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

// An apostrophe keeps a text from becoming a formula. Where lists are written with semicolons,
// Excel begins a cell after each one, even inside quotes.
std::string cell(std::string_view words) {
  const std::string text = printable(words);
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((at == 0 || text[at - 1] == ';') && begins_formula(std::string_view(text).substr(at)))
      safe += '\'';
    safe.append(text[at] == '"' ? 2 : 1, text[at]);
  }
  return has_any(safe, {",", ";", "\""}) ? '"' + safe + '"' : safe;
}

void add_row(std::string& sheet, const std::vector<std::string>& row) {
  for (const std::string& text : row) sheet += (&text == row.data() ? "" : ",") + cell(text);
  sheet += "\r\n";
}

void add_score_cells(std::vector<std::string>& row, const Score* score, std::size_t questions) {
  const std::size_t end = row.size() + 2 + questions;
  if (score != nullptr) {
    row.insert(row.end(), {std::to_string(score->total()), score->seed});
    for (const int point : score->points) row.push_back(std::to_string(point));
  }
  row.resize(end);
}

std::multiset<std::string_view> names_in(const ClassMarks& marks) {
  std::multiset<std::string_view> names;
  for (const StudentMarks& row : marks.students) names.insert(row.student.name);
  return names;
}

std::string listed(std::vector<std::string> names) {
  constexpr std::size_t most = 12;
  const std::size_t more = names.size() - std::min(names.size(), most);
  names.resize(names.size() - more);
  return fmt::format("{}{}", fmt::join(names, ", "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string tally_of(const ClassMarks& marks, std::size_t index) {
  std::map<CaseVerdict, int> tally;
  for (const StudentMarks& row : marks.students) ++tally[row.results[index].verdict];
  std::vector<std::string> parts;
  parts.reserve(tally.size());
  for (const auto& [verdict, count] : tally)
    parts.push_back(fmt::format("{} {}", count, case_verdict_names.of(verdict)));
  return fmt::format("{}: {}.", marks.cases[index].in_words(), fmt::join(parts, ", "));
}

std::vector<std::string> commonest_bugs(const ClassMarks& marks) {
  std::vector<std::pair<std::size_t, Bug>> counts;
  for (const Bug bug : all_bugs) {
    const auto count = std::ranges::count_if(marks.students, [&](const StudentMarks& row) {
      return std::ranges::count(row.results, bug, &CaseResult::bug) > 0;
    });
    if (count > 0) counts.emplace_back(count, bug);
  }
  std::ranges::stable_sort(counts, std::greater(), [](const auto& each) { return each.first; });
  std::vector<std::string> words;
  words.reserve(counts.size());
  for (const auto& [count, bug] : counts)
    words.push_back(fmt::format("{} ({})", bug_names.of(bug), counted(count, "student")));
  return words;
}

// With what tells the student from a namesake, if there is anything.
std::string full_name(const StudentMarks& row) {
  const auto& [name, id, is_late] = row.student;
  const std::string& tag = id.empty() ? row.came_as : id;
  return tag.empty() || tag == name ? name : name + " " + tag;
}

// A case that was not judged is not counted as failed.
std::string standing_of(const StudentMarks& row) {
  const auto open = std::ranges::count_if(row.results, &CaseResult::needs_look);
  if (open == std::ssize(row.results)) return "Your marker has yet to judge your work.";
  if (open == 0) {
    return fmt::format("You passed {} of {}.{}", row.passed(), counted(row.results.size(), "case"),
                       row.has_doubt ? " Your marker has yet to confirm this." : "");
  }
  return fmt::format("So far you have passed {}. Your marker has yet to judge {}.",
                     counted(row.passed(), "case"), open);
}

std::string safe_file_name(std::string_view whole) {
  std::string name;
  for (std::string_view rest = whole; !rest.empty() && name.size() < 150;) {
    const char32_t letter = cut_character(rest);
    name += letter >= 0x80 || std::isalnum(static_cast<int>(letter)) != 0 || letter == ' '
                ? in_utf8(letter)
                : "_";
  }
  // Windows takes a few short names, such as AUX and COM1, for devices.
  const std::string short_name = lower_case(name.substr(0, 3));
  const bool is_device =
      name.size() <= 4 && is_among(short_name, {"con", "prn", "aux", "nul", "com", "lpt"});
  return name.empty() || is_device ? name + "_" : name;
}

}  // namespace

std::string sheet_of(const ClassMarks& marks) {
  std::string sheet(sheet_opening);
  std::vector<std::string> heading;
  for (const Case& each : marks.cases)
    heading.insert(heading.end(), {each.name() + " verdict", each.name() + " reason"});
  const std::map<std::string, std::size_t> quizzes = marks.quizzes();
  for (const auto& [title, questions] : quizzes) {
    heading.insert(heading.end(), {title + " score", title + " seed"});
    for (std::size_t number = 1; number <= questions; ++number)
      heading.push_back(fmt::format("{} {}", title, number));
  }
  heading.insert(heading.end(), {"id", "late", "look", "notes"});
  add_row(sheet, heading);
  for (const StudentMarks& student : marks.students) {
    std::vector<std::string> row{student.student.name, std::to_string(student.passed())};
    for (const CaseResult& result : student.results) {
      row.insert(row.end(), {std::string(case_verdict_names.of(result.verdict)), result.reason});
    }
    for (const auto& [title, questions] : quizzes)
      add_score_cells(row, student.score_in(title), questions);
    row.insert(row.end(), {student.student.id, student.student.is_late ? "yes" : "",
                           student.needs_look() ? "yes" : "", student.notes});
    add_row(sheet, row);
  }
  return sheet;
}

bool is_sheet(std::string_view text) { return text.starts_with(sheet_opening); }

std::vector<std::string> summary_of(const ClassMarks& marks) {
  const auto have_passed = std::ranges::count_if(marks.students, [&](const StudentMarks& row) {
    return row.passed() == std::ssize(marks.cases) && !row.needs_look();
  });
  std::vector<std::string> lines{fmt::format("{} of {} passed every case.", have_passed,
                                             counted(marks.students.size(), "student"))};
  if (const auto open = std::ranges::count_if(marks.students, &StudentMarks::needs_look); open > 0)
    lines.front() += fmt::format(" {} could not be judged in full.", open);
  for (std::size_t index = 0; index < marks.cases.size(); ++index)
    lines.push_back(tally_of(marks, index));
  if (marks.cases.empty()) lines.clear();
  std::ranges::move(summary_of_scores(marks), std::back_inserter(lines));
  std::vector<std::string> to_look_at;
  const std::multiset<std::string_view> names = names_in(marks);
  for (const StudentMarks& row : marks.students) {
    const bool has_namesake = names.count(row.student.name) > 1;
    if (row.needs_look()) to_look_at.push_back(has_namesake ? full_name(row) : row.student.name);
  }
  if (!to_look_at.empty())
    lines.push_back(fmt::format("For a person to look at: {}.", listed(to_look_at)));
  if (const auto bugs = commonest_bugs(marks); !bugs.empty())
    lines.push_back(fmt::format("The commonest bugs: {}.", listed(bugs)));
  if (!marks.strays.empty())
    lines.push_back(fmt::format("These belong to nobody: {}.", fmt::join(marks.strays, ", ")));
  return lines;
}

std::vector<Feedback> feedback_for(const ClassMarks& marks) {
  std::vector<Feedback> all;
  std::set<std::string> taken;
  const std::multiset<std::string_view> names = names_in(marks);
  for (const StudentMarks& row : marks.students) {
    const bool needs_tag = !row.student.id.empty() || names.count(row.student.name) > 1;
    std::string name = safe_file_name(needs_tag ? full_name(row) : row.student.name);
    while (!taken.insert(lower_case(name)).second) name += '_';
    std::string text = row.student.name + "\n";
    if (!marks.cases.empty()) text += "\n" + standing_of(row) + "\n";
    for (std::size_t index = 0; index < marks.cases.size(); ++index) {
      const CaseResult& result = row.results[index];
      text += fmt::format("\n{}: {}\n{}\n", marks.cases[index].in_words(),
                          result.needs_look() ? "left for your marker to judge"
                                              : case_verdict_names.of(result.verdict),
                          printable(result.reason));
    }
    for (const Score& score : row.scores)
      text +=
          fmt::format("\n{}: {} of {} right\n", score.title, score.total(), score.points.size());
    if (!row.unscored.empty()) text += "\n" + printable(row.unscored) + "\n";
    all.push_back({name + ".txt", std::move(text)});
  }
  return all;
}

}  // namespace knights
