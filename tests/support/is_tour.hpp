// Judges a whole tour with code that shares nothing with any search.
#pragma once

#include "tour/setup.hpp"
#include "tour/verify.hpp"

namespace knights {

inline bool is_tour(Size size, std::span<const Square> path) {
  return std::ssize(path) == size.area() && !first_fault(size, path);
}

inline bool solves(const Setup& setup, std::span<const Square> path) {
  const auto is_on_path = [&](Square square) { return std::ranges::count(path, square) > 0; };
  return std::ssize(path) + std::ssize(setup.blocked) == setup.size.area() &&
         !first_fault(setup.size, path) && std::ranges::none_of(setup.blocked, is_on_path) &&
         std::ranges::equal(setup.opening, path.first(setup.opening.size())) &&
         (!setup.closed || is_closed(path)) && (!setup.end || setup.end == path.back());
}

}  // namespace knights
