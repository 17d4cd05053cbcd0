// Warnsdorff's rule as a policy: the free neighbours, those with the fewest onward moves first.
// It leaves out only moves that cannot end in a closed tour, so running out is still a proof.
#pragma once

#include <algorithm>
#include <array>

#include "search/policies/padded_board.hpp"

namespace knights {

class FewestOnward : public CountingBoard {
 public:
  explicit FewestOnward(const Setup& setup)
      : CountingBoard(setup),
        order_(setup.order),
        ties_(setup.ties),
        home_(home_of(setup)),
        twice_hub_(home_ ? Square{2 * home_->row, 2 * home_->col}
                         : Square{setup.size.rows - 1, setup.size.cols - 1}) {}

  Moves moves_from(int cell) const {
    const Square square = square_of(cell);
    std::array<Rank, move_count> ranks{};
    int count = 0;
    for (MoveSet moves = PaddedBoard::moves_from(cell); !moves.empty();) {
      const int move = moves.pop();
      const Square next = square + order_[move];
      if (home_ && cuts_way_home(next, *home_)) continue;
      ranks[count++] = {onward_moves(target(cell, move)), -remoteness(next), move};
    }
    Moves ranked;
    for (; count > 0; --count) {
      Rank& worst = *std::max_element(ranks.begin(), ranks.begin() + count);
      ranked.push_front(worst.move);
      worst = ranks[count - 1];
    }
    return ranked;
  }

 private:
  // The move with the least rank is tried first.
  struct Rank {
    int onward_moves;
    int nearness;
    int move;
    friend auto operator<=>(const Rank&, const Rank&) = default;
  };

  // Going far from the hub first leaves the squares around it for last.
  int remoteness(Square square) const {
    if (ties_ == Ties::order) return 0;
    const Jump away = Square{2 * square.row, 2 * square.col} - twice_hub_;
    return away.rows * away.rows + away.cols * away.cols;
  }

  // A closed tour ends beside the start, so one free square must stay there until the last move.
  bool cuts_way_home(Square next, Square home) const {
    const int taken = is_knight_jump(next - home) ? 1 : 0;
    return free_count() > 1 && onward_moves(cell_of(home)) == taken;
  }

  MoveOrder order_;
  Ties ties_;
  std::optional<Square> home_;
  // The hub is where the tour should end: the centre, or the start if the tour is closed.
  // Its coordinates are doubled, since the centre may lie between squares.
  Square twice_hub_;
};

}  // namespace knights
