#include "marking/marker.hpp"

#include <fmt/format.h>

#include <atomic>

#include "marking/judging.hpp"
#include "marking/roll.hpp"
#include "marking/scoring.hpp"
#include "platform/files.hpp"
#include "platform/parallel.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "text/input_error.hpp"

namespace knights {
namespace {

void note_doubts_of_roll(const HandIn& hand_in, StudentMarks& marks) {
  const bool lacks_something =
      std::ranges::count(marks.results, CaseVerdict::missing, &CaseResult::verdict) > 0;
  if (hand_in.may_be_part && lacks_something)
    marks.add_note("Another row's files begin with the same word, and may be this student's.",
                   true);
  if (!hand_in.is_latest_certain) {
    marks.add_note("The dates of its attempts could not be read, so this may not be the latest.",
                   true);
  } else if (hand_in.attempts > 1) {
    // Students often send a forgotten file as an attempt by itself.
    marks.add_note(fmt::format("This is the latest of {} attempts.", hand_in.attempts),
                   lacks_something);
  }
}

StudentMarks mark_student(const HandIn& hand_in, const MarkingRequest& request,
                          const std::stop_token& stop) {
  HandInContents contents = open_hand_in(hand_in.files);
  StudentMarks marks{.student = hand_in.student, .has_program = !contents.sources.empty()};
  // A file's name need not be its author's, but a course system knows whose it is.
  const std::string signed_as = score_hand_ins(contents.texts, request.lessons, marks);
  if (!signed_as.empty() && marks.student.id.empty() && signed_as != marks.student.name) {
    marks.came_as = std::exchange(marks.student.name, signed_as);
    marks.add_note("It came as " + marks.came_as + ".", false);
  }
  marks.has_other_files = !contents.unread.empty() || !contents.texts.empty();
  // Only a course system vouches that a folder is one student's.
  const bool may_be_several = hand_in.student.id.empty();
  if (request.running == Running::never || !marks.has_program) {
    marks.results = judge_outputs(contents, request.cases, stop);
    if (may_be_several && std::ranges::any_of(marks.results, &CaseResult::is_repeated))
      marks.add_note(
          "Several of its files have a tour for one case, so it may be several students' work.",
          true);
    if (request.running != Running::never && !contents.texts.empty())
      marks.add_note("It has no program, so its output was judged.", true);
  } else if constexpr (!in_browser) {
    const ChosenProgram program = choose_program(contents.sources);
    marks.results = judge_program({.files = program.files(),
                                   .seconds = request.seconds,
                                   .is_sandboxed = request.running == Running::sandboxed},
                                  request.cases, stop);
    if (program.has_rivals) {
      marks.add_note(fmt::format("It has several programs, and {} was run.",
                                 printable(program.sources.front().path)),
                     marks.passed() < std::ssize(request.cases) || may_be_several);
    }
  }
  note_doubts_of_roll(hand_in, marks);
  for (CaseResult& result : marks.results) {
    if (!result.doubt.empty() && !has_any(marks.notes, {result.doubt}))
      marks.add_note(result.doubt, true);
    if (!request.keeps_boards) result = {result.verdict, std::move(result.reason), result.bug};
  }
  return marks;
}

void settle_quizzes(ClassMarks& marks, bool are_cases_guessed) {
  note_odd_seeds(marks);
  const auto has_homework = [](const StudentMarks& row) {
    return row.has_program || std::ranges::any_of(row.results, [](const CaseResult& result) {
             return result.board.has_value();
           });
  };
  const bool has_quiz = !marks.quizzes().empty();
  if (are_cases_guessed && has_quiz && std::ranges::none_of(marks.students, has_homework))
    marks.cases.clear();
  if (!marks.cases.empty()) return;
  for (StudentMarks& row : marks.students) {
    row.results.clear();
    if (row.scores.empty() && row.unscored.empty() && row.has_other_files)
      row.add_note("No hand-in was found in what it has.", true);
  }
}

}  // namespace

ClassMarks mark_class(const MarkingRequest& request, const JobControl& job) {
  if constexpr (!in_browser) {
    const std::string why = request.running == Running::sandboxed ? why_no_sandbox() : "";
    if (!why.empty()) {
      throw InputError(
          fmt::format("the programs were not run, because {}. Without a sandbox they could do all "
                      "that you can; "
                      "to take that risk, use the mark command with --run --no-sandbox",
                      why));
    }
  }
  Items items = items_of(request.files);
  for (const std::filesystem::path& own : request.left_out) {
    std::erase_if(items, [&](const Item& item) { return lies_in(item.on_disk, own); });
  }
  const Roll roll = take_roll(std::move(items));
  if (roll.hand_ins.empty()) throw InputError("there are no hand-ins there");
  ClassMarks marks{request.cases, std::vector<StudentMarks>(roll.hand_ins.size()), roll.strays,
                   request.running != Running::never};
  std::atomic<int> done = 0;
  in_parallel(roll.hand_ins.size(), [&](std::size_t index) {
    if (job.stop.stop_requested()) return;
    marks.students[index] = mark_student(roll.hand_ins[index], request, job.stop);
    if (job.report) job.report(++done / static_cast<double>(roll.hand_ins.size()));
  });
  if (job.stop.stop_requested()) return {};
  settle_quizzes(marks, request.are_cases_guessed);
  return marks;
}

bool is_download(const std::vector<std::filesystem::path>& chosen) {
  return std::ranges::any_of(chosen, [&](const std::filesystem::path& given) {
    const bool is_folder =
        in_browser ? given.has_parent_path() : files_in(given) != std::vector{given};
    const std::string name = name_in_utf8(given.filename());
    return is_folder || lower_case(name).ends_with(".zip") ||
           (chosen.size() > 1 && read_course_name(name));
  });
}

ChosenProgram sole_program_in(const std::vector<std::filesystem::path>& chosen) {
  const Items items = items_of(chosen);
  const Roll roll = take_roll(items);
  if (roll.is_from_course_system || roll.hand_ins.size() > max_source_files) return {};
  // A project has no source that its program does not use, and little else.
  const HandInContents contents = open_hand_in(items);
  const ChosenProgram program = choose_program(contents.sources);
  const bool is_project = program.sources.size() == contents.sources.size() &&
                          contents.texts.size() + contents.unread.size() <= 3;
  return is_project ? program : ChosenProgram{};
}

}  // namespace knights
