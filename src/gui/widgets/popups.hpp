// Dear ImGui's windows, popups and tooltips, given this program's look.
#pragma once

#include <functional>

#include "gui/widgets/ui.hpp"

namespace knights {

// The window that all the panels are drawn in. It lies under everything else.
void main_window(Ui& ui, const std::function<void()>& draw);
// A card with a coloured rim, which lies over the panels and leaves them usable.
void floating_card(Ui& ui, Rect rect, Colour rim, const std::function<void()>& draw);
// A dialog, which takes the mouse and the keyboard. Call this in every pass, whether or not the
// dialog is `wanted`. Esc or a click outside sets the window's dialog to none.
void modal(Ui& ui, const char* name, bool wanted, Rect rect, const std::function<void()>& draw);
void tooltip(const Ui& ui, std::string_view words);

// Call this last in a menu or a dialog. Up and Down then move the focus, and Esc returns true.
bool take_popup_keys(Ui& ui);

}  // namespace knights
