// Judges a path by the rules alone. It shares no logic with any search, so it can vouch for them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "tour/square.hpp"

namespace knights {

struct Fault {
  enum class Kind : unsigned char { off_board, repeated, not_a_knight_move };
  Kind kind;
  std::size_t index;  // of the first square that breaks a rule; the path before it is legal
};

std::optional<Fault> first_fault(Size size, std::span<const Square> path);

// Whether the last square is a knight's move from the first.
bool is_closed(std::span<const Square> path);

}  // namespace knights
