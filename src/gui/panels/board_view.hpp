// The board, or the two of a race: clicking, hovering, zooming and panning. SDL paints it.
#pragma once

#include <optional>

#include "gui/widgets/ui.hpp"

namespace knights {

class BoardView {
 public:
  void draw(Ui& ui, Rect area);

 private:
  void draw_lane(Ui& ui, Rect area, const Lane& lane, const char* name);
  std::optional<Square> use_mouse(Ui& ui, const BoardLayout& layout, const Lane& lane, bool hovered,
                                  bool held);

  Size size_;  // that the camera belongs to
  Square cursor_;
  bool dragged_ = false;
};

// The arrows move a keyboard cursor over a board. Returns whether they did.
bool move_cursor(Ui& ui, Square& cursor);

}  // namespace knights
