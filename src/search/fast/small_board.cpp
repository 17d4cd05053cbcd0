#include "search/fast/small_board.hpp"

#include <algorithm>

#include "tour/rules.hpp"

namespace knights {
namespace {

constexpr int offset_of(Jump jump) { return jump.rows * SmallBoard::side + jump.cols; }

// The board on which only these moves from cell 0 are free, with no regard for edges.
constexpr std::uint64_t board_of(unsigned moves, const MoveOrder& order) {
  std::uint64_t board = 0;
  for (int move = 0; move < move_count; ++move) {
    board |= std::rotl(std::uint64_t{moves >> move & 1}, offset_of(order[move]));
  }
  return board;
}

}  // namespace

SmallBoard::SmallBoard(const Setup& setup) {
  static_assert(
      [] {
        std::array<bool, 256> seen{};
        for (unsigned moves = 0; moves < 256; ++moves) {
          seen[surroundings(board_of(moves, default_order), 0)] = true;
        }
        return std::ranges::count(seen, true) == 256;
      }(),
      "each set of free neighbours needs its own place in the table");

  std::array<std::size_t, 256> place_of{};
  for (unsigned moves = 0; moves < 256; ++moves) {
    place_of[moves] = surroundings(board_of(moves, setup.order), 0);
  }
  for (int index = 0; index < setup.size.area(); ++index) {
    const Square square = setup.size.square_at(index);
    auto& lists = targets_[cell_of(square)];
    // A list is its first move in front of a shorter list, which is already made.
    for (unsigned moves = 1; moves < 256; ++moves) {
      const Square next = square + setup.order[std::countr_zero(moves)];
      Targets list = lists[place_of[moves & (moves - 1)]];
      if (must_visit(setup, next)) {
        list.word = list.word << 8 | (cell_count + cell_of(next));
        neighbours_[cell_of(square)] |= bit(cell_of(next));
      }
      lists[place_of[moves]] = list;
    }
  }
  for (int move = 0; move < move_count; ++move) {
    move_by_offset_[offset_of(setup.order[move]) + cell_count] = static_cast<std::uint8_t>(move);
  }
}

}  // namespace knights
