// The card above the board that says what is happening.
#pragma once

#include "app/explain/narration.hpp"
#include "gui/widgets/ui.hpp"

namespace knights {

class StatusCard {
 public:
  // It only grows while a search runs, so that changing words never shake the board.
  float height(const Ui& ui, const Narration& whole, float width);
  static void draw(Ui& ui, const Narration& whole, Rect rect);

 private:
  float height_ = 0;
  float width_ = 0;
  float unit_ = 0;
  std::uint64_t restarts_ = 0;
};

}  // namespace knights
