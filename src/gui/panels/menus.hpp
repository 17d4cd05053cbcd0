// The menu bar, its menus, and the page of all keys. They are made from the table of commands.
#pragma once

#include "gui/widgets/ui.hpp"

namespace knights {

// With `has_drawers`, the window is too small for both side panels, so the bar offers them.
void draw_menu_bar(Ui& ui, Rect bar, bool has_drawers);

void draw_keys_page(Ui& ui);

}  // namespace knights
