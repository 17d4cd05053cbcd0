// Judges a whole tour with code that shares nothing with any search.
#pragma once

#include "tour/verify.hpp"

namespace knights {

inline bool is_tour(Size size, std::span<const Square> path) {
  return std::ssize(path) == size.area() && !first_fault(size, path);
}

}  // namespace knights
