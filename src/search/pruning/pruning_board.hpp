// The policy of `prune`: brute force's moves in the same order, or none if the position is
// hopeless. No test rejects a position that has a tour, so both find the same tour first.
#pragma once

#include <optional>

#include "search/pruning/link_graph.hpp"

namespace knights {

// The tests on links read the whole board at every step, so larger boards go without them.
inline constexpr int max_linked_area = 32 * 32;

class PruningBoard : public FreeSquares {
 public:
  explicit PruningBoard(const Setup& setup);

  // Tests the position, cheapest test first. The whole opening must already be on the board.
  std::optional<Flaw> find_flaw(int knight);

  Moves moves_from(int knight) { return find_flaw(knight) ? Moves{} : Moves{free_moves(knight)}; }

  std::size_t heap_bytes() const {
    return FreeSquares::heap_bytes() + (links_ ? links_->heap_bytes() : 0);
  }

 private:
  // A flood stops at this many squares, so that a step stays local on any board.
  static constexpr int flood_limit = 512;

  bool splits_board(int knight);

  bool colours_fit_;
  bool can_close_;  // false only if a closed tour's chosen end is not beside its start
  bool split_by_opening_;
  std::optional<LinkGraph> links_;
};

}  // namespace knights
