// The counters, and the last few attempts to compare them with.
#pragma once

#include "app/explain/narration.hpp"
#include "gui/widgets/ui.hpp"

namespace knights {

// The one number that matters, cut from the top of `room`.
void draw_main_counter(Ui& ui, Rect& room, Align align);

float statistics_height(const Ui& ui);
void draw_statistics(Ui& ui, Rect room, const Narration& narration);

}  // namespace knights
