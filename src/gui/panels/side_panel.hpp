// The views beside the board, and the tabs that choose among them.
#pragma once

#include "gui/panels/code_view.hpp"
#include "gui/panels/starts_view.hpp"
#include "gui/panels/tree_view.hpp"

namespace knights {

class SidePanel {
 public:
  void draw(Ui& ui, Rect room);

 private:
  CodeView code_;
  TreeView tree_;
  StartsView starts_;
};

}  // namespace knights
