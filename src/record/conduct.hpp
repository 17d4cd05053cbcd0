// How a recorded search behaved, measured against what a correct search does.
#pragma once

#include "search/bugs/bug.hpp"
#include "search/script.hpp"

namespace knights {

// A step at which it did something that no correct search in its order does.
struct Departure {
  enum class Kind : unsigned char {
    off_board,
    not_a_jump,
    revisit,
    repeat,       // it made a jump from a square for the second time
    skip,         // it did not try `to`
    leaves_mark,  // it returned from `from`, and left it marked
    miscounts,    // it gave `to` too high a number
    stops_early,
    goes_on,  // past a tour
    crashes,
  };
  Kind kind;
  Steps step;
  Square from;
  Square to;

  // The last step that is still right. A stop or a crash is no step of its own.
  Steps step_before() const {
    return kind == Kind::stops_early || kind == Kind::crashes ? step : step - Steps{1};
  }
};

struct Conduct {
  std::optional<Departure> broken_rule;  // nothing after it is looked at
  // It has a value if the jumps were always tried in one order, apart from those that a bug hid.
  std::optional<MoveOrder> order;
  bool is_order_certain = false;
  // Whether it ever gave a square up with a jump left to try, and the bugs that explain every one.
  std::optional<Departure> first_skip;
  std::vector<Bug> explanations;
  int skips = 0;
  std::optional<Departure> first_repeat;  // of a jump that is in its table twice

  Placements placements;
  int deepest = 0;
  Path last_path;  // at its last placement
  Steps last_placement;
  bool stops_at_record = false;  // it had never before been as deep as at its last placement
  bool ends_in_dead_end = false;
  bool is_one_path = true;
  bool follows_warnsdorff = true;
  std::uint64_t tours = 0;
  std::uint64_t closed_tours = 0;
  std::optional<Departure> first_tour;
  Placements placements_to_tour;
  bool goes_on_past_tour = false;
};

// If it `has_ended`, the calls that are still open count as having returned. `written` is the order
// that the program's source seems to have, which is preferred where the steps allow several.
Conduct conduct_of(const std::vector<ScriptStep>& steps, Size size, bool has_ended,
                   const std::vector<MoveOrder>& written);

}  // namespace knights
