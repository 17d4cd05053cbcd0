#include "record/blame.hpp"

#include <utility>

#include "record/replay.hpp"

namespace knights {
namespace {

using Charge = std::optional<Accusation>;
using Slip = Departure::Kind;

Departure at_last_placement(const ProgramEvidence& seen, Slip kind) {
  const Square knight = seen.conduct.last_path.back();
  return {kind, seen.conduct.last_placement, knight, knight};
}

Square knight_after(const ProgramEvidence& seen, std::size_t steps) {
  return replay(std::span(seen.search.steps).first(steps), [](const auto&...) {}).back();
}

// If it left a mark behind before this departure, that is the first one, and the cause.
Charge mark_left_before(const ProgramEvidence& seen, const Departure& later) {
  const std::optional<std::size_t>& first = seen.search.first_left_behind;
  if (!first || *first >= later.step.value()) return std::nullopt;
  const Square knight = knight_after(seen, *first);
  return Accusation{{Slip::leaves_mark, Steps{*first + 1}, knight, knight}, {Bug::no_undo}};
}

// A correct program may number its squares as it likes. But in one that goes wrong later, a counter
// that does not keep up with the path is the cause, since its base case goes by that counter.
Charge miscount_before(const ProgramEvidence& seen, const Accusation& later) {
  const auto is_about_base_case = [](Bug bug) {
    return bug == Bug::base_never_true || bug == Bug::one_short;
  };
  if (std::ranges::any_of(later.bugs, is_about_base_case)) {
    if (const auto call = seen.marks.call_with_old_count()) {
      return Accusation{.departure = later.departure,
                        .mistake = {{OwnMistake::Kind::old_count, *call}}};
    }
  }
  const std::optional<Miscount>& miscount = seen.search.first_miscount;
  const bool is_about_ending = later.departure.kind == Slip::stops_early ||
                               later.departure.kind == Slip::goes_on ||
                               later.departure.kind == Slip::skip;
  if (!miscount || !is_about_ending || miscount->step >= later.departure.step.value())
    return std::nullopt;
  const std::size_t step = miscount->step;
  const Square square = seen.search.steps.at(step).square;
  return Accusation{{Slip::miscounts, Steps{step + 1}, knight_after(seen, step), square}};
}

// Marking a square then marks its whole column, so no path gets longer than a row. The jumps that
// this hides follow no pattern, and may fit another bug by chance.
Charge for_shared_rows(const ProgramEvidence& seen) {
  const std::optional<SourceLine> line = seen.marks.shared_rows();
  const Conduct& conduct = seen.conduct;
  if (!line || seen.recording.language != Language::python || !conduct.first_skip ||
      conduct.deepest > seen.setup.size.cols || seen.printed.tour)
    return std::nullopt;
  return Accusation{.departure = *conduct.first_skip,
                    .mistake = {{OwnMistake::Kind::shared_rows, *line}}};
}

// In a flat array, a jump past the side lands in another row.
Departure unwrapped(const Departure& broken, int width) {
  const Jump jump = broken.to - broken.from;
  for (const int wrap : {1, -1}) {
    const Jump meant{jump.rows - wrap, jump.cols + wrap * width};
    if (width > 0 && is_knight_jump(meant))
      return {Slip::off_board, broken.step, broken.from, broken.from + meant};
  }
  return broken;
}

// A loop that goes back and empties nothing writes nothing until it jumps from an earlier square.
Charge for_unseen_return(const ProgramEvidence& seen, const Departure& broken) {
  const auto reaches = [&](Square earlier) { return is_knight_jump(broken.to - earlier); };
  if (seen.search.unplacing_stack >= 0 || !seen.conduct.ends_in_dead_end ||
      !seen.search.reading.has_empty_squares() ||
      std::ranges::none_of(seen.conduct.last_path, reaches))
    return std::nullopt;
  return Accusation{{Slip::leaves_mark, broken.step, broken.from, broken.from}, {Bug::no_undo}};
}

Charge for_broken_rule(const ProgramEvidence& seen) {
  const Conduct& conduct = seen.conduct;
  if (!conduct.broken_rule) {
    return conduct.first_repeat && conduct.order ? Charge({*conduct.first_repeat, {Bug::bad_jump}})
                                                 : std::nullopt;
  }
  if (conduct.broken_rule->kind == Slip::revisit) {
    const Departure& revisit = *conduct.broken_rule;
    if (revisit.to == seen.setup.start() && seen.search.start_looks_empty)
      return Accusation{revisit, {Bug::start_is_zero}};
    // It may have emptied the wrong square.
    const Charge earlier =
        seen.search.unplacing_stack >= 0 ? mark_left_before(seen, revisit) : std::nullopt;
    return earlier.value_or(Accusation{revisit, {Bug::no_visited_test}});
  }
  const Departure broken = unwrapped(*conduct.broken_rule, seen.search.reading.width);
  if (broken.kind == Slip::off_board) return Accusation{broken, {Bug::off_board}};
  // A loop over a stack of whole paths writes them in another order than it searches them.
  const bool is_list_of_paths = !seen.search.reading.has_empty_squares() && !seen.search.recurses;
  if (is_list_of_paths && !seen.printed.bad_result) return std::nullopt;
  Accusation accusation =
      mark_left_before(seen, broken)
          .value_or(for_unseen_return(seen, broken).value_or(Accusation{broken}));
  accusation.bugs.push_back(Bug::bad_jump);
  return accusation;
}

// Going on past a tour is right for a program that counts them, or that wants a closed one.
Charge for_passing_tour(const ProgramEvidence& seen, const Departure& at_tour) {
  const Printout& printed = seen.printed;
  Accusation ignored{at_tour, {Bug::result_ignored}};
  const bool leaves_last_mark = seen.search.first_left_behind == at_tour.step.value() - 1;
  const std::set<int> numbers = numbers_in(seen.recording.output);
  const bool loses_tour = printed.claims_none && seen.has_ended && !printed.tour;
  const auto is_count = [&](int number) {
    return number > 0 && std::cmp_equal(number, seen.conduct.tours);
  };
  if (!loses_tour && !printed.claims_none && !leaves_last_mark &&
      std::ranges::any_of(numbers, is_count))
    return std::nullopt;
  if (seen.marks.drops_result() && (leaves_last_mark || printed.claims_none || !printed.tour))
    return ignored;
  if (seen.setup.closed || printed.tour || seen.marks.base_case_asks_more()) return std::nullopt;
  if (leaves_last_mark && seen.search.unplacing_stack >= 0 && seen.conduct.skips > 0)
    return ignored;
  const bool has_counted_none = seen.has_ended && seen.search.is_whole && numbers.contains(0);
  const bool is_endless_loop = !seen.has_ended && !seen.search.recurses &&
                               !seen.marks.mentions({"solutions", "tours", "count all"});
  if (!loses_tour && !has_counted_none && !is_endless_loop && !seen.marks.tests_result())
    return std::nullopt;
  if (leaves_last_mark) return ignored;
  return Accusation{at_tour, {Bug::base_never_true, Bug::result_ignored}};
}

Charge for_going_on(const ProgramEvidence& seen) {
  const Conduct& conduct = seen.conduct;
  if (!conduct.first_tour) return std::nullopt;
  const bool has_given_up = seen.has_ended && seen.printed.claims_none && !seen.printed.tour;
  const bool has_earlier_bug = conduct.first_skip &&
                               conduct.first_skip->step < conduct.first_tour->step &&
                               !conduct.explanations.empty();
  if (has_earlier_bug || !(conduct.goes_on_past_tour || has_given_up)) return std::nullopt;
  return for_passing_tour(seen, *conduct.first_tour);
}

// A program that knows at once that there is no tour may stop after a move or two.
bool knows_better(const ProgramEvidence& seen) {
  return seen.conduct.placements < Placements{4} && seen.has_right_claim();
}

Charge for_skipping(const ProgramEvidence& seen) {
  const Conduct& conduct = seen.conduct;
  if (!conduct.first_skip || conduct.explanations.empty() || conduct.broken_rule ||
      knows_better(seen))
    return std::nullopt;
  // A search that prunes skips jumps too, and a few of those may fit a bug by chance.
  constexpr int beyond_chance = 20;
  const bool is_greedy = conduct.is_one_path && conduct.placements > Placements{1};
  if (is_greedy || (!conduct.order && conduct.skips < beyond_chance) ||
      (seen.printed.tour && conduct.tours == 0))
    return std::nullopt;
  const Bug bug = conduct.explanations.front();
  // A program that counts tours need not write the last move down.
  const bool has_wrong_result =
      seen.printed.bad_result || (seen.printed.claims_none && !seen.has_right_claim());
  if (bug == Bug::one_short && (seen.stops_with_success() || !has_wrong_result))
    return std::nullopt;
  const Charge earlier =
      bug == Bug::no_undo ? mark_left_before(seen, *conduct.first_skip) : std::nullopt;
  return earlier.value_or(Accusation{*conduct.first_skip, {bug}});
}

Charge for_crashing(const ProgramEvidence& seen) {
  const Recording& recording = seen.recording;
  if (recording.ending != Recording::Ending::crash || seen.search.begins_again ||
      seen.was_cut_off())
    return std::nullopt;
  Accusation accusation{at_last_placement(seen, Slip::crashes)};
  if (!has_any(lower_case(recording.error), {"index", "segmentation", "aborted", "keyerror"}))
    return accusation;
  if (!seen.is_at_tour()) {
    accusation.bugs = {seen.marks.loops_too_often() ? Bug::bad_jump : Bug::off_board};
  } else if (!seen.printed.tour && recording.last_place == seen.marks.place) {
    accusation.bugs = {Bug::base_never_true};
  }
  return accusation;
}

// It followed one path and never came back. That is no bug in a program that means to be greedy.
Charge for_one_path(const ProgramEvidence& seen, const Departure& skip) {
  const Conduct& conduct = seen.conduct;
  const bool is_false_claim = seen.printed.claims_none && !seen.has_right_claim();
  const bool is_warnsdorff =
      conduct.follows_warnsdorff &&
      (!seen.search.recurses || seen.marks.mentions({"warnsdor", "degree", "fewest", "onward",
                                                     "access", "heuristic", "best"}));
  if (is_warnsdorff || knows_better(seen) || seen.marks.code_has({"random", "shuffle", "rand("}))
    return std::nullopt;
  if (!conduct.order && !(seen.search.recurses && is_false_claim)) return std::nullopt;
  return Accusation{skip, {Bug::first_move_only}};
}

// It ended short of a tour, with jumps left to try.
Charge for_stopping(const ProgramEvidence& seen) {
  const Conduct& conduct = seen.conduct;
  if (!seen.has_ended || !seen.search.is_whole || conduct.tours > 0 || !conduct.first_skip ||
      conduct.broken_rule || seen.printed.tour)
    return std::nullopt;
  // One path may be only a first attempt, or the first round of a search that deepens.
  if (seen.search.is_first_try ||
      (seen.search.begins_again && conduct.is_one_path && seen.has_right_claim()))
    return std::nullopt;
  const Departure stop = at_last_placement(seen, Slip::stops_early);
  const bool may_have_tour = conduct.deepest + 1 == seen.setup.size.area() &&
                             !conduct.ends_in_dead_end && !seen.printed.claims_none &&
                             !seen.printed.bad_result;
  if (may_have_tour || seen.printed.admits_giving_up) return std::nullopt;
  const bool may_be_stuck = conduct.is_one_path && !conduct.order && conduct.ends_in_dead_end;
  if (seen.stops_with_success() && conduct.deepest + 2 >= seen.setup.size.area() && !may_be_stuck)
    return Accusation{stop, {Bug::one_short}};
  if (conduct.is_one_path) return for_one_path(seen, *conduct.first_skip);
  if (seen.has_right_claim() || seen.search.begins_again) return std::nullopt;
  const bool had_skipped = conduct.first_skip->step <= conduct.last_placement;
  if (had_skipped || !conduct.order)
    return seen.printed.claims_none ? mark_left_before(seen, *conduct.first_skip) : std::nullopt;
  // It has tried second moves, so it stopped for a reason of its own, such as a cap on its steps.
  return seen.stops_with_success() ? Accusation{stop, {Bug::one_short}} : Accusation{stop};
}

// The steps that were only counted must add up to those of a correct search in its order.
Charge for_counts(const ProgramEvidence& seen) {
  const std::optional<Forecast>& needed = seen.needed;
  if (seen.search.is_whole || !needed || needed->kind != Certainty::exact ||
      needed->status != Status::found || !seen.conduct.is_order_certain || seen.conduct.tours > 0)
    return std::nullopt;
  const auto area = static_cast<std::uint64_t>(seen.setup.size.area());
  const auto at_tour = static_cast<std::uint64_t>(needed->placements);
  if (seen.placements > Placements{at_tour + area}) {
    return for_passing_tour(seen, {Slip::goes_on, Steps{2 * at_tour - area + 1},
                                   needed->path.back(), needed->path.back()});
  }
  const std::optional<Judgement>& shown = seen.printed.bad_result;
  if (!seen.has_ended || seen.printed.tour || !shown || shown->path.size() + 1 != area ||
      seen.placements + Placements{1} >= Placements{at_tour})
    return std::nullopt;
  return Accusation{{Slip::stops_early, Steps{2 * seen.placements.value() - area + 1},
                     shown->path.back(), shown->path.back()},
                    {Bug::one_short}};
}

}  // namespace

std::optional<Accusation> accuse(const ProgramEvidence& seen) {
  for (const auto charge : {for_shared_rows, for_broken_rule, for_going_on, for_skipping,
                            for_crashing, for_stopping, for_counts}) {
    if (const Charge accusation = charge(seen))
      return miscount_before(seen, *accusation).value_or(*accusation);
  }
  return std::nullopt;
}

}  // namespace knights
