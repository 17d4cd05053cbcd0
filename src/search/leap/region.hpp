// The part of the board that a branch of the search can still reach, as a graph.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "tour/setup.hpp"

namespace knights {

struct Region {
  static constexpr int most_squares = 128;
  using Squares = std::bitset<most_squares>;

  // Square 0 is the knight's.
  std::vector<std::vector<int>> neighbours;

  int size() const { return static_cast<int>(neighbours.size()); }
};

// The knight stands at the end of `path`. It is nothing if the region is too large.
std::optional<Region> region_beyond(const Setup& setup, std::span<const Square> path);

// An order of the squares that keeps few on the frontier: those that have been taken, and have a
// neighbour that has not. A wider `beam` takes longer and finds better orders.
std::vector<int> sweeping_order(const Region& region, int beam);

}  // namespace knights
