// Dear ImGui's controls, each placed in a rectangle and given this program's look. Each can be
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
// For a list with too many rows to lay out: how many to skip at the knight's end, after the wheel
// or the arrows have had their effect.
int scrolled_by_user(Ui& ui, int scrolled, int most, Rect rect, bool focused, bool knight_at_top);

}  // namespace knights
