// Estimates, by sampling, how many placements brute force makes in branches before a given path.
#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <span>
#include <stop_token>
#include <vector>

#include "search/pruning/free_squares.hpp"
#include "tour/setup.hpp"

namespace knights {

class TreeSampler {
 public:
  // A larger board is sampled in a window of this many squares around each branch.
  static constexpr int max_window_area = 32 * 32;
  // Sampling stops here, well inside the range of a double.
  static constexpr double ceiling = 1e300;

  // Collects the branches that brute force finishes before it reaches the end of `path`, which
  // begins with the opening. With `and_below`, it adds the branches that continue `path`.
  TreeSampler(const Setup& setup, std::span<const Square> path, bool and_below,
              const std::stop_token& stop);

  bool has_branches() const { return !branches_.empty(); }
  // Whether the window is the whole board. If not, paths are missed and samples are too low.
  bool sees_everything() const { return sees_everything_; }

  // An unbiased estimate of the placements in those branches, from about `work` of them.
  // It is meaningless once `stop` is requested.
  double sample(int work, unsigned seed, const std::stop_token& stop) const;

 private:
  using Squares = std::bitset<max_window_area>;

  struct Position {
    Squares free;
    int knight;     // by Size::index_of in the window
    double weight;  // how many positions of the tree this one stands for
  };

  void add_branch(const FreeSquares& board, Size size, Square knight);
  unsigned moves_of(const Position& position) const;

  Size window_;
  bool sees_everything_;
  // Where each move leads. A move out of the window leads to its own square, which is never free.
  std::vector<std::array<int, move_count>> targets_;
  std::multimap<int, Position, std::greater<>> branches_;  // by their number of free squares
};

}  // namespace knights
