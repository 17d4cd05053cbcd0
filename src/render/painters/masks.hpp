// Shapes and letters as masks, which say how much of each pixel they cover. The window and the
// image files use the same masks, so they look the same.
#pragma once

#include <stb_truetype.h>

#include <cstdint>
#include <string>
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

// The board's lettering, from the embedded fonts. Labels on the board are ASCII.
class Typeface {
 public:
  struct PlacedGlyph {
    char letter;
    Point at;  // on the baseline, on a whole pixel
  };

  Typeface();

  std::vector<PlacedGlyph> lay_out(const Label& label) const;
  static float baseline(const Label& label);
  Mask glyph(char letter, float size) const;

  // Centred on the point at which it is drawn.
  Mask knight(float size) const;
  // The same as SVG path data.
  std::string knight_outline(const Knight& knight) const;

 private:
  stbtt_fontinfo letters_;
  stbtt_fontinfo pieces_;
};

}  // namespace knights
