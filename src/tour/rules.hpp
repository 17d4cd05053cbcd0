// The rules of the puzzle: which squares a tour visits, what a move is and where a tour may end.
// The searches and the window ask these functions. docs/architecture.md says how to add a rule.
#pragma once

#include <optional>
#include <string_view>

#include "tour/setup.hpp"

namespace knights {

constexpr bool is_knight_jump(Jump jump) {
  const auto spans = [](int distance, int length) {
    return distance == length || distance == -length;
  };
  return (spans(jump.rows, 1) && spans(jump.cols, 2)) ||
         (spans(jump.rows, 2) && spans(jump.cols, 1));
}

inline bool must_visit(const Setup& setup, Square square) { return setup.size.contains(square); }

// The number of squares that a tour visits.
inline int tour_length(const Setup& setup) { return setup.size.area(); }

// A closed tour must end one jump away from its home, which is its start. An open tour has none.
inline std::optional<Square> home_of(const Setup& setup) {
  return setup.closed ? std::optional(setup.start()) : std::nullopt;
}

// Whether a legal path of `length` squares that ends on `last` is a tour.
inline bool completes_tour(const Setup& setup, int length, Square last) {
  const std::optional<Square> home = home_of(setup);
  return length == tour_length(setup) && (!home || is_knight_jump(last - *home));
}

// What these rules call a tour.
inline std::string_view tour_noun(const Setup& setup) {
  return setup.closed ? "closed tour" : "tour";
}

// Whether both have the same board and rules. They may begin and search differently.
inline bool same_puzzle(const Setup& a, const Setup& b) {
  return a.size == b.size && a.closed == b.closed;
}

}  // namespace knights
