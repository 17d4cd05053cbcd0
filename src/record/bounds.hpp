// The smallest rectangle round some squares.
#pragma once

#include <algorithm>

#include "tour/square.hpp"

namespace knights {

struct Bounds {
  Square low{max_side, max_side};
  Square high{-max_side, -max_side};

  void include(Square square) {
    low = {std::min(low.row, square.row), std::min(low.col, square.col)};
    high = {std::max(high.row, square.row), std::max(high.col, square.col)};
  }
  bool contains(Square square) const {
    return low.row <= square.row && square.row <= high.row && low.col <= square.col &&
           square.col <= high.col;
  }
  int area() const {
    return std::max(high.row - low.row + 1, 0) * std::max(high.col - low.col + 1, 0);
  }
};

}  // namespace knights
