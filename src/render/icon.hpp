// The program's icon, for the title bar.
#pragma once

#include "render/painters/raster_painter.hpp"
#include "render/palette.hpp"

namespace knights {

inline Image icon_image(int side) {
  const Palette& palette = palette_for(Theme::dark);
  const Rect whole{0, 0, to_float(side), to_float(side)};
  const Scene scene{{whole,
                     {Box{whole.inset(whole.w / 16), palette.warm, whole.w},
                      Knight{whole.centre(), palette.on_colour, whole.w * 0.58F}}}};
  return paint_image(scene, side, side, palette.card);
}

}  // namespace knights
