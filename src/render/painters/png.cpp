#include "render/painters/png.hpp"

#include <stb_image_write.h>

#include <new>

namespace knights {

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, sizeof(Colour),
                             image.pixels.data(), 0) == 0) {
    throw std::bad_alloc();  // the only way in which it fails
  }
  return bytes;
}

}  // namespace knights
