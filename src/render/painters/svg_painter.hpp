// Writes a scene as a self-contained SVG document. Numbers stay text, so slides can restyle them.
#pragma once

#include <iosfwd>

#include "render/shapes.hpp"

namespace knights {

void write_svg(std::ostream& out, const Scene& scene, int width, int height, Colour background);

}  // namespace knights
