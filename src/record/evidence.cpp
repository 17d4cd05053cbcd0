#include "record/evidence.hpp"

#include <utility>

#include "record/board_area.hpp"
#include "record/replay.hpp"
#include "tour/verify.hpp"

namespace knights {
namespace {

// Writes that only look like a search must never get a program blamed. If it printed a right tour,
// they have to lead to a path as long. A board too thin for a knight needs an array of that shape.
bool is_misread(const FollowedSearch& search, Size size, const std::optional<Judgement>& tour) {
  if (std::min(size.rows, size.cols) < 3 && search.reading.extent != size) return true;
  if (!tour || !search.is_whole || search.begins_again) return false;
  const auto is_no_jump = [](Square from, Square to) { return !is_knight_jump(to - from); };
  bool reaches_tour = false;
  replay(search.steps, [&](std::size_t /*step*/, const Path& path) {
    // The last move may be printed without being written down.
    reaches_tour = reaches_tour || (path.size() + 1 == tour->path.size() &&
                                    std::ranges::adjacent_find(path, is_no_jump) == path.end());
  });
  return !reaches_tour;
}

// Where one program searches several boards, the numbers in its source and its input do not say
// which was followed. Only the array does, or a search that reaches every edge.
bool may_be_on_other_board(const FollowedSearch& search, Size size) {
  const auto reaches = [&](int Square::* axis, int index) {
    return std::ranges::any_of(search.steps, [&](ScriptStep step) {
      return !step.is_back() && step.square.*axis == index;
    });
  };
  return search.is_one_of_several() && search.reading.extent != size &&
         !(reaches(&Square::row, 0) && reaches(&Square::row, size.rows - 1) &&
           reaches(&Square::col, 0) && reaches(&Square::col, size.cols - 1));
}

bool has_ended(const ProgramEvidence& seen) {
  const Recording::Ending ending = seen.recording.ending;
  if (ending == Recording::Ending::done || seen.search.begins_again) return true;
  // A recording that was printed by hand has no last line, and a prompt may follow the search.
  const bool has_emptied_board = seen.printed.claims_none || seen.has_taken_all_back();
  return has_emptied_board && (ending == Recording::Ending::cut || seen.was_cut_off());
}

std::vector<MoveOrder> written_orders(const Recording& recording) {
  const std::optional<OrderReading> found = jumps_in(recording.files).table.reading;
  return found ? std::vector{found->order, transposed(found->order)} : std::vector<MoveOrder>{};
}

bool seeks_closed_tour(const ProgramEvidence& seen) {
  const Conduct& conduct = seen.conduct;
  if (conduct.goes_on_past_tour && seen.is_at_tour() && conduct.closed_tours == 1 &&
      is_closed(conduct.last_path))
    return true;
  const bool may_pass_tours =
      conduct.goes_on_past_tour || (!seen.search.is_whole && !seen.printed.tour);
  return may_pass_tours && conduct.closed_tours == 0 &&
         seen.marks.mentions({"closed", "cycle", "circuit", "entrant"});
}

int times_made(Jump jump, const std::vector<ScriptStep>& steps) {
  int times = 0;
  replay(steps, [&](std::size_t /*step*/, const Path& path) {
    times += path.size() > 1 && path.back() - path[path.size() - 2] == jump ? 1 : 0;
  });
  return times;
}

// A correct program may undo in any order, rebuild its board, or keep one for each pending state,
// and its writes then seem to break a rule. So where the result is right, the broken rule must look
// like a known bug: a start that seems empty, a loop that empties nothing, or a jump in the table.
bool only_seems_to_break_rule(const ProgramEvidence& seen) {
  const std::optional<Departure>& broken = seen.conduct.broken_rule;
  const FollowedSearch& search = seen.search;
  if (!broken || broken->kind == Departure::Kind::off_board || !seen.has_right_result())
    return false;
  if (broken->kind == Departure::Kind::revisit)
    return !search.start_looks_empty || broken->to != seen.setup.start();
  if (search.first_left_behind && *search.first_left_behind < broken->step.value()) return true;
  if (search.unplacing_stack < 0) return seen.printed.tour.has_value();
  return times_made(broken->to - broken->from, search.steps) < 2;
}

// A board with one empty square, a jump away from move 1, reads like a tour that counts from 0. The
// search shows that the square is no start, if it begins on move 1 and enters that square later.
bool leaves_zero_beside_start(const ProgramEvidence& seen, const Path& printed_tour) {
  const FollowedSearch& search = seen.search;
  if (printed_tour.size() < 2 || seen.conduct.tours > 0 || seen.conduct.broken_rule ||
      search.is_one_of_several() || search.first_number != 1 || search.reading.empty != 0 ||
      !search.reading.has_empty_squares())
    return false;
  const auto is_start = [&](Square printed) { return printed == seen.setup.start(); };
  const auto is_entered = [&](Square square) {
    return std::ranges::count(search.steps, square, &ScriptStep::square) > 0;
  };
  const Size size = seen.setup.size;
  const Square zero = printed_tour[0];
  const Square one = printed_tour[1];
  return (is_start(one) && is_entered(zero)) ||
         (is_start(size.upside_down(one)) && is_entered(size.upside_down(zero)));
}

void count_placements(ProgramEvidence& seen, const std::stop_token& stop) {
  const bool is_whole = seen.search.is_whole;
  const Size size = seen.setup.size;
  seen.placements =
      is_whole ? seen.conduct.placements
               : seen.search.placements.value_or(Placements{seen.search.all_steps.value() / 2});
  if (seen.is_plain() && (!seen.has_ended || !is_whole))
    seen.needed = forecast_brute_force(seen.setup, stop);
  // A search that ends on a tour has made as many more placements than take-backs as the tour is
  // long.
  if (!is_whole && !seen.search.placements && seen.has_ended && seen.printed.tour) {
    seen.placements = Placements{(seen.search.all_steps.value() + size.area()) / 2};
  }
  if (seen.search.counted_share < 1 && seen.has_ended && seen.needed)
    seen.placements = placements_for(seen.printed, *seen.needed, size).value_or(seen.placements);
}

}  // namespace

std::optional<ProgramEvidence> gather_evidence(std::string_view text, const Recording& recording,
                                               const std::stop_token& stop) {
  std::optional<FollowedSearch> search = follow_search(text, recording, FirstMark::unknown, stop);
  if (search && !search->has_unwritten_start &&
      Landmarks(recording, &*search).marks_start_in_loop())
    search = follow_search(text, recording, FirstMark::jump, stop);
  if (!search || recording.has_threads) return std::nullopt;
  const Landmarks marks(recording, &*search);
  const Printout on_any_board = printout_of(recording.output, std::nullopt, stop);
  const auto [corner, size, is_guessed] = board_area(
      *search, recording, {marks.leaves_out_edge(), on_any_board.claims_none, marks.goal()});
  for (ScriptStep& step : search->steps) {
    if (!step.is_back()) step.square = Square{} + (step.square - corner);
  }
  const Square start = search->steps.front().square;
  // A board with holes is another puzzle, and only its output can be judged.
  for (const Square marked : search->reading.marked_before) {
    if (const Square square = Square{} + (marked - corner);
        size.contains(square) && square != start)
      return std::nullopt;
  }
  if (size.area() > max_detailed_area || !size.contains(start) ||
      is_misread(*search, size, on_any_board.tour) || may_be_on_other_board(*search, size))
    return std::nullopt;

  ProgramEvidence seen{recording,
                       std::move(*search),
                       marks,
                       {.size = size, .opening = {start}},
                       printout_of(recording.output, size, stop)};
  // The claim may be about another search than the one that was followed.
  if (seen.search.is_one_of_several() && !seen.has_right_claim()) seen.printed.claims_none = false;
  seen.is_board_guessed = is_guessed;
  seen.has_ended = has_ended(seen);
  seen.conduct = conduct_of(seen.search.steps, size, seen.has_ended && seen.search.is_whole,
                            written_orders(recording));
  if (std::optional<Judgement>& shown = seen.printed.tour;
      shown && leaves_zero_beside_start(seen, shown->path)) {
    shown->verdict = Verdict::partial;
    shown->path.erase(shown->path.begin());
    seen.printed.bad_result = std::exchange(shown, std::nullopt);
  }
  seen.has_ended =
      seen.has_ended ||
      (seen.is_at_tour() && (recording.ending != Recording::Ending::time || seen.printed.tour));
  seen.setup.order = seen.conduct.order.value_or(default_order);
  seen.setup.closed = seeks_closed_tour(seen);
  if (only_seems_to_break_rule(seen)) return std::nullopt;
  count_placements(seen, stop);
  return seen;
}

}  // namespace knights
