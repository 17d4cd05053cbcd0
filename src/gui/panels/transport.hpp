// The card under the board: the timeline, the buttons that move the playhead, and the speed.
#pragma once

#include "gui/widgets/ui.hpp"

namespace knights {

float transport_height(const Ui& ui, float width);
void draw_transport(Ui& ui, Rect rect);

}  // namespace knights
