// The empty squares, each with its number of exits: its empty neighbours, and one more if the tour
// can leave it by closing, or because it is the chosen end. It is also the stepper's policy for
// counting tours, and as such skips, in constant time, every move that would leave more dead ends
// than a tour can have.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/policies/move_set.hpp"
#include "search/policies/padded_grid.hpp"
#include "tour/rules.hpp"

namespace knights {

class FreeSquares : public PaddedGrid {
 public:
  using Moves = MoveSet;
  static constexpr bool backtracks = true;

  // The whole board is empty: the opening is not yet placed.
  explicit FreeSquares(const Setup& setup);

  std::size_t heap_bytes() const { return cells_.size(); }

  int free_count() const { return free_count_; }
  bool is_free(int cell) const { return cells_[cell] < taken; }
  int exits(int cell) const { return cells_[cell]; }

  bool must_return() const { return must_return_; }
  int start() const { return start_; }
  bool has_end() const { return end_ != nowhere; }
  int end() const { return end_; }
  // Colours alternate, so the start's colour and the tour's length settle the last square's.
  bool has_last_colour(int cell) const { return colour_of(cell) == last_colour_; }

  void occupy(int cell) {
    std::uint8_t* const here = &cells_[cell];
    const int was_thin = *here <= 1 ? 1 : 0;
    *here += taken;
    int thinned = 0;
    for (const auto offset : offsets()) thinned += --here[offset] == 1 ? 1 : 0;
    thin_[colour_of(cell)] -= was_thin;
    thin_[1 - colour_of(cell)] += thinned;
    --free_count_;
  }

  void vacate(int cell) {
    std::uint8_t* const here = &cells_[cell];
    int widened = 0;
    for (const auto offset : offsets()) widened += ++here[offset] == 2 ? 1 : 0;
    *here -= taken;
    thin_[colour_of(cell)] += *here <= 1 ? 1 : 0;
    thin_[1 - colour_of(cell)] -= widened;
    ++free_count_;
  }

  // The empty neighbours of a cell, as a bit for each move.
  unsigned free_moves(int cell) const {
    unsigned bits = 0;
    for (int move = 0; move < move_count; ++move) {
      bits |= (is_free(target(cell, move)) ? 1U : 0U) << move;
    }
    return bits;
  }

  // A dead end is an empty square with at most one way in, so it can only be the last.
  struct DeadEnds {
    int of_last_colour = 0;
    int of_other_colour = 0;
  };
  DeadEnds dead_ends(int knight) const {
    std::array<int, 2> count = thin_;
    for (const auto offset : offsets()) {
      // The knight is a second way into its neighbours, so those with one exit are not dead ends.
      count[1 - colour_of(knight)] -= cells_[knight + offset] == 1 ? 1 : 0;
    }
    return {count[last_colour_], count[1 - last_colour_]};
  }
  int dead_ends_allowed() const { return must_return_ || has_end() ? 0 : 1; }

  Moves moves_from(int knight) const {
    unsigned free = 0;
    unsigned urgent = 0;  // neighbours that become dead ends unless they are next
    for (int move = 0; move < move_count; ++move) {
      const int state = cells_[target(knight, move)];
      free |= (state < taken ? 1U : 0U) << move;
      urgent |= (state == 1 ? 1U : 0U) << move;
    }
    // How many more dead ends of each colour the tour can take, if no urgent square is next.
    std::array<int, 2> room{-thin_[0], -thin_[1]};
    room[last_colour_] += dead_ends_allowed();
    const int next_room = room[1 - colour_of(knight)];
    if (room[colour_of(knight)] < 0 || next_room < -1) return {};
    if (must_return_ && free_moves(start_) == 0) return {};
    if (knight == end_) return {};
    return Moves{next_room >= 0 ? free : urgent};
  }

  // A flood marks the squares that it has reached. They are not free until they are unmarked, and
  // nothing may be occupied or vacated meanwhile.
  void mark(int cell) { cells_[cell] += marked; }
  void unmark(int cell) { cells_[cell] -= marked; }

 private:
  static constexpr int nowhere = 0;          // cell 0 is in the border
  static constexpr std::uint8_t taken = 32;  // added to a cell's exits
  static constexpr std::uint8_t marked = 64;

  std::vector<std::uint8_t> cells_;
  std::array<int, 2> thin_{};  // by colour: the empty squares with at most one exit
  int free_count_;
  bool must_return_;  // a chosen end takes the place of this
  int start_;
  int end_;
  int last_colour_;
};

// Marks every empty square that a knight on `cell` can reach, and returns how many there were.
int mark_reachable(FreeSquares& board, int cell);

}  // namespace knights
