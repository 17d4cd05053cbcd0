// A tour printed as a board of move numbers, once its labels and borders are gone.
#pragma once

#include <vector>

#include "check/finding.hpp"

namespace knights::reading {

struct Grid {
  Size size;
  std::vector<int> cells;                 // as printed, the top line first; negative is empty
  std::optional<Origin> labelled_origin;  // where the row labels put the first row
};

// Whether the cells are mostly different numbers that the board has room for.
bool looks_like_moves(const std::vector<int>& cells, StopCheck& check_stop);

Finding judge_grid(const Grid& grid, const Context& context);

}  // namespace knights::reading
