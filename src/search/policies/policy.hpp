// What the stepper asks of a policy. A policy holds the board, and says which moves to try and in
// what order. The stepper is compiled once for each policy, so these calls cost nothing.
#pragma once

#include <concepts>
#include <cstddef>

#include "tour/setup.hpp"

namespace knights {

// A policy numbers the squares as it likes, and a square's number is its "cell". The stepper asks
// for moves_from(cell) just after occupy(cell), and vacates cells in reverse order. A policy prunes
// by leaving moves out.
template <class P>
concept Policy = std::copyable<P> && requires(P policy, int cell, typename P::Moves moves) {
  P{Setup{}};
  { P::backtracks } -> std::convertible_to<bool>;  // if not, a dead end stops the search
  { policy.cell_count() } -> std::same_as<int>;
  { policy.cell_of(Square{}) } -> std::same_as<int>;
  { policy.square_of(cell) } -> std::same_as<Square>;
  policy.occupy(cell);
  policy.vacate(cell);
  { policy.moves_from(cell) } -> std::same_as<typename P::Moves>;
  { moves.empty() } -> std::same_as<bool>;
  { policy.target(cell, moves.pop()) } -> std::same_as<int>;  // pop() gives the next move
  { policy.heap_bytes() } -> std::same_as<std::size_t>;
};

}  // namespace knights
