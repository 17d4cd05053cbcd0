#include "tour/verify.hpp"

#include <cstdint>
#include <vector>

namespace knights {
namespace {

// The squared distance is 5 only for 1 + 4, which is one square one way and two the other.
bool a_move_apart(Square a, Square b) {
  const std::int64_t rows = a.row - b.row;
  const std::int64_t cols = a.col - b.col;
  return rows * rows + cols * cols == 5;
}

}  // namespace

std::optional<Fault> first_fault(Size size, std::span<const Square> path) {
  std::vector<bool> seen(size.area());
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!size.contains(path[i])) return Fault{Fault::Kind::off_board, i};
    if (seen[size.index_of(path[i])]) return Fault{Fault::Kind::repeated, i};
    if (i > 0 && !a_move_apart(path[i - 1], path[i])) {
      return Fault{Fault::Kind::not_a_knight_move, i};
    }
    seen[size.index_of(path[i])] = true;
  }
  return std::nullopt;
}

bool is_closed(std::span<const Square> path) {
  return !path.empty() && a_move_apart(path.front(), path.back());
}

}  // namespace knights
