// Dear ImGui's widgets, each placed in a rectangle and given this program's look. A control can be
// clicked, or reached with Tab and pressed with Enter. A `name` must be unique in its panel.
#pragma once

#include <functional>

#include "gui/widgets/ui.hpp"

namespace knights {

struct Interaction {
  bool pressed = false;  // by a click or by Enter
  bool hovered = false;
  bool held = false;
  bool focused = false;
};

// Lets the keyboard and the tests reach the ImGui item that was just drawn.
Interaction add_to_focus(Ui& ui, const std::string& name, bool clicked);

// A control with no look of its own, to lay over a chart.
Interaction hit_area(Ui& ui, const std::string& name, Rect rect);
// A button without a label, for the caller to write on. It is `colour` unless it is hovered.
Interaction blank_button(Ui& ui, const std::string& name, Rect rect, Colour colour, Colour hovered);
// `name` is needed where the label changes or repeats.
bool button(Ui& ui, Rect rect, std::string_view label, bool chosen = false,
            std::string_view name = {});
bool link(Ui& ui, Rect rect, const std::string& label, Align align = Align::left);
bool checkbox(Ui& ui, Rect rect, const std::string& label, bool checked);
// `position` runs from 0 to 1, and is changed while the slider is held.
Interaction slider(Ui& ui, const std::string& name, Rect rect, float& position);
void progress_bar(Ui& ui, Rect rect, double fraction);
// A section's title, which is cut from the top of `room`.
void caption(Ui& ui, Rect& room, std::string_view title);

// Edits `text` in place, and returns whether Enter was pressed in it.
bool text_box(Ui& ui, const std::string& name, Rect rect, std::string& text, Align align,
              const char* hint = "");
// Shows `value`. Once the user has finished typing something else, it returns that.
std::optional<std::string> field(Ui& ui, const std::string& name, Rect rect,
                                 const std::string& value, const char* hint = "");

// Gives `draw` endless room to cut from the top of, and scrolls if it takes more than `rect` has.
void scrolling(Ui& ui, const char* name, Rect rect, const std::function<void(Rect&)>& draw);
// Lets a finger drag the present ImGui window up and down, which ImGui does not do itself.
void scroll_by_finger(const Ui& ui);
// Scrolls a list of moves that is too long to lay out. `scrolled` counts the rows hidden at the end
// that has the latest move, and the result is that count after the wheel, a finger and the arrows.
int scrolled_by_user(Ui& ui, int scrolled, int most, Rect rect, bool focused, bool latest_at_top);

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
