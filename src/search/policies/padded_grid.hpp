// Numbers the squares of a board that lies inside a border two squares thick. Every jump from a
// square then lands on some cell, so a policy that keeps the border taken needs no bounds test.
#pragma once

#include <array>
#include <cstddef>

#include "tour/setup.hpp"

namespace knights {

class PaddedGrid {
 public:
  explicit PaddedGrid(const Setup& setup)
      : stride_((setup.size.cols + border) | 1),
        cell_count_((setup.size.rows + 2 * border) * stride_ + border) {
    for (int move = 0; move < move_count; ++move) {
      offsets_[move] = setup.order[move].rows * stride_ + setup.order[move].cols;
    }
  }

  int cell_count() const { return cell_count_; }
  int cell_of(Square square) const { return (square.row + border) * stride_ + square.col + border; }
  Square square_of(int cell) const { return {cell / stride_ - border, cell % stride_ - border}; }
  int target(int cell, int move) const { return cell + static_cast<int>(offsets_[move]); }

 protected:
  static constexpr int border = 2;

  // What each move adds to a cell's number.
  const std::array<std::ptrdiff_t, move_count>& offsets() const { return offsets_; }
  // The stride is odd, so cells alternate in colour just as squares do.
  static int colour_of(int cell) { return cell & 1; }

 private:
  int stride_;  // cells in a row; one row's right border is also the next row's left
  int cell_count_;
  std::array<std::ptrdiff_t, move_count> offsets_{};
};

}  // namespace knights
