#include "tour/existence.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tour/number_text.hpp"

namespace knights {
namespace {

// The cases that only a search rules out, on a board of three rows and at least four columns.
bool is_searched_out(int cols, Square start, bool closed) {
  if (cols == 5 || cols == 6) return true;
  if (closed) return cols == 8;
  if (cols == 7) return start == Square{1, 3};
  return cols == 8 && (start == Square{1, 2} || start == Square{1, 5});
}

std::optional<Obstacle> obstacle_from(const Setup& setup, Square start) {
  const Size size = setup.size;
  const bool closed = setup.closed;
  const int narrow = std::min(size.rows, size.cols);
  const int length = std::max(size.rows, size.cols);
  if (length == 1 && !closed) return std::nullopt;
  if (narrow < 3 || length == 3) return Obstacle::unreachable;
  if (!colours_allow_tour(setup, start)) return Obstacle::colours;
  if ((narrow == 4 || length == 4) && (closed || !is_outer(size, start))) {
    return Obstacle::four_wide;
  }
  const Square lying = size.rows == 3 ? start : Square{start.col, start.row};
  if (narrow == 3 && is_searched_out(length, lying, closed)) return Obstacle::searched_out;
  if (narrow == 4 && length == 4) return Obstacle::searched_out;
  return std::nullopt;
}

std::string unreachable_words(Size size) {
  const int narrow = std::min(size.rows, size.cols);
  if (size.area() == 1) return "A closed tour must jump back to its start, and 1x1 has no jumps.";
  if (narrow == 3) return "No jump leads into or out of the centre of a 3x3 board.";
  if (narrow == 1 || size.area() == 4) return "A knight cannot move at all on a board this narrow.";
  return fmt::format(
      "On a board two wide every jump goes two {0}s along, so the knight never reaches the {0} "
      "next to its own.",
      size.rows == 2 ? "column" : "row");
}

std::string colour_words(Size size, bool closed) {
  return fmt::format(
      "Every jump changes colour, and there are {} dark squares against {} light. {}",
      with_commas(size.area() / 2 + 1), with_commas(size.area() / 2),
      closed ? "A closed tour would need as many of each."
             : "A tour must start on dark, and this start is light.");
}

std::string four_wide_words(Size size, bool closed) {
  return fmt::format(
      "From the two outer {}s every jump lands on an inner one, so {} would have to alternate "
      "inner and outer. Colours alternate too, so all outer squares would be one colour, and they "
      "are not.",
      size.rows == 4 ? "row" : "column", closed ? "a closed tour" : "a tour from an inner square");
}

}  // namespace

bool is_outer(Size size, Square square) {
  const int line = size.rows == 4 ? square.row : square.col;
  return line == 0 || line == 3;
}

bool colours_allow_tour(const Setup& setup, Square start) {
  return tour_length(setup) % 2 == 0 || (!setup.closed && is_dark(start));
}

Existence existence_from(const Setup& setup, Square start) {
  return obstacle_from(setup, start) ? Existence::no : Existence::yes;
}

// The theory covers a start alone. Only a search can tell whether a longer opening leads to a tour.
Existence existence(const Setup& setup) {
  const Existence from_start = existence_from(setup, setup.start());
  return from_start == Existence::yes && setup.opening.size() > 1 ? Existence::unknown : from_start;
}

std::optional<Obstacle> obstacle_to_tour(const Setup& setup) {
  return obstacle_from(setup, setup.start());
}

std::optional<std::string> why_no_tour(const Setup& setup) {
  const auto obstacle = obstacle_to_tour(setup);
  if (!obstacle) return std::nullopt;
  switch (*obstacle) {
    case Obstacle::unreachable: return unreachable_words(setup.size);
    case Obstacle::colours: return colour_words(setup.size, setup.closed);
    case Obstacle::four_wide: return four_wide_words(setup.size, setup.closed);
    case Obstacle::searched_out: break;
  }
  return fmt::format(
      "The board is too cramped: trying every path from this square {}.",
      setup.closed ? "finds none that covers it and returns" : "finds none that covers it");
}

}  // namespace knights
