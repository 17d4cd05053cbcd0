// A class's marks: a row for each student, and in it a result for each case.
#pragma once

#include <map>

#include "check/check.hpp"
#include "marking/course_names.hpp"
#include "practice/hand_in.hpp"
#include "record/report.hpp"

namespace knights {

// A board and a start that every student was to solve.
struct Case {
  Size size;
  Square start;
  Base base = Base::zero;

  Expected expected() const { return {.size = size, .start = start, .base = base}; }
  std::string name() const;      // 8x8@0,0
  std::string in_words() const;  // 8x8 from (0,0)
};

inline constexpr std::string_view homework_cases = "8x8@0,0 4x4@1,3";

// Any number of them, with blanks between. Throws InputError.
std::vector<Case> parse_cases(std::string_view text, Base base = Base::zero);

// Those of `watch`, and one for a case that was not handed in.
enum class CaseVerdict : unsigned char { correct, wrong, unreadable, slow, unknown, missing };
inline constexpr Names<CaseVerdict, 6> case_verdict_names{
    "verdict", {"correct", "wrong", "unreadable", "slow", "unknown", "missing"}};

struct CaseResult {
  CaseVerdict verdict = CaseVerdict::missing;
  std::string reason;  // the same in every run, so it holds no speed or time that was measured
  std::optional<Bug> bug;
  // What the window can show of it.
  std::optional<Judgement> board;
  std::optional<ProgramReport> recording;
  std::string doubt;         // why a right result may not be the one that the student meant
  bool is_repeated = false;  // other files have a right tour too

  // Whether it was not judged, and so is no failure of the student's.
  bool needs_look() const {
    return verdict != CaseVerdict::correct && verdict != CaseVerdict::wrong &&
           verdict != CaseVerdict::missing;
  }
};

// How a student did in a practice round, or on a lesson's questions.
struct Score {
  std::string title;        // the set's name, or the lesson's title
  std::string seed;         // a lesson has none
  std::vector<int> points;  // 1 or 0 for each question

  int total() const { return static_cast<int>(std::ranges::count(points, 1)); }
};

struct StudentMarks {
  Student student;
  std::vector<CaseResult> results;
  std::vector<Score> scores;
  std::string came_as;  // the name of its file or folder, if it is signed with another
  std::string notes;
  std::string unscored;    // why a hand-in of answers could not be scored
  bool has_doubt = false;  // the notes say why these may be the wrong files
  bool has_program = false;
  bool has_other_files = false;  // it has files that are no hand-in of answers

  int passed() const {
    return static_cast<int>(
        std::ranges::count(results, CaseVerdict::correct, &CaseResult::verdict));
  }
  // It is null if the student handed none in.
  const Score* score_in(const std::string& title) const {
    const auto found = std::ranges::find(scores, title, &Score::title);
    return found == scores.end() ? nullptr : &*found;
  }
  void add_note(const std::string& note, bool is_doubt) {
    notes += (notes.empty() ? "" : " ") + note;
    has_doubt = has_doubt || is_doubt;
  }
  bool needs_look() const {
    return has_doubt || std::ranges::any_of(results, &CaseResult::needs_look);
  }
};

struct ClassMarks {
  std::vector<Case> cases;
  std::vector<StudentMarks> students;
  std::vector<std::string> strays;
  bool has_run = false;

  // The title of each set or lesson that anyone has handed in, with its number of questions.
  std::map<std::string, std::size_t> quizzes() const;
  // How many students have a program that was not run.
  std::size_t programs_not_run() const {
    return has_run ? 0 : std::ranges::count_if(students, &StudentMarks::has_program);
  }
};

}  // namespace knights
