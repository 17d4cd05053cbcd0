#include "tour/existence.hpp"

#include <algorithm>

namespace knights {
namespace {

// The cases that only a search rules out, on a board of three rows and at least four columns.
bool is_searched_out(int cols, Square start, bool closed) {
  if (cols == 5 || cols == 6) return true;
  if (closed) return cols == 8;
  if (cols == 7) return start == Square{1, 3};
  return cols == 8 && (start == Square{1, 2} || start == Square{1, 5});
}

// For a board with no blocked square. Where this finds no obstacle, there is a tour.
std::optional<Obstacle> obstacle_on_plain(Size size, Colours colours, Square start, bool closed) {
  const int narrow = std::min(size.rows, size.cols);
  const int length = std::max(size.rows, size.cols);
  if (length == 1 && !closed) return std::nullopt;
  if (narrow < 3 || length == 3) return Obstacle::unreachable;
  if (!colours_allow_tour(colours, start, closed)) return Obstacle::colours;
  if ((narrow == 4 || length == 4) && (closed || !is_outer(size, start))) {
    return Obstacle::four_wide;
  }
  const Square lying = size.rows == 3 ? start : Square{start.col, start.row};
  if (narrow == 3 && is_searched_out(length, lying, closed)) return Obstacle::searched_out;
  if (narrow == 4 && length == 4) return Obstacle::searched_out;
  return std::nullopt;
}

}  // namespace

bool is_outer(Size size, Square square) {
  const int line = size.rows == 4 ? square.row : square.col;
  return line == 0 || line == 3;
}

bool colours_allow_tour(Colours colours, Square start, bool closed) {
  const int surplus = (colours.dark - colours.light) * (is_dark(start) ? 1 : -1);
  return surplus == 0 || (surplus == 1 && !closed);
}

Theory::Theory(const Setup& setup)
    : setup_(setup.with_opening(
          setup.opening.size() == 1 ? setup.opening : Path{setup.opening[0], setup.opening[1]})),
      colours_(colours_of(setup)),
      terrain_(is_variant(setup) ? terrain_of(setup) : Terrain{}) {}

Existence Theory::existence_from(Square start) const {
  if (obstacle_from(start)) return Existence::no;
  return is_variant(setup_) ? Existence::unknown : Existence::yes;
}

// The theory covers a start alone. Only a search can tell whether a longer opening leads to a tour.
Existence Theory::existence() const {
  const Existence from_start = existence_from(setup_.start());
  return from_start == Existence::yes && setup_.opening.size() > 1 ? Existence::unknown
                                                                   : from_start;
}

std::optional<Obstacle> Theory::obstacle_from(Square start) const {
  if (!can_start_on(setup_, start)) return Obstacle::no_start;
  if (!setup_.blocked.empty()) return obstacle_in_variant(start);
  const auto plain = [&](Square from) {
    return obstacle_on_plain(setup_.size, colours_, from, setup_.closed);
  };
  if (!setup_.end || plain(start)) return plain(start);
  // Backwards, a tour to the end is a tour from it.
  const auto obstacle = obstacle_in_variant(start);
  return obstacle ? obstacle : plain(*setup_.end);
}

std::optional<Obstacle> Theory::obstacle_in_variant(Square start) const {
  const std::optional<Square> end = setup_.end;
  if (!terrain_.cut_off.empty()) return Obstacle::cut_off;
  if (!colours_allow_tour(colours_, start, setup_.closed)) return Obstacle::colours;
  if (end && setup_.closed && !is_knight_jump(*end - start)) return Obstacle::cannot_close;
  if (end && !has_last_colour(*end, start)) return Obstacle::end_colour;
  if (terrain_.dead_ends.empty() || tour_length(setup_) <= 2) return std::nullopt;
  const std::vector<Square> last = dead_ends_besides(start);
  const bool can_be_last = last.empty() || (last.size() == 1 && has_last_colour(last[0], start) &&
                                            end.value_or(last[0]) == last[0]);
  return can_be_last && !setup_.closed ? std::nullopt : std::optional(Obstacle::dead_ends);
}

std::vector<Square> Theory::dead_ends_besides(Square start) const {
  std::vector<Square> others;
  for (const Square square : terrain_.dead_ends) {
    if (square != start) others.push_back(square);
    if (others.size() == 2) break;
  }
  return others;
}

bool Theory::has_last_colour(Square square, Square start) const {
  return (is_dark(square) == is_dark(start)) == (tour_length(setup_) % 2 == 1);
}

std::vector<Square> Theory::blamed_squares() const {
  if (obstacle() == Obstacle::cut_off) return terrain_.cut_off;
  if (obstacle() != Obstacle::dead_ends) return {};
  return setup_.closed ? std::vector{terrain_.dead_ends.front()}
                       : dead_ends_besides(setup_.start());
}

}  // namespace knights
