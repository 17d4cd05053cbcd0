// The fast stepper's tables. A board of up to 8x8 fits in one word, in which bit 8*row + col is set
// while that square is free. One look-up then lists a square's free neighbours in move order.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "tour/setup.hpp"

namespace knights {

class SmallBoard {
 public:
  static constexpr int side = 8;
  static constexpr int cell_count = side * side;
  // Bits that are off the board may be set, because they are in no table.
  static constexpr std::uint64_t all_free = ~std::uint64_t{0};

  // The cells still to be tried, a byte each, with the next one lowest. Each byte has cell_count
  // added to it, so that cell 0 does not look like the end of the list.
  struct Targets {
    std::uint64_t word = 0;

    bool empty() const { return word == 0; }
    int pop() {
      const int cell = static_cast<int>(word % cell_count);
      word >>= 8;
      return cell;
    }
  };

  static bool fits(Size size) { return size.rows <= side && size.cols <= side; }
  static int cell_of(Square square) { return square.row * side + square.col; }
  static Square square_of(int cell) { return {cell / side, cell % side}; }
  static constexpr std::uint64_t bit(int cell) { return std::uint64_t{1} << cell; }

  explicit SmallBoard(const Setup& setup);

  Targets targets(std::uint64_t free, int cell) const {
    return targets_[cell][surroundings(free, cell)];
  }
  bool is_dead_end(std::uint64_t free, int cell) const { return (free & neighbours_[cell]) == 0; }
  int move_between(int from, int to) const { return move_by_offset_[to - from + cell_count]; }

 private:
  // Packs the eight bits that are a jump away from `cell` into a number below 256. A jump over the
  // edge picks up some other square's bit, which that cell's table ignores.
  static constexpr std::size_t surroundings(std::uint64_t free, int cell) {
    constexpr std::uint64_t jumps = 0x0442'8000'0002'8440;  // bits ±6, ±10, ±15 and ±17, mod 64
    // Multiplying by this gives each choice of those bits a different top byte. It was found by
    // trial, and the constructor checks it.
    constexpr std::uint64_t gather = 0x1008'2000'0120'2220;
    return static_cast<std::size_t>((std::rotr(free, cell) & jumps) * gather >> 56);
  }

  // By cell and surroundings. The 8 spare entries keep the rows out of each other's cache lines.
  std::array<std::array<Targets, 256 + 8>, cell_count> targets_{};
  std::array<std::uint64_t, cell_count> neighbours_{};
  std::array<std::uint8_t, cell_count + cell_count> move_by_offset_{};
};

}  // namespace knights
