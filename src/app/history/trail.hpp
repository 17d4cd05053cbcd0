// A search's path in the two forms that drawing needs: square by move, and move by square.
// It follows the search by its changes alone, so its cost does not grow with the board.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "search/search.hpp"
#include "tour/board.hpp"

namespace knights {

class Trail {
 public:
  explicit Trail(const Setup& setup) : board_(setup) { indices_.reserve(setup.size.area()); }

  // Updates the trail to match `search`, which must be the same search as before, at any step.
  void follow(const Search& search);

  const Board& board() const { return board_; }
  int depth() const { return static_cast<int>(indices_.size()); }
  // Moves count from 1.
  Square square_of(int move) const { return board_.size().square_at(indices_[move - 1]); }
  Square tip() const { return square_of(depth()); }
  Path first_moves(int count) const;

  // The least depth to which the trail shrank since the last call, or nothing if it never shrank.
  std::optional<int> take_retreat() { return std::exchange(retreat_, std::nullopt); }

 private:
  Board board_;
  std::vector<int> indices_;
  int settled_ = 0;
  std::optional<int> retreat_;
};

}  // namespace knights
