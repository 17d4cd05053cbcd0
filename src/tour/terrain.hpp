// What is left of a board once its blocked squares are gone, as far as that can rule out a tour.
#pragma once

#include <vector>

#include "tour/setup.hpp"

namespace knights {

struct Colours {
  int dark = 0;
  int light = 0;
};

// Of the squares that a tour must visit.
Colours colours_of(const Setup& setup);

struct Terrain {
  std::vector<Square> dead_ends;  // the squares with exactly one neighbour
  std::vector<Square> cut_off;    // a piece that no jump joins to the rest
};

// It never reads the whole of a large board, and so finds only single squares cut off there.
Terrain terrain_of(const Setup& setup);

}  // namespace knights
