// All that is known of a program whose search was found: what it did, what it printed, and where
// its source does what.
#pragma once

#include "record/conduct.hpp"
#include "record/landmarks.hpp"
#include "record/printout.hpp"
#include "search/forecast/forecast.hpp"

namespace knights {

struct ProgramEvidence {
  const Recording& recording;
  FollowedSearch search;  // on the board's own squares
  Landmarks marks;
  Setup setup;
  Printout printed;
  Conduct conduct;
  bool has_ended = false;
  bool is_board_guessed = false;
  Placements placements;  // also those that were only counted
  // What a correct search in its order needs. It is worked out if the steps do not show the end.
  std::optional<Forecast> needed;

  // Whether it tried every jump, in one order.
  bool is_plain() const { return conduct.order && conduct.skips == 0 && !conduct.broken_rule; }
  bool is_at_tour() const {
    return search.is_whole && std::ssize(conduct.last_path) == setup.size.area();
  }
  // The start may stay on the board.
  bool has_taken_all_back() const {
    const auto backs = std::ranges::count_if(search.steps, &ScriptStep::is_back);
    return 2 * backs + 1 >= std::ssize(search.steps);
  }
  bool has_right_claim() const { return printed.claims_none && existence(setup) == Existence::no; }
  bool has_right_result() const { return printed.tour || has_right_claim(); }
  bool stops_with_success() const { return conduct.stops_at_record && !printed.claims_none; }
  // It asked for a key, or whether to go again, and no more had been typed.
  bool has_run_out_of_input() const {
    return recording.is_starved && has_any(recording.error, {"EOF", "NoSuchElement"});
  }
  // It crashed, but through no fault of its own.
  bool was_cut_off() const { return has_run_out_of_input() || recording.lacks_something(); }
};

// It has no value if no search was found that can be trusted to be the program's.
std::optional<ProgramEvidence> gather_evidence(std::string_view text, const Recording& recording,
                                               const std::stop_token& stop);

}  // namespace knights
