// Paints a scene into pixels with no display or graphics driver, for PNG and GIF files.
#pragma once

#include "render/shapes.hpp"

namespace knights {

Image paint_image(const Scene& scene, int width, int height, Colour background);

}  // namespace knights
