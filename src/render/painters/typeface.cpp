#include <fmt/format.h>

#include <cmath>
#include <span>
#include <stdexcept>

#include "platform/embedded.hpp"
#include "render/painters/masks.hpp"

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

Typeface::Typeface()
    : letters_(open_font(embedded::medium_font())), pieces_(open_font(embedded::mono_font())) {}

float Typeface::baseline(const Label& label) { return label.at.y + label.size * digit_height / 2; }

std::vector<Typeface::PlacedGlyph> Typeface::lay_out(const Label& label) const {
  const float scale = stbtt_ScaleForMappingEmToPixels(&letters_, std::round(label.size));
  std::vector<PlacedGlyph> glyphs;
  float width = 0;
  for (const char letter : label.text) {
    glyphs.push_back({letter, {width, std::round(baseline(label))}});
    int advance = 0;
    stbtt_GetCodepointHMetrics(&letters_, letter, &advance, nullptr);
    width += to_float(advance) * scale;
  }
  const float left = label.at.x - width * to_float(static_cast<int>(label.align)) / 2;
  for (PlacedGlyph& glyph : glyphs) glyph.at.x = std::round(left + glyph.at.x);
  return glyphs;
}

Mask Typeface::glyph(char letter, float size) const {
  return rasterised(letters_, letter, stbtt_ScaleForMappingEmToPixels(&letters_, std::round(size)));
}

Mask Typeface::knight(float size) const {
  Mask mask = rasterised(pieces_, knight_code, std::round(size) / knight_bounds(pieces_).h);
  mask.left = -mask.width / 2;
  mask.top = -mask.height / 2;
  return mask;
}

std::string Typeface::knight_outline(const Knight& knight) const {
  const Rect bounds = knight_bounds(pieces_);
  const auto point = [&](int x, int y) {
    const Point from_centre =
        (Point{to_float(x), to_float(y)} - bounds.centre()) * (knight.size / bounds.h);
    return fmt::format("{:.1f} {:.1f} ", knight.at.x + from_centre.x, knight.at.y - from_centre.y);
  };
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetCodepointShape(&pieces_, knight_code, &vertices);
  std::string path;
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    if (vertex.type == STBTT_vcurve) {
      path.append("Q").append(point(vertex.cx, vertex.cy));
    } else {
      path += vertex.type == STBTT_vmove ? "M" : "L";
    }
    path += point(vertex.x, vertex.y);
  }
  stbtt_FreeShape(&pieces_, vertices);
  return path;
}

}  // namespace knights
