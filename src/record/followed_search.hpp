// Finds the search in a recording: each placement and each take-back, whether the program wrote the
// take-back down or only returned.
#pragma once

#include <stop_token>

#include "record/style.hpp"
#include "search/script.hpp"

namespace knights {

struct Miscount {
  std::size_t step = 0;
  std::int64_t number = 0;
  std::int64_t number_due = 0;
};

struct FollowedSearch {
  Reading reading;
  std::vector<ScriptStep> steps;  // in the array's own indices
  bool is_whole = true;           // if not, the program went on, and its writes were only counted
  bool begins_again = false;      // another search followed this one
  bool is_first_try = false;      // and other code began it, from the same start on a wiped board
  bool recurses = false;
  bool start_looks_empty = false;
  bool has_unwritten_start = false;
  std::int64_t first_number = 1;
  // The first take-back that left its mark on a board that is not copied for each call.
  std::optional<std::size_t> first_left_behind;
  // The first placement after a take-back whose number is too high, if all before it were right.
  std::optional<Miscount> first_miscount;
  // Also those that were only counted. It has no value if one site both places and takes back.
  std::optional<Placements> placements;
  Steps all_steps;           // the same for the steps that were written down
  double counted_share = 1;  // how much of the run those two figures cover
  // Indices into Recording::stacks.
  int start_stack = -1;
  std::vector<int> placing_stacks;
  int unplacing_stack = -1;

  bool is_one_of_several() const { return begins_again || reading.passes_over_searches; }
};

// It has no value if nothing in the recording moves like a knight.
std::optional<FollowedSearch> follow_search(std::string_view text, const Recording& recording,
                                            FirstMark first_mark, const std::stop_token& stop);

}  // namespace knights
