#include "search/construct/cover.hpp"

#include <algorithm>

#include "tour/rules.hpp"

namespace knights {

Cover::Cover(const Setup& setup)
    : PaddedGrid(setup),
      knight_(cell_of(setup.opening.back())),
      full_colour_(colour_of(cell_of(setup.start()) + tour_length(setup))),
      needed_(cell_count()),
      partners_(cell_count()),
      reached_from_(cell_count()) {
  for (int index = 0; index < setup.size.area(); ++index) {
    const Square square = setup.size.square_at(index);
    if (must_visit(setup, square)) needed_[cell_of(square)] = 2;
  }
  for (const Square square : setup.opening) needed_[cell_of(square)] = 0;
  needed_[knight_] = 1;
  if (const auto goal = goal_of(setup)) {
    goal_ = cell_of(*goal);
    needed_[goal_] = 1;
  }
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (has(cell)) cells_.push_back(cell);
  }
}

bool Cover::are_a_jump_apart(int a, int b) const {
  return std::ranges::find(offsets(), b - a) != offsets().end();
}

// The knight may not go to the goal while another square is empty.
bool Cover::can_link(int a, int b) const {
  const bool joins_ends = (a == knight_ && b == goal_) || (a == goal_ && b == knight_);
  return has(b) && !joins_ends && partners_[a][0] != b && partners_[a][1] != b;
}

void Cover::link(int a, int b) {
  *std::ranges::find(partners_[a], nobody) = b;
  *std::ranges::find(partners_[b], nobody) = a;
}

void Cover::unlink(int a, int b) {
  const auto without = [](Partners both, int cell) {
    return Partners{both[0] == cell ? both[1] : both[0], nobody};
  };
  partners_[a] = without(partners_[a], b);
  partners_[b] = without(partners_[b], a);
}

void Cover::swap_links(int a, int b, int c, int d) {
  unlink(a, b);
  unlink(c, d);
  link(a, c);
  link(b, d);
}

// The earliest cells come first, because they have the fewest chances left.
void Cover::link_greedily(int cell) {
  auto ascending = offsets();
  std::ranges::sort(ascending);
  for (const auto offset : ascending) {
    const int other = cell + static_cast<int>(offset);
    if (lacks_link(cell) && lacks_link(other) && can_link(cell, other)) link(cell, other);
  }
}

bool Cover::complete() {
  // No later step leaves a square with fewer links, so the one that ends a link short is never the
  // knight's.
  link_greedily(knight_);
  if (lacks_link(knight_)) return false;
  for (const int cell : cells_) link_greedily(cell);
  return std::ranges::all_of(cells_, [&](int cell) {
    while (colour_of(cell) == full_colour_ && lacks_link(cell)) {
      if (!add_link(cell, nobody, 0)) return false;
    }
    return true;
  });
}

void Cover::reroute(int cell, int partner, int turn) {
  if (colour_of(cell) != full_colour_) std::swap(cell, partner);
  if (partner == knight_) return;
  unlink(cell, partner);
  if (!add_link(cell, partner, turn)) link(cell, partner);
}

// Finds the nearest square that lacks a link, by steps that make a link and break one in turn.
// The first step does not go to `shunned`.
bool Cover::add_link(int from, int shunned, int turn) {
  std::vector<int> reached{from};
  reached_from_[from] = from;
  const auto reach = [&](int to, int by) {
    if (to == nobody || reached_from_[to] != nobody) return false;
    reached_from_[to] = by;
    reached.push_back(to);
    return true;
  };
  int found = nobody;
  for (std::size_t done = 0; done < reached.size() && found == nobody; ++done) {
    const int cell = reached[done];
    if (colour_of(cell) != full_colour_) {
      for (const int partner : partners_[cell]) reach(partner, cell);
      continue;
    }
    for (int move = 0; move < move_count; ++move) {
      const int next = target(cell, (move + turn) % move_count);
      const bool is_allowed = can_link(cell, next) && (cell != from || next != shunned);
      if (is_allowed && reach(next, cell) && lacks_link(next)) found = next;
    }
  }
  if (found != nobody) shift_links(from, found);
  for (const int cell : reached) reached_from_[cell] = nobody;
  return found != nobody;
}

void Cover::shift_links(int from, int to) {
  while (reached_from_[to] != from) {
    const int cell = reached_from_[to];
    unlink(cell, reached_from_[cell]);
    link(cell, to);
    to = reached_from_[cell];
  }
  link(from, to);
}

}  // namespace knights
