#include "render/typeface.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <stdexcept>

#include "platform/embedded.hpp"
#include "text/utf8.hpp"

namespace knights {
namespace {

constexpr int knight_code = 0x265E;
constexpr float digit_height = 0.71F;  // of Roboto's em

stbtt_fontinfo open_font(std::string_view file) {
  stbtt_fontinfo font{};
  if (stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0) == 0) {
    throw std::runtime_error("a font built into the program is damaged; build it again");
  }
  return font;
}

Mask rasterised(const stbtt_fontinfo& font, int code, float scale) {
  Mask mask;
  int right = 0;
  int bottom = 0;
  stbtt_GetCodepointBitmapBox(&font, code, scale, scale, &mask.left, &mask.top, &right, &bottom);
  mask.width = right - mask.left;
  mask.height = bottom - mask.top;
  mask.coverage.resize(static_cast<std::size_t>(mask.width) * mask.height);
  stbtt_MakeCodepointBitmap(&font, mask.coverage.data(), mask.width, mask.height, mask.width, scale,
                            scale, code);
  return mask;
}

// In font units, with y upwards.
Rect knight_bounds(const stbtt_fontinfo& font) {
  int left = 0;
  int low = 0;
  int right = 0;
  int high = 0;
  stbtt_GetCodepointBox(&font, knight_code, &left, &low, &right, &high);
  return {to_float(left), to_float(low), to_float(right - left), to_float(high - low)};
}

}  // namespace

const Typeface& typeface() {
  static const Typeface shared;
  return shared;
}

Typeface::Typeface()
    : fonts_{open_font(embedded::medium_font()), open_font(embedded::regular_font()),
             open_font(embedded::mono_font())} {
  for (const Face face : {Face::medium, Face::regular, Face::mono}) {
    for (char32_t code = 0; code < ascii; ++code) {
      ascii_advances_.at(static_cast<std::size_t>(face))[code] = look_up_advance({code, face});
    }
  }
}

bool Typeface::has(Letter letter) const {
  return stbtt_FindGlyphIndex(&font(letter.face), static_cast<int>(letter.code)) != 0;
}

bool Typeface::has(char32_t code) const {
  return code < ascii || has(Letter{code, Face::regular}) || has(Letter{code, Face::mono});
}

Typeface::Letter Typeface::letter_for(char32_t code, Face face) const {
  if (code < ascii || has(Letter{code, face})) return {code, face};
  return {code, has(Letter{code, Face::regular}) ? Face::regular : Face::mono};
}

float Typeface::look_up_advance(Letter letter) const {
  int advance = 0;
  stbtt_GetCodepointHMetrics(&font(letter.face), static_cast<int>(letter.code), &advance, nullptr);
  return to_float(advance) * stbtt_ScaleForMappingEmToPixels(&font(letter.face), 1);
}

// Letters lie on whole pixels. Rounding each advance, and not each place, spaces them evenly.
float Typeface::advance(Letter letter, float size) const {
  const float ems = letter.code < ascii
                        ? ascii_advances_.at(static_cast<std::size_t>(letter.face))[letter.code]
                        : look_up_advance(letter);
  return std::round(ems * std::round(size));
}

float Typeface::width_of(std::string_view text, Face face, float size) const {
  float width = 0;
  while (!text.empty()) width += advance(letter_for(cut_character(text), face), size);
  return width;
}

float Typeface::baseline(const Label& label) { return label.at.y + label.size * digit_height / 2; }

std::vector<Typeface::PlacedLetter> Typeface::lay_out(const Label& label) const {
  std::vector<PlacedLetter> letters;
  float width = 0;
  for (std::string_view rest = label.text; !rest.empty();) {
    const Letter letter = letter_for(cut_character(rest), label.face);
    if (letter.code != ' ') letters.push_back({letter, {width, std::round(baseline(label))}});
    width += advance(letter, label.size);
  }
  const float left = std::round(label.at.x - width * share_before(label.align));
  for (PlacedLetter& placed : letters) placed.at.x += left;
  return letters;
}

Mask Typeface::glyph(Letter letter, float size) const {
  const stbtt_fontinfo& face = font(letter.face);
  return rasterised(face, static_cast<int>(letter.code),
                    stbtt_ScaleForMappingEmToPixels(&face, std::round(size)));
}

Mask Typeface::knight(float size) const {
  Mask mask = rasterised(font(Face::mono), knight_code,
                         std::round(size) / knight_bounds(font(Face::mono)).h);
  mask.left = -mask.width / 2;
  mask.top = -mask.height / 2;
  return mask;
}

std::string Typeface::knight_outline(const Knight& knight) const {
  const Rect bounds = knight_bounds(font(Face::mono));
  const auto point = [&](int x, int y) {
    const Point from_centre =
        (Point{to_float(x), to_float(y)} - bounds.centre()) * (knight.size / bounds.h);
    return fmt::format("{:.1f} {:.1f} ", knight.at.x + from_centre.x, knight.at.y - from_centre.y);
  };
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetCodepointShape(&font(Face::mono), knight_code, &vertices);
  std::string path;
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    if (vertex.type == STBTT_vcurve) {
      path.append("Q").append(point(vertex.cx, vertex.cy));
    } else {
      path += vertex.type == STBTT_vmove ? "M" : "L";
    }
    path += point(vertex.x, vertex.y);
  }
  stbtt_FreeShape(&font(Face::mono), vertices);
  return path;
}

}  // namespace knights
