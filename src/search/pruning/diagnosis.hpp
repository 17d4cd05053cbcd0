// Why a path can no longer become a tour, in words and squares. Both functions take a legal partial
// path, and time linear in the area.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tour/setup.hpp"

namespace knights {

struct Diagnosis {
  std::string text;             // a short clause: "a1 has no way in"
  std::vector<Square> squares;  // to mark on the board
};

// Applies the tests of `prune` to the position after `path`, which replaces the setup's opening. An
// empty result means that no test fails; it does not prove that there is a tour.
std::optional<Diagnosis> diagnose(const Setup& setup, std::span<const Square> path,
                                  Naming naming = Naming::chess);

// The empty squares that the knight can no longer reach.
std::vector<Square> find_stranded(const Setup& setup, std::span<const Square> path);

}  // namespace knights
