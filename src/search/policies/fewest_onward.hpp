// Warnsdorff's rule as a policy: the free neighbours, those with the fewest onward moves first.
// It leaves out only moves that cannot end where the tour must, so running out is still a proof.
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
        goal_(goal_of(setup)),
        must_enter_goal_(setup.end.has_value()),
        twice_hub_(goal_ ? Square{2 * goal_->row, 2 * goal_->col}
                         : Square{setup.size.rows - 1, setup.size.cols - 1}) {}

  Moves moves_from(int cell) const {
    const Square square = square_of(cell);
    std::array<Rank, move_count> ranks{};
    int count = 0;
    for (MoveSet moves = PaddedBoard::moves_from(cell); !moves.empty();) {
      const int move = moves.pop();
      const Square next = square + order_[move];
      if (goal_ && cuts_way_to(*goal_, next)) continue;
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

  // The goal comes last, so one free square must stay beside it until then.
  bool cuts_way_to(Square goal, Square next) const {
    const int before_goal = free_count() - (must_enter_goal_ ? 1 : 0);
    if (next == goal) return before_goal > 0;
    const int taken = is_knight_jump(next - goal) ? 1 : 0;
    return before_goal > 1 && onward_moves(cell_of(goal)) == taken;
  }

  MoveOrder order_;
  Ties ties_;
  std::optional<Square> goal_;
  bool must_enter_goal_;
  // The hub is where the tour should end: the goal, or else the centre.
  // Its coordinates are doubled, since the centre may lie between squares.
  Square twice_hub_;
};

}  // namespace knights
