// Cuts one side of a board into bands. A block is where a band of rows crosses a band of columns.
// On a board five or more wide, only the home band, which holds the start, can have an odd length.
#pragma once

#include <vector>

namespace knights {

struct Band {
  int first = 0;
  int length = 0;
  friend bool operator==(Band, Band) = default;
};

struct Bands {
  std::vector<Band> all;  // in order, and covering the side
  int home = 0;           // the index of the band that holds the start

  int count() const { return static_cast<int>(all.size()); }
};

// `breadth` is the board's shorter side, at least 3 unless `side` is all of a 1x1 board.
Bands cut_into_bands(int side, int start, int breadth);

}  // namespace knights
