// Paths through single blocks, found by search, and the places where one can be spliced into
// another. Everything here is in the block's own coordinates.
//
//     . . . . | E . . .     A hinge is the jump between a corner C and its partner P. The
//     . . P . | . . . .     neighbouring block's detour runs from B to E, so the jump C-P
//     . . . . | . B . .     can give way to C-B ... E-P, which covers that block as well.
//     . . . C | . . . .
#pragma once

#include <span>
#include <vector>

#include "tour/square.hpp"

namespace knights {

struct Hinge {
  int index = 0;  // the jump is from path[index] to path[index + 1]
  bool leaves_corner = false;
  Square corner;
  Jump outward;  // one square across the side, towards the neighbour
  Jump along;    // one square along the side, away from the corner
};

struct Piece {
  Path path;
  std::vector<Hinge> hinges;  // in the order of the path
};

// How many detours it takes to cover a block, and so how many hinges its neighbour must offer.
constexpr int detours_per_block(Size block) { return block.rows == 4 ? 2 : 1; }

// A tour of the block that holds the start, with hinges on each of the given sides, which are
// named by their outward direction. A strip must lie with its short side as the rows.
Piece home_piece(Size block, Square start, bool closed, std::span<const Jump> sides);

// A detour for a hinge whose corner is at (0,-1) and whose partner is at (2,-2). It covers the
// block, or half of a block of four rows; its mirror image, from the other corner, covers the rest.
Piece detour_piece(Size block);

}  // namespace knights
