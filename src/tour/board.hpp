// The board as a student writes it: a grid of move numbers, counted from 1, with 0 for empty.
#pragma once

#include <iosfwd>
#include <span>
#include <vector>

#include "tour/setup.hpp"

namespace knights {

class Board {
 public:
  static constexpr int blocked = -1;  // the number on a square that is taken off the board

  explicit Board(Size size) : size_(size), numbers_(size.area()) {}
  explicit Board(const Setup& setup, std::span<const Square> path = {}) : Board(setup.size, path) {
    for (const Square square : setup.blocked) place(square, blocked);
  }
  Board(Size size, std::span<const Square> path) : Board(size) {
    int number = 0;
    for (const Square square : path) place(square, ++number);
  }

  const std::vector<int>& numbers() const { return numbers_; }  // by Size::index_of
  Size size() const { return size_; }
  int rows() const { return size_.rows; }
  int cols() const { return size_.cols; }
  bool contains(Square square) const { return size_.contains(square); }

  int number_at(Square square) const { return numbers_[size_.index_of(square)]; }
  bool is_empty(Square square) const { return number_at(square) == 0; }
  bool can_enter(Square square) const { return contains(square) && is_empty(square); }

  void place(Square square, int number) { numbers_[size_.index_of(square)] = number; }
  void unplace(Square square) { place(square, 0); }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  Size size_;
  std::vector<int> numbers_;
};

// Move numbers, right-aligned to the largest, with one space between cells. Empty squares are 0,
// and blocked ones are #.
void print_grid(std::ostream& out, Size size, std::span<const int> numbers, Origin origin);
inline void print_grid(std::ostream& out, const Board& board, Origin origin) {
  print_grid(out, board.size(), board.numbers(), origin);
}

// A line per move: "1: (0,0)".
void print_moves(std::ostream& out, std::span<const Square> path, Base base = Base::zero);

}  // namespace knights
