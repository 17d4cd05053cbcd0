// A picture as plain shapes, in pixels, back to front. The window and every export paint these.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace knights {

struct Point {
  float x = 0;
  float y = 0;
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }

constexpr float to_float(int number) { return static_cast<float>(number); }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Point centre, float radius) {
    return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
  }
  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  constexpr Rect inset(float dx, float dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect inset(float by) const { return inset(by, by); }
  constexpr Rect within(Rect other) const {
    const Point low{std::max(x, other.x), std::max(y, other.y)};
    return {low.x, low.y, std::max(0.0F, std::min(right(), other.right()) - low.x),
            std::max(0.0F, std::min(bottom(), other.bottom()) - low.y)};
  }

  // Each cuts a strip off one side and returns it. This rectangle shrinks by the strip and `gap`.
  constexpr Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    *this = {x, y + height + gap, w, h - height - gap};
    return strip;
  }
  constexpr Rect cut_bottom(float height, float gap = 0) {
    const Rect strip{x, bottom() - height, w, height};
    h -= height + gap;
    return strip;
  }
  constexpr Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    *this = {x + width + gap, y, w - width - gap, h};
    return strip;
  }
  constexpr Rect cut_right(float width, float gap = 0) {
    const Rect strip{right() - width, y, width, h};
    w -= width + gap;
    return strip;
  }
};

// Boxes are drawn on whole pixels, so one mask serves every box of the same size.
inline Rect snapped(Rect rect) {
  return {std::round(rect.x), std::round(rect.y), std::round(rect.w), std::round(rect.h)};
}

// Laid out as SDL, ImGui and PNG all expect: red first.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  static constexpr Colour hex(unsigned rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }
  constexpr Colour faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(to_float(a) * std::clamp(opacity, 0.0F, 1.0F))};
  }
  friend constexpr bool operator==(Colour, Colour) = default;
};

// `share` runs from 0, all `from`, to 1, all `to`.
constexpr Colour mix(Colour from, Colour to, float share) {
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>(to_float(a) + to_float(b - a) * share + 0.499F);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

// Opaque pixels, row by row from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;
  friend bool operator==(const Image&, const Image&) = default;
};

// A rectangle with rounded corners, or a disc if `radius` is large. A stroke draws only its rim.
struct Box {
  Rect rect;
  Colour colour;
  float radius = 0;
  float stroke = 0;
};

struct Line {
  Point from;
  Point to;
  Colour colour;
  float width = 1;
};

enum class Align : unsigned char { left, centre, right };

// The share of a text's width that lies to the left of its anchor.
constexpr float share_before(Align align) { return static_cast<float>(align) / 2; }

enum class Face : unsigned char { medium, regular, mono };

// One line of text; its digits are centred vertically on `at`.
struct Label {
  Point at;
  std::string text;
  Colour colour;
  float size = 12;  // the font's em
  Align align = Align::centre;
  Face face = Face::medium;
};

// A square that stands on its corner.
struct Diamond {
  Point at;
  Colour colour;
  float radius = 0;
};

// The chess piece, centred on `at`.
struct Knight {
  Point at;
  Colour colour;
  float size = 12;
};

// An image stretched over a rectangle with no smoothing.
struct Mosaic {
  Rect rect;
  Image image;
};

using Shape = std::variant<Box, Line, Label, Diamond, Knight, Mosaic>;

struct Layer {
  Rect clip;
  std::vector<Shape> shapes;
};

using Scene = std::vector<Layer>;

}  // namespace knights
