// The lettering of the board and the views, from the embedded fonts, at any size.
#pragma once

#include <stb_truetype.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "render/painters/masks.hpp"

namespace knights {

class Typeface {
 public:
  struct Letter {
    char32_t code;
    Face face;  // another one stands in where the label's own lacks the letter
  };
  struct PlacedLetter {
    Letter letter;
    Point at;  // on the baseline, on a whole pixel
  };

  Typeface();

  // Whether any of the fonts has it.
  bool has(char32_t code) const;
  float width_of(std::string_view text, Face face, float size) const;
  std::vector<PlacedLetter> lay_out(const Label& label) const;
  static float baseline(const Label& label);
  Mask glyph(Letter letter, float size) const;

  // Centred on the point at which it is drawn.
  Mask knight(float size) const;
  // The same as SVG path data.
  std::string knight_outline(const Knight& knight) const;

 private:
  static constexpr char32_t ascii = 128;

  const stbtt_fontinfo& font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
  bool has(Letter letter) const;
  Letter letter_for(char32_t code, Face face) const;
  float look_up_advance(Letter letter) const;
  float advance(Letter letter, float size) const;

  std::array<stbtt_fontinfo, 3> fonts_;
  std::array<std::array<float, ascii>, 3> ascii_advances_{};  // in ems; a font is slow to search
};

// It never changes, so every thread may use it.
const Typeface& typeface();

}  // namespace knights
