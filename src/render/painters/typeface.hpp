// The board's lettering, from the embedded fonts. Labels on the board are ASCII.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "render/painters/mask.hpp"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming): the name is stb's

namespace knights {

class Typeface {
 public:
  struct PlacedGlyph {
    char letter;
    Point at;  // on the baseline, on a whole pixel
  };

  Typeface();
  ~Typeface();
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  std::vector<PlacedGlyph> lay_out(const Label& label) const;
  static float baseline(const Label& label);
  Mask glyph(char letter, float size) const;

  // Centred on the point at which it is drawn.
  Mask knight(float size) const;
  // The same as SVG path data.
  std::string knight_outline(const Knight& knight) const;

 private:
  std::unique_ptr<stbtt_fontinfo> letters_;
  std::unique_ptr<stbtt_fontinfo> pieces_;
};

}  // namespace knights
