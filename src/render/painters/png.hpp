// PNG encoding.
#pragma once

#include <string>

#include "render/shapes.hpp"

namespace knights {

// Returns the bytes of a PNG file of the image.
std::string encode_png(const Image& image);

}  // namespace knights
