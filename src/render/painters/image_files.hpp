// Turns scenes into image files. None of this needs a display or a graphics driver.
#pragma once

#include <memory>
#include <ostream>

#include "render/shapes.hpp"

struct GifFileType;

namespace knights {

Image paint_image(const Scene& scene, int width, int height, Colour background);
// Returns the bytes of the file.
std::string encode_png(const Image& image);
void write_svg(std::ostream& out, const Scene& scene, int width, int height, Colour background);

// Writes a looping GIF a frame at a time. Each frame stores only what differs from the last.
// A failure to write is left in the stream's state, where the stream's owner looks for it.
class GifWriter {
 public:
  GifWriter(std::ostream& out, int width, int height);

  void add(const Image& frame, int centiseconds);

 private:
  struct Close {
    void operator()(GifFileType* file) const;
  };
  void check(int result);

  std::ostream& out_;
  std::unique_ptr<GifFileType, Close> file_;
  Image previous_;
};

}  // namespace knights
