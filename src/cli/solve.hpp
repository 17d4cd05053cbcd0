// The part of the solve command that the ask command ends with.
#pragma once

#include "cli/command.hpp"

namespace knights {

enum class TourFormat : unsigned char { grid, moves, json };

Flag tour_format_flag();
// Throws InputError.
TourFormat tour_format(const Arguments& arguments);

Exit solve(const Options& options, TourFormat format, Console& console);

}  // namespace knights
