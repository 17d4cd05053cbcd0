// Shapes as anti-aliased coverage, made once here so that the window and the image files agree.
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

// Boxes sit on whole pixels, so one mask serves every box of the same size.
Rect snapped(Rect rect);

// Drawn at the top left corner of snapped(box.rect).
Mask mask_of(const Box& box);

}  // namespace knights
