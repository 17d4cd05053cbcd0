// Judges the claim that there is no tour: by theory, or where that is silent, by a bounded search.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "check/forms/forms.hpp"
#include "check/grading/suspects.hpp"
#include "check/judge.hpp"
#include "search/completion.hpp"
#include "tour/notation.hpp"
#include "tour/verify.hpp"
#include "words/words.hpp"

namespace knights::reading {
namespace {

constexpr int largest_searched_area = 32 * 32;

// The answer that holds for every start, or `unknown` if they differ. Colours repeat every two
// squares and the exceptional boards are at most 8 long, so one 8x8 corner of a plain board shows
// every case.
Existence existence_from_any_start(const Setup& setup) {
  const Theory theory(setup);
  const int reach = is_variant(setup) ? max_side : 8;
  if (is_variant(setup) && setup.size.area() > largest_searched_area) return Existence::unknown;
  for (int row = 0; row < std::min(setup.size.rows, reach); ++row) {
    for (int col = 0; col < std::min(setup.size.cols, reach); ++col) {
      if (theory.existence_from({row, col}) != theory.existence()) return Existence::unknown;
    }
  }
  return theory.existence();
}

Existence settle_by_search(const Setup& setup, const Context& context) {
  const Existence by_theory = existence(setup);
  if (by_theory != Existence::unknown || setup.size.area() > largest_searched_area)
    return by_theory;
  const Status status = find_completion(setup, context.check_stop.token()).status;
  if (status == Status::searching) return Existence::unknown;
  return status == Status::found ? Existence::yes : Existence::no;
}

std::string question_of(const Setup& setup, bool has_start, const Context& context) {
  std::string question = fmt::format("{} of {}", tour_noun(setup), to_text(setup.size));
  if (!setup.blocked.empty())
    question += " with " + counted(setup.blocked.size(), "blocked square");
  if (has_start) question += " from " + context.name(setup.start());
  if (setup.end) question += " to " + context.name(*setup.end);
  if (setup.opening.size() > 1) {
    question += fmt::format(" with this opening of {} squares", with_commas(setup.opening.size()));
  }
  return question;
}

std::string reason_for(const Setup& setup, bool has_start, const Context& context) {
  if (!has_start && Theory(setup).obstacle() == Obstacle::searched_out) {
    return "The board is too cramped: trying every path from every square finds none.";
  }
  return why_no_tour(setup, context.expected.base).value_or("A search has ruled out every path.");
}

// A false claim may answer another question than the one that was understood.
void note_other_question(Finding& finding, const Setup& setup) {
  if (is_variant(setup) || setup.opening.size() > 1) return;
  if (!setup.closed && existence({.size = setup.size, .closed = true}) == Existence::no) {
    finding.suggest_flag("There is no closed one; give --closed if that was the question.");
  }
}

Finding judge_question(const Setup& setup, std::optional<Square> start, const Context& context) {
  const std::string question = question_of(setup, start.has_value(), context);
  if (!setup.size.contains(setup.start()) || !setup.size.contains(setup.end.value_or(Square{}))) {
    return unreadable(fmt::format(
        "It says that there is no {}, which is off the board; rows and columns count from {}.",
        question, first_index(context.expected.base)));
  }
  const bool has_opening = setup.opening.size() > 1;
  if (has_opening && (first_fault(setup.size, setup.opening) || contradiction_in(setup))) {
    return unreadable("It says that an opening has no completion, but that opening is not legal.");
  }
  const Existence exists =
      start ? settle_by_search(setup, context) : existence_from_any_start(setup);
  if (exists == Existence::unknown && start) {
    return unreadable(
        fmt::format("It says that there is no {}. A short search did not settle that.", question));
  }
  if (exists == Existence::unknown) {
    return needs_question(
        fmt::format("It says that there is no {}, which {} only some starts; give --start.",
                    question, is_variant(setup) ? "may be true of" : "is true of"));
  }
  Finding finding{.judgement = {.size = setup.size,
                                .start = start,
                                .closed = setup.closed,
                                .path = has_opening ? setup.opening : Path{},
                                .blocked = setup.blocked,
                                .end = setup.end},
                  .form = Form::claim};
  if (exists == Existence::no) {
    finding.judgement.verdict = Verdict::none;
    finding.judgement.message = fmt::format("It is right that there is no {}. {}", question,
                                            reason_for(setup, start.has_value(), context));
  } else {
    finding.judgement.verdict = Verdict::invalid;
    finding.judgement.message =
        fmt::format("It says that there is no {}, but there is one.", question);
    finding.judgement.likely_bugs.assign(suspects_for_false_claim.begin(),
                                         suspects_for_false_claim.end());
    note_other_question(finding, setup);
  }
  return finding;
}

Finding read_claim(const Claim& claim, const Question& question, const Context& context) {
  if (!question.size) {
    return needs_question(fmt::format(
        "It says that there is no tour, but names no board of 1 to {} a side; give --size.",
        max_side));
  }
  Setup setup{.size = *question.size,
              .closed = question.closed.value_or(false),
              .blocked = question.blocked_on(*question.size),
              .end = question.end};
  if (claim.blocked_count && *claim.blocked_count != std::ssize(setup.blocked)) {
    return needs_flag("It says that there is no tour with some squares blocked; give --blocked.");
  }
  if (claim.has_end && !setup.end) {
    return needs_flag("It says that there is no tour to a chosen end; give --end.");
  }
  if (!question.opening.empty()) {
    setup.opening = question.opening;
    return judge_question(setup, setup.start(), context);
  }
  setup.opening = {question.start.value_or(next_possible_start(setup).value_or(Square{}))};
  return judge_question(setup, question.start, context);
}

// What was typed for the run that a claim ends. A program may print one after its tour.
Stated run_before(const Context& context) {
  Stated run = context.before;
  if (const std::optional<Square> start = run.start_of_open_run) {
    run.start = exactly(*start);
    run.board_binds = run.start_binds = true;
  }
  return run;
}

// A program may repeat its start in a notation of its own: as x and y, or with a8 first.
bool may_restate(const Mention& said, Square start, Size board) {
  return may_mean(said, start, board) || may_write(said, {start.col, start.row});
}

// A claim has no grid to show what it is about, so it is about the run that it ends. If that run
// was on another board or from another start than the flags ask for, the claim says so itself.
Stated subject_of(const Claim& claim, const Context& context) {
  const Stated run = run_before(context);
  const Expected& asked = context.expected;
  const bool has_board = run.board_binds && run.size();
  const Size board = run.size().value_or(Size{});
  const Size size = asked.size.value_or(board);
  const bool has_start = run.start_binds && run.start.written();
  const bool is_other_board = has_board && (run.is_board_typed || has_start) && board != size &&
                              Size{board.cols, board.rows} != size;
  const bool is_other_start = has_start && asked.start && !may_mean(run.start, *asked.start, size);
  Stated subject = claim.named;
  if (is_other_board && !subject.size()) {
    subject.rows = board.rows;
    subject.cols = board.cols;
  }
  if (has_start && (is_other_board || is_other_start) && !subject.start.written())
    subject.start = run.start;
  if (has_start && !is_other_board && asked.start && may_write(run.start, *asked.start) &&
      may_restate(subject.start, *asked.start, size))
    subject.start = exactly(*asked.start);
  return subject;
}

bool may_need_search(const Question& question) {
  return question.end || !question.opening.empty() || !question.blocked.value_or(Path{}).empty();
}

}  // namespace

Finding judge_claim(const Claim& claim, const Context& context) {
  const std::vector<Interpretation> ways = interpretations(
      context.expected, context.before, subject_of(claim, context), Form::claim, false);
  if (may_need_search(ways.front().meant)) {
    refuse_past(max_searched_claims, ++context.searched_claims, "claims that need a search");
  }
  bool was_refuted = false;
  Finding best = best_reading(claim, ways, [&](const Claim& copy, const Interpretation& way) {
    Finding finding = read_claim(copy, way.meant, context);
    hold_to(way.asked, finding);
    if (finding.misfits.empty() && finding.judgement.verdict == Verdict::invalid)
      was_refuted = true;
    return finding;
  });
  // Unlike a tour, a claim holds nothing that shows which reading is the program's own.
  if (was_refuted && best.is_right()) {
    best = needs_question(
        "It says that there is no tour, which depends on how its squares are counted; give "
        "--start.");
  }
  best.judgement.is_claim = true;
  return best;
}

Finding judge_blank_board(const Judgement& board, const Context& context) {
  const Size size = board.size.value_or(Size{});
  Claim claim{.named = context.own};
  claim.named.rows = size.rows;
  claim.named.cols = size.cols;
  std::ranges::transform(board.blocked, std::back_inserter(claim.named.blocked.emplace()), exactly);
  Finding finding = judge_claim(claim, context);
  finding.note("The board is empty, which is read as that claim.");
  if (std::vector<Bug>& bugs = finding.judgement.likely_bugs; !bugs.empty()) {
    bugs.assign(suspects_for_blank_board.begin(), suspects_for_blank_board.end());
  }
  return finding;
}

}  // namespace knights::reading
