// Which part of a program's array is its board. The array may have a border, count from 1, or be
// larger than is needed, and a wrong bounds test makes a search keep to a part of its board.
#pragma once

#include "record/followed_search.hpp"
#include "tour/setup.hpp"

namespace knights {

struct BoardArea {
  Square corner;  // in the array's own indices
  Size size;
  bool is_guessed = false;  // the search is too short to show where it is, or on what board
};

struct AreaEvidence {
  bool leaves_out_edge = false;  // its bounds test seems to
  bool claims_none = false;      // it printed that there is no tour
  std::optional<int> goal;       // see Landmarks::goal
};

// The board and the start, if this input can be the homework's four answers.
std::optional<Setup> homework_in(std::string_view input);

// Where the evidence allows two boards, it gives the one on which the program is right, unless it
// was given a larger one, its base case waits for one, or its bounds test seems to leave an edge
// out.
BoardArea board_area(const FollowedSearch& search, const Recording& recording,
                     AreaEvidence evidence);

}  // namespace knights
