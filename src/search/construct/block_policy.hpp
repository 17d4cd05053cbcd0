// The stepper's policy for one small block. It tries moves in Warnsdorff's order, and backtracks as
// soon as a neighbour has no exit, which narrow blocks need. It never skips a move of a tour.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "search/policies/padded_board.hpp"

namespace knights {

class BlockPolicy : public CountingBoard {
 public:
  explicit BlockPolicy(const Setup& setup) : CountingBoard(setup), leads_home_(cell_count()) {
    if (const auto home = home_of(setup)) {
      home_ = cell_of(*home);
      for (int move = 0; move < move_count; ++move) leads_home_[target(*home_, move)] = 1;
    }
  }

  std::size_t heap_bytes() const { return CountingBoard::heap_bytes() + leads_home_.size(); }

  Moves moves_from(int cell) const {
    if (home_ && onward_moves(*home_) == 0) return {};
    std::array<int, move_count> exits{};
    exits.fill(not_a_candidate);
    for (int move = 0; move < move_count; ++move) {
      const int next = target(cell, move);
      if (is_free(next)) exits[move] = onward_moves(next) + leads_home_[next];
    }
    const int fewest = std::ranges::min(exits);
    if (fewest == 0 && free_count() > 1) return {};
    // A closed tour enters and leaves every square, so a neighbour with one exit must be next.
    const int most = home_ && fewest == 1 ? 1 : move_count;
    Moves moves;
    for (int count = most; count >= fewest; --count) {
      for (int move = move_count - 1; move >= 0; --move) {
        if (exits[move] == count) moves.push_front(move);
      }
    }
    return moves;
  }

 private:
  static constexpr int not_a_candidate = move_count + 1;

  std::optional<int> home_;
  std::vector<std::uint8_t> leads_home_;  // 1 where a closed tour may end
};

}  // namespace knights
