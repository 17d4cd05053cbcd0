#include "tour/terrain.hpp"

#include <set>

#include "tour/board.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

// Every board that is under five wide is within this.
constexpr int largest_flooded_area = 4 * max_side;

std::vector<Square> open_squares(const Setup& setup) {
  std::vector<Square> squares;
  for (int index = 0; index < setup.size.area(); ++index) {
    const Square square = setup.size.square_at(index);
    if (must_visit(setup, square)) squares.push_back(square);
  }
  return squares;
}

// On a board five or more wide, only a blocked square can leave another with under two neighbours.
std::vector<Square> neighbours_of_blocked(const Setup& setup) {
  std::set<Square> squares;
  for (const Square blocked : setup.blocked) {
    for (const Jump jump : default_order) {
      if (must_visit(setup, blocked + jump)) squares.insert(blocked + jump);
    }
  }
  return {squares.begin(), squares.end()};
}

// It is empty if the squares are all in one piece.
std::vector<Square> smallest_piece(const Setup& setup, const std::vector<Square>& squares) {
  Board board(setup);
  std::vector<Square> smallest = squares;
  for (const Square first : squares) {
    if (!board.is_empty(first)) continue;
    std::vector<Square> piece{first};
    board.place(first, 1);
    for (std::size_t done = 0; done < piece.size(); ++done) {
      for (const Jump jump : default_order) {
        const Square next = piece[done] + jump;
        if (board.can_enter(next)) board.place(piece.emplace_back(next), 1);
      }
    }
    if (piece.size() <= smallest.size()) smallest = std::move(piece);
  }
  if (smallest.size() == squares.size()) smallest.clear();
  return smallest;
}

}  // namespace

Colours colours_of(const Setup& setup) {
  Colours colours{(setup.size.area() + 1) / 2, setup.size.area() / 2};
  for (const Square square : setup.blocked) --(is_dark(square) ? colours.dark : colours.light);
  return colours;
}

Terrain terrain_of(const Setup& setup) {
  const bool is_small = setup.size.area() <= largest_flooded_area;
  const std::vector<Square> squares = is_small ? open_squares(setup) : neighbours_of_blocked(setup);
  Terrain terrain;
  if (is_small) terrain.cut_off = smallest_piece(setup, squares);
  for (const Square square : squares) {
    const auto neighbours = std::ranges::count_if(
        default_order, [&](Jump jump) { return must_visit(setup, square + jump); });
    if (neighbours == 1) terrain.dead_ends.push_back(square);
    if (neighbours == 0 && !is_small) terrain.cut_off = {square};
  }
  return terrain;
}

}  // namespace knights
