// Writes a looping GIF a frame at a time. Each frame stores only what differs from the last.
#pragma once

#include <iosfwd>
#include <memory>

#include "render/shapes.hpp"

struct GifFileType;

namespace knights {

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
