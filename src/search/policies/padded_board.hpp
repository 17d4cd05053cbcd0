// Brute force's policy: a byte for each square, and every empty neighbour in move order.
#pragma once

#include <cstdint>
#include <vector>

#include "search/policies/move_set.hpp"
#include "search/policies/padded_grid.hpp"
#include "tour/rules.hpp"

namespace knights {

class PaddedBoard : public PaddedGrid {
 public:
  using Moves = ScannedMoveSet;
  static constexpr bool backtracks = true;

  explicit PaddedBoard(const Setup& setup) : PaddedGrid(setup), cells_(cell_count()) {
    for (int row = 0; row < setup.size.rows; ++row) {
      Cell* const first = &cells_[cell_of({row, 0})];
      for (int col = 0; col < setup.size.cols; ++col) {
        first[col] = must_visit(setup, {row, col}) ? Cell::free : Cell::taken;
      }
    }
  }

  bool is_free(int cell) const { return cells_[cell] == Cell::free; }
  void occupy(int cell) { cells_[cell] = Cell::taken; }
  void vacate(int cell) { cells_[cell] = Cell::free; }

  Moves moves_from(int cell) const {
    const Cell* const here = cells_.data() + cell;
    // The eight bits are added in pairs, so that the additions need not wait for one another.
    const auto one = [&](int move) { return static_cast<unsigned>(here[offsets()[move]]); };
    const auto two = [&](int move) { return one(move) + 2 * one(move + 1); };
    const auto four = [&](int move) { return two(move) + 4 * two(move + 2); };
    return Moves{{four(0) + 16 * four(4)}};
  }

  std::size_t heap_bytes() const { return cells_.size(); }

 private:
  // A compiler must assume that writing a plain byte changes any variable, and would reload them
  // all. It knows that writing a Cell does not.
  enum class Cell : std::uint8_t { taken = 0, free = 1 };

  std::vector<Cell> cells_;
};

// The base of the policies that rank their moves. It also counts the empty squares.
class CountingBoard : public PaddedBoard {
 public:
  using Moves = MoveList;

  explicit CountingBoard(const Setup& setup)
      : PaddedBoard(setup), free_count_(tour_length(setup)) {}

  void occupy(int cell) {
    PaddedBoard::occupy(cell);
    --free_count_;
  }
  void vacate(int cell) {
    PaddedBoard::vacate(cell);
    ++free_count_;
  }

 protected:
  int free_count() const { return free_count_; }
  int onward_moves(int cell) const { return PaddedBoard::moves_from(cell).size(); }

 private:
  int free_count_;
};

}  // namespace knights
