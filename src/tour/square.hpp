// Squares, jumps and board sizes, which every other file builds on. Rows and columns count from 0.
#pragma once

#include <compare>
#include <vector>

namespace knights {

struct Jump {
  int rows = 0;
  int cols = 0;
  friend constexpr bool operator==(Jump, Jump) = default;
};

struct Square {
  int row = 0;
  int col = 0;
  friend constexpr auto operator<=>(Square, Square) = default;
};

using Path = std::vector<Square>;

constexpr Square operator+(Square from, Jump by) {
  return {from.row + by.rows, from.col + by.cols};
}
constexpr Jump operator-(Square to, Square from) { return {to.row - from.row, to.col - from.col}; }

// As in chess, a1 is dark.
constexpr bool is_dark(Square square) { return (square.row + square.col) % 2 == 0; }

inline constexpr int max_side = 4096;

struct Size {
  int rows = 8;
  int cols = 8;

  constexpr int area() const { return rows * cols; }
  constexpr bool contains(Square square) const {
    return square.row >= 0 && square.row < rows && square.col >= 0 && square.col < cols;
  }
  // Squares are indexed row by row, from 0 to area() - 1.
  constexpr int index_of(Square square) const { return square.row * cols + square.col; }
  constexpr Square square_at(int index) const { return {index / cols, index % cols}; }
  // Where a square lies when the rows are counted from the other edge.
  constexpr Square upside_down(Square square) const { return {rows - 1 - square.row, square.col}; }
  friend constexpr bool operator==(Size, Size) = default;
};

// Where row 0 is drawn and printed.
enum class Origin : unsigned char { bottom, top };

// The number of the first row and column in what is typed and shown. A Square counts from 0.
enum class Base : unsigned char { zero, one };

constexpr int first_index(Base base) { return base == Base::one ? 1 : 0; }
constexpr Square as_shown(Square square, Base base) {
  return square + Jump{first_index(base), first_index(base)};
}
constexpr Square as_meant(Square typed, Base base) {
  return typed + Jump{-first_index(base), -first_index(base)};
}

// Whether a square is called b1, (0,1) or (1,2).
enum class Naming : unsigned char { chess, numbers, numbers_from_one };

constexpr Base base_of(Naming naming) {
  return naming == Naming::numbers_from_one ? Base::one : Base::zero;
}

// The alphabet runs out on a wide board.
constexpr Naming naming_on(Size size, Naming wanted, Base base) {
  if (wanted == Naming::chess && size.cols <= 26) return wanted;
  return base == Base::one ? Naming::numbers_from_one : Naming::numbers;
}

}  // namespace knights
