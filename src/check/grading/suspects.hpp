// Which of the classic mistakes could have left a wrong board. The program's move order is not
// known, so each mistake is recognised by the shape that it leaves under any order.
#pragma once

#include <optional>
#include <vector>

#include "search/bugs/bug.hpp"

namespace knights::reading {

// Best first. In `array`, moves count from 1, and an empty square is 0.
std::vector<Bug> suspects_for(const Board& array, std::optional<Square> start);

// The mistakes that make a program miss a tour.
inline constexpr std::array suspects_for_false_claim{Bug::no_undo, Bug::first_move_only,
                                                     Bug::result_ignored, Bug::edge_bound};

}  // namespace knights::reading
