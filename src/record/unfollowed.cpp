// The verdict on a program in which no search was found. It goes by its output and its ending.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "record/board_area.hpp"
#include "record/conclusions.hpp"
#include "record/findings.hpp"
#include "text/input_error.hpp"
#include "words/words.hpp"

namespace knights {
namespace {

using Ending = Recording::Ending;
using enum ProgramVerdict;

constexpr std::string_view only_output =
    "Its search could not be followed, so only its output was judged.";

bool was_asked_the_impossible(const Recording& recording) {
  const std::optional<Setup> asked = homework_in(recording.input);
  return asked && existence(*asked) == Existence::no;
}

bool reads_arguments(const Recording& recording) {
  return Landmarks(recording, nullptr).code_has({"args[", "argv"});
}

// Why a program that did not crash may have shown no search.
std::string why_no_board(const ProgramReport& report, const Recording& recording) {
  if (recording.ending == Ending::stalled && recording.last_place)
    return "It was stopped" + on_last_line(report, recording) + ", and had long written nothing.";
  const std::string unlike =
      "Nothing that it wrote to an array or a list could be followed as a search.";
  if (report.has_read_input) {
    const std::string answers = fmt::format("{}", fmt::join(list_items(recording.input), " "));
    return fmt::format("{} It may want other input than {}.", unlike, in_quotes(answers));
  }
  if (reads_arguments(recording)) return unlike + " It may want arguments.";
  return recording.early_writes.empty() && trimmed(recording.output).empty()
             ? "It ended without doing anything. Does any line call its search?"
             : unlike;
}

void report_early_crash(ProgramReport& report, const Recording& recording) {
  const std::string crash = crash_words(report, recording);
  if (recording.lacks_something()) {
    report_lack(report, recording);
  } else if ((report.has_read_input || reads_arguments(recording)) &&
             !Landmarks(recording, nullptr).tests_bounds_on(recording.last_place)) {
    conclude(report, unreadable, "It stopped before its search began.",
             crash + " It may want other input or arguments than it was given.");
  } else {
    if (has_any(lower_case(recording.error), {"index"})) report.likely_bugs = {Bug::off_board};
    conclude(report, recording.ending == Ending::memory ? unknown : wrong, crash,
             advice_for({.likely_bugs = report.likely_bugs}));
  }
}

}  // namespace

void report_unfollowed(ProgramReport& report, const Recording& recording, const Printout& printed) {
  const bool has_crashed = recording.ending == Ending::crash || recording.ending == Ending::memory;
  if (has_crashed || recording.ending == Ending::error) report.line_at_fault = recording.last_place;
  if (recording.ending == Ending::error) {
    const bool lacks_main = recording.error.starts_with("no class has");
    conclude(report, unreadable,
             lacks_main ? "It has no main method to run." : "It does not compile.",
             lacks_main ? "" : recording.error);
  } else if (printed.tour &&
             (!has_crashed || recording.is_starved || recording.lacks_something())) {
    conclude(
        report, correct,
        fmt::format("It printed a right tour of {}.", to_text(printed.tour->size.value_or(Size{}))),
        std::string(only_output));
  } else if (printed.claims_none && recording.ending == Ending::done &&
             was_asked_the_impossible(recording)) {
    conclude(report, correct, "It rightly says that there is no tour.", std::string(only_output));
  } else if (recording.is_starved && (!report.has_read_input || recording.ending != Ending::done)) {
    ask_for_input(report);
  } else if (has_crashed) {
    report_early_crash(report, recording);
  } else if (printed.bad_result && printed.bad_result->verdict == Verdict::invalid) {
    conclude(report, unknown,
             "Its search could not be followed, and the last board that it printed is no tour.",
             printed.bad_result->message);
  } else {
    conclude(report, unreadable, "No board was found in it.", why_no_board(report, recording));
  }
}

}  // namespace knights
