// PNG encoding.
#pragma once

#include <string>

#include "render/shapes.hpp"

namespace knights {

// The bytes of the file.
std::string encode_png(const Image& image);

}  // namespace knights
