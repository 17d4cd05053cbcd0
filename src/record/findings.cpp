#include "record/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "record/conclusions.hpp"
#include "text/input_error.hpp"
#include "words/words.hpp"

namespace knights {
namespace {

using Ending = Recording::Ending;
using enum ProgramVerdict;

constexpr std::string_view no_result = "What it printed could not be read as a result.";
constexpr std::string_view another_way = "It does not try every jump in one fixed order";

std::string board_and_start(const Setup& setup) {
  return to_text(setup.size) + " from " + to_text(setup.start());
}

std::string going_wrong(const ProgramReport& report, const Setup& setup) {
  const std::string where =
      report.line_at_fault ? ": look at " + report.name_of(*report.line_at_fault) : "";
  return fmt::format("It goes wrong on {}{}.", board_and_start(setup), where);
}

std::string departure_words(const Departure& departure, const ProgramEvidence& seen) {
  using enum Departure::Kind;
  const std::string from = to_text(departure.from);
  const std::string to = to_text(departure.to);
  const std::string when = fmt::format("At step {} it ", with_commas(departure.step));
  switch (departure.kind) {
    case off_board:
      return when +
             fmt::format(
                 "jumps from {} to {}, which is off the {} board. It should pass that jump over.",
                 from, to, to_text(seen.setup.size));
    case not_a_jump:
      return when +
             fmt::format("goes from {} to {}. It should make only knight's moves.", from, to);
    case revisit:
      return when + fmt::format(
                        "jumps from {} to {}, which is on its path already. It should pass that "
                        "jump over.",
                        from, to);
    case repeat:
      return when +
             fmt::format("jumps from {} to {} a second time. It should go on to its next jump.",
                         from, to);
    case skip:
      return when + fmt::format(
                        "does not try the jump from {} to {}, though that square is free. It "
                        "should go there next.",
                        from, to);
    case leaves_mark:
      return when + fmt::format(
                        "returns from {} and leaves it marked. It should empty that square.", from);
    case miscounts: {
      const Miscount miscount = seen.search.first_miscount.value_or(Miscount{});
      return when + fmt::format(
                        "gives {} the number {}, where {} is due. It should wind its move counter "
                        "back whenever it takes a move back.",
                        to, miscount.number, miscount.number_due);
    }
    case stops_early:
      return when +
             fmt::format("stops on {}, before the board is full. It should search on.", from);
    case goes_on:
      return when +
             fmt::format(
                 "leaves {}, where it had filled the board. It should stop, and report that tour.",
                 from);
    case crashes: break;
  }
  if (seen.is_at_tour()) return when + "has filled the board.";
  if (seen.printed.claims_none && seen.has_taken_all_back()) return "Its search had ended.";
  return when + fmt::format("has the knight on {}, and should go on to its next move.", from);
}

std::string mistake_words(OwnMistake::Kind kind) {
  switch (kind) {
    case OwnMistake::Kind::shared_rows:
      return "There, every row is one and the same list, so marking a square marks its whole "
             "column. Make each row anew, as in [[0] * cols for _ in range(rows)].";
    case OwnMistake::Kind::old_count: break;
  }
  return "There, ++ gives the call the counter's old value, so the count does not match the path "
         "and the base case comes at the wrong time. Pass the counter + 1.";
}

std::string order_as_code(const MoveOrder& order, Language language) {
  std::vector<int> rows;
  std::vector<int> cols;
  for (const Jump jump : order) {
    rows.push_back(jump.rows);
    cols.push_back(jump.cols);
  }
  const auto line = [&](std::string_view name, const std::vector<int>& numbers) {
    if (language == Language::java)
      return fmt::format("int[] {} = {{{}}};", name, fmt::join(numbers, ", "));
    if (language == Language::c || language == Language::cpp)
      return fmt::format("int {}[8] = {{{}}};", name, fmt::join(numbers, ", "));
    return fmt::format("{} = [{}]", name, fmt::join(numbers, ", "));
  };
  return line("dr", rows) + "\n" + line("dc", cols);
}

std::string placements_of(const ProgramEvidence& seen) {
  return counted(seen.placements.value(), "placement");
}

std::string outcome_of(const Conduct& conduct) {
  return conduct.tours > 0 ? "found " + counted(conduct.tours, "tour") : "ruled out a tour";
}

// The placements that were only counted are just those that it takes to rule a tour out.
bool has_tried_everything(const ProgramEvidence& seen) {
  const std::optional<Forecast>& needed = seen.needed;
  return needed && needed->kind == Certainty::exact && needed->status == Status::none &&
         needed->placements == seen.placements.as_double();
}

bool lists_tours(const Conduct& conduct) { return conduct.goes_on_past_tour && conduct.skips == 0; }

bool never_marks_last(const Conduct& conduct) {
  return conduct.order && !conduct.broken_rule &&
         std::ranges::count(conduct.explanations, Bug::one_short) > 0;
}

std::string how_it_was_judged(const ProgramEvidence& seen) {
  const Conduct& conduct = seen.conduct;
  const bool skips_only_after_tour = conduct.first_tour && conduct.first_skip &&
                                     conduct.first_tour->step <= conduct.first_skip->step;
  if (seen.is_plain() || lists_tours(conduct) || skips_only_after_tour) return "";
  return fmt::format("{}, so it was judged by the rules and by what it printed.",
                     never_marks_last(conduct) ? "It never marks its last square" : another_way);
}

// Where it never marks its last square, each jump that it seems to skip completes a tour.
bool has_counted_unmarked_tours(const ProgramEvidence& seen) {
  return seen.search.is_whole && never_marks_last(seen.conduct) &&
         numbers_in(seen.recording.output).contains(seen.conduct.skips);
}

bool may_take_short_path_for_tour(const ProgramEvidence& seen) {
  const std::optional<Judgement>& shown = seen.printed.bad_result;
  return shown && seen.conduct.tours == 0 &&
         std::ssize(shown->path) + 1 == seen.setup.size.area() &&
         !seen.marks.mentions({"best", "longest", "deepest"});
}

// A program may print a tour, and then go on for more.
std::string when_tour_came(const ProgramEvidence& seen) {
  if (!seen.conduct.goes_on_past_tour)
    return (seen.has_ended ? ", after " : ", within ") + placements_of(seen) + ".";
  return fmt::format(". It first filled the board after {}, and searched on{}.",
                     counted(seen.conduct.placements_to_tour.value(), "placement"),
                     seen.has_ended ? "" : " until it was stopped");
}

// What it printed last, and how it ended, belong to a later search than the one that was followed.
void report_earlier_search(ProgramReport& report, const ProgramEvidence& seen) {
  const std::string question = board_and_start(seen.setup);
  const std::string only_one = "It searches more than once, and only one search was followed.";
  const std::string no_fault =
      fmt::format("It broke no rule on {} in {}.", question, placements_of(seen));
  const Ending ending = seen.recording.ending;
  const std::optional<Judgement>& shown = seen.printed.bad_result;
  if (ending == Ending::crash && !seen.recording.is_starved) {
    report.line_at_fault = seen.recording.last_place;
    conclude(report, unknown, crash_words(report, seen.recording), only_one + " " + no_fault);
  } else if (seen.printed.tour) {
    conclude(report, correct,
             fmt::format("It printed a right tour of {}.", to_text(seen.setup.size)), only_one);
  } else if (seen.search.is_first_try && seen.has_right_claim()) {
    conclude(report, correct, fmt::format("It rightly says that there is no tour of {}.", question),
             only_one);
  } else if (shown && shown->verdict == Verdict::invalid && seen.conduct.tours > 0) {
    conclude(report, unknown, "Its search finds a tour, but it printed none that is right.",
             shown->message + " " + only_one);
  } else if (seen.is_plain() || lists_tours(seen.conduct)) {
    conclude(report, correct,
             fmt::format("Its search is right: it {} of {} in {}.", outcome_of(seen.conduct),
                         question, placements_of(seen)),
             only_one);
  } else {
    conclude(report, unknown, no_fault, only_one);
  }
}

void report_printout(ProgramReport& report, const ProgramEvidence& seen) {
  const Printout& printed = seen.printed;
  const Conduct& conduct = seen.conduct;
  const std::string question = board_and_start(seen.setup);
  const std::string kind = how_it_was_judged(seen);
  const bool is_invalid = printed.bad_result && printed.bad_result->verdict == Verdict::invalid;
  if (printed.tour) {
    conclude(report, correct,
             fmt::format("It is right: it printed a tour of {}{}", question, when_tour_came(seen)),
             kind);
  } else if (seen.has_right_claim()) {
    conclude(report, correct,
             fmt::format("It is right: there is no {} of {}, and it said so after {}.",
                         tour_noun(seen.setup), question, placements_of(seen)),
             kind);
  } else if (printed.claims_none && conduct.tours > 0) {
    conclude(report, unknown,
             fmt::format("It passes over {} of {}, and says that there is none.",
                         counted(conduct.tours, "tour"), question),
             "That is right only if its base case is meant to ask for more than a full board.");
  } else if (printed.claims_none && existence(seen.setup) == Existence::yes &&
             !printed.admits_giving_up) {
    conclude(report, wrong,
             fmt::format("It says that there is no tour of {}, but there is one.", question), kind);
    if (conduct.is_one_path)
      report.detail = "It got stuck and never went back, which proves nothing.";
  } else if (is_invalid && (seen.is_at_tour() || !seen.is_plain())) {
    conclude(report, wrong,
             seen.is_at_tour() ? "Its search finds a tour, but what it prints is not that tour."
                               : "It printed a wrong tour.",
             printed.bad_result->message);
  } else if (printed.bad_result && seen.is_at_tour()) {
    conclude(report, unknown,
             "Its search finds a tour, but the last board that it printed is not full.",
             "Print the board once more after the last move.");
  } else if (may_take_short_path_for_tour(seen)) {
    conclude(report, unknown,
             fmt::format(
                 "It broke no rule on {}, but the last board that it printed has an empty square.",
                 question),
             "If that is meant to be a tour, its base case is one square early.");
  } else if (has_counted_unmarked_tours(seen)) {
    conclude(report, correct,
             fmt::format("It is right: it counted {} of {}.",
                         counted(static_cast<std::uint64_t>(conduct.skips), "tour"), question),
             kind);
  } else if (has_tried_everything(seen)) {
    conclude(report, correct,
             fmt::format("Its search is right: it ruled out a tour of {} in {}.", question,
                         placements_of(seen)),
             std::string(no_result));
  } else if (seen.search.is_whole && (seen.is_plain() || lists_tours(conduct))) {
    conclude(report, correct,
             fmt::format("Its search is right: it {} of {} in {}.", outcome_of(conduct), question,
                         placements_of(seen)),
             std::string(no_result));
  } else {
    conclude(report, unknown,
             fmt::format("It broke no rule on {} in {}, but it printed no result to judge.",
                         question, placements_of(seen)),
             kind);
  }
}

std::string placements_needed(const ProgramEvidence& seen, const Forecast& needed) {
  const std::string count = fmt::format("needs {} placements", placements_in_words(needed));
  if (needed.status == Status::none) return "There is no tour, and to show that it " + count;
  return "Its order " + count + (seen.marks.adds_up_results() ? " for its first tour" : "");
}

void report_slow(ProgramReport& report, const ProgramEvidence& seen, const Forecast& needed,
                 const std::stop_token& stop) {
  std::string detail =
      "It made too few moves to show its whole order, so how long it needs is not known.";
  const double speed = seen.placements.as_double() /
                       std::max(seen.recording.seconds * seen.search.counted_share, 1e-9);
  const double seconds = needed.placements / speed;
  if (seen.conduct.is_order_certain) {
    report.forecast = needed.placements;
    detail = placements_needed(seen, needed) + ".";
  }
  if (seen.conduct.is_order_certain && seen.recording.seconds > 0) {
    report.seconds_needed = seconds;
    const std::string_view hedge = needed.kind == Certainty::at_least ? "at least " : "about ";
    detail.back() = ',';
    detail += fmt::format(
        " which is {}{} at the {} a second that it made while it was watched. Watching slows it "
        "down.",
        seconds < 1 ? "" : hedge, rough_duration(seconds), rounded(speed));
  }
  if (const std::optional<LuckyOrder> lucky = find_lucky_order(seen.setup, stop)) {
    report.lucky_lines = order_as_code(lucky->order, report.language);
    detail += fmt::format(" With the jumps in a lucky order it needs only {}.",
                          with_commas(lucky->placements));
  }
  conclude(
      report, slow,
      fmt::format("It is right on {} as far as it was followed, for {}, but it has not finished.",
                  board_and_start(seen.setup), placements_of(seen)),
      detail + " " + std::string(untested_base_case));
}

}  // namespace

void report_fault(ProgramReport& report, const ProgramEvidence& seen,
                  const Accusation& accusation) {
  const auto& [departure, bugs, mistake] = accusation;
  report.departure = departure;
  if (mistake) {
    report.line_at_fault = mistake->line;
    conclude(report, wrong, going_wrong(report, seen.setup), mistake_words(mistake->kind));
    return;
  }
  report.likely_bugs = bugs;
  report.line_at_fault =
      bugs.empty() ? seen.recording.last_place : seen.marks.line_at_fault(bugs.front());
  if (departure.kind == Departure::Kind::miscounts)
    report.line_at_fault = seen.marks.counter_line();
  if (departure.kind == Departure::Kind::crashes && seen.is_board_guessed) {
    report.departure.reset();
    conclude(report, wrong, crash_words(report, seen.recording), advice_for({.likely_bugs = bugs}));
    return;
  }
  std::string detail = departure_words(departure, seen);
  if (departure.kind == Departure::Kind::crashes)
    detail += " " + crash_words(report, seen.recording);
  if (bugs == std::vector{Bug::start_is_zero} && seen.search.has_unwritten_start) {
    detail +=
        " Its start still looks empty. Mark it before the first jump, and not with the value "
        "of an empty square.";
  } else if (!bugs.empty()) {
    detail += " " + advice_for({.likely_bugs = bugs});
  }
  conclude(report, wrong, going_wrong(report, seen.setup), detail);
}

void report_result(ProgramReport& report, const ProgramEvidence& seen,
                   const std::stop_token& stop) {
  const Recording& recording = seen.recording;
  const std::string so_far = fmt::format("It broke no rule on {} in {}, but it did not finish.",
                                         board_and_start(seen.setup), placements_of(seen));
  const bool has_passed_tour =
      seen.conduct.tours > 0 || (seen.needed && seen.needed->kind == Certainty::exact &&
                                 seen.needed->placements < seen.placements.as_double());
  if (seen.search.begins_again) {
    report_earlier_search(report, seen);
  } else if (seen.has_ended || seen.printed.tour) {
    report_printout(report, seen);
  } else if (seen.has_run_out_of_input()) {
    ask_for_input(report);
  } else if (recording.lacks_something()) {
    report_lack(report, recording);
  } else if (recording.ending == Ending::memory) {
    conclude(report, unknown, so_far, crash_words(report, recording));
  } else if (recording.ending == Ending::stalled) {
    conclude(report, unknown, so_far,
             "It had long stopped moving the knight when it was stopped" +
                 on_last_line(report, recording) + ".");
  } else if (has_passed_tour && !seen.setup.closed) {
    conclude(report, unknown, so_far,
             "It goes on after a tour, as a program that counts them does.");
  } else if (seen.needed) {
    report_slow(report, seen, *seen.needed, stop);
  } else {
    conclude(report, unknown, so_far,
             std::string(another_way) + ", so how long it needs is not known.");
  }
}

}  // namespace knights
