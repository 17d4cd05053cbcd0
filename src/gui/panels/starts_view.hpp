// A map of the board coloured by what brute force needs from each start. A click runs that start.
#pragma once

#include "gui/widgets/ui.hpp"

namespace knights {

class StartsView {
 public:
  void draw(Ui& ui, Rect room);

 private:
  Square cursor_;
};

}  // namespace knights
