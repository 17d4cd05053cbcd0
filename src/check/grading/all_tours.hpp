// Judges a text that is meant to list every tour from one start.
#pragma once

#include <vector>

#include "check/finding.hpp"

namespace knights::reading {

// One finding for the whole list: its first fault, or that it is complete. `results` is not empty.
Finding judge_all_tours(std::vector<Finding> results, const Context& context);

}  // namespace knights::reading
