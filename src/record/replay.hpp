// Goes through a program's steps with the path that they make, whether or not they keep the rules.
#pragma once

#include <span>
#include <utility>

#include "search/script.hpp"

namespace knights {

// Gives `use` the index of each placement, and the path that ends in it. Returns the last path.
template <class Use>
Path replay(std::span<const ScriptStep> steps, Use use) {
  Path path;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (steps[at].is_back()) {
      path.pop_back();
    } else {
      path.push_back(steps[at].square);
      use(at, std::as_const(path));
    }
  }
  return path;
}

}  // namespace knights
