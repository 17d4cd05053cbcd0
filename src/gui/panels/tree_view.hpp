// The search tree: whole if it is small, or else the present path with each failed subtree folded
// to its size. Clicking a node goes to the moment at which it was placed.
#pragma once

#include <vector>

#include "app/explain/tree.hpp"
#include "gui/widgets/ui.hpp"

namespace knights {

class TreeView {
 public:
  void draw(Ui& ui, Rect room);

 private:
  void draw_whole(Ui& ui, Rect room) const;
  void draw_folded(Ui& ui, Rect room);

  std::vector<TreeNode> whole_;
  std::uint64_t restarts_ = 0;  // of the search that whole_ belongs to
  bool prefers_folded_ = false;
  int scrolled_ = 0;  // levels hidden below the last that is shown
};

}  // namespace knights
