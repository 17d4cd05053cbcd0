// An assertion for fuzz targets, which holds in every build type.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "text/input_error.hpp"

namespace knights {

inline void require(bool holds, const char* invariant) {
  if (holds) return;
  std::fprintf(stderr, "broken invariant: %s\n", invariant);
  std::abort();
}

inline void require_one_line(std::string_view message) {
  require(!message.empty() && printable(message) == message, "a message is one printable line");
}

}  // namespace knights
