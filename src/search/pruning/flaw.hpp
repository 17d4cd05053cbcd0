// Why a position has no tour, in a form cheap enough to make at every step. diagnosis.cpp words it.
#pragma once

namespace knights {

struct Flaw {
  enum class Kind : unsigned char {
    no_move,
    no_way_home,
    colours,    // the board has too many squares of one colour for this start
    dead_ends,  // too many, or one of the wrong colour
    split,      // the empty squares are in several pieces
    // The rest are found by following forced moves; see link_graph.hpp.
    forced_starved,  // forced moves leave `cell` too few ways in
    forced_crowded,  // more moves are forced at `cell` than a tour makes there
    forced_split,    // forced moves cut `cell` off
  };
  Kind kind;
  int cell = 0;
};

}  // namespace knights
