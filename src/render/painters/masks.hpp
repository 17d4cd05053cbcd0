// Shapes as masks, which say how much of each pixel they cover. The window and the
// image files use the same masks, so they look the same.
#pragma once

#include <cstdint>
#include <vector>

#include "render/shapes.hpp"

namespace knights {

struct Mask {
  int left = 0;  // from the point at which it is drawn
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

// Drawn at the top left corner of snapped(box.rect).
Mask mask_of(const Box& box);
// Drawn at its centre.
Mask mask_of(const Diamond& diamond);

}  // namespace knights
