// The strategy's pseudocode with the present line lit, and the call stack under it.
#pragma once

#include "gui/widgets/ui.hpp"

namespace knights {

class CodeView {
 public:
  void draw(Ui& ui, Rect room);

 private:
  void draw_stack(Ui& ui, Rect room);

  int scrolled_ = 0;  // frames hidden above the first that is shown
};

}  // namespace knights
