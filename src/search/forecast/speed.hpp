// How fast this machine runs brute force, which turns a forecast of placements into a time.
#pragma once

#include <functional>

#include "search/search.hpp"

namespace knights {

// Seconds since any fixed moment. The caller supplies the clock, so that tests need no real one.
using Clock = std::function<double()>;

// Times the first few milliseconds of this very search, because the speed depends on the board.
double steps_per_second(const Setup& setup, Detail detail, const Clock& clock);

}  // namespace knights
