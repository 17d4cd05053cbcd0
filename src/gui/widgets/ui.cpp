#include "gui/widgets/ui.hpp"

#include <cfloat>
#include <cmath>

namespace knights {
namespace {

constexpr float line_spacing = 1.14F;

// Returns as many whole characters from the front of `words` as fit, and at least one.
std::string_view fitting(SizedFont font, std::string_view words, float width) {
  const char* end = nullptr;
  font.font->CalcTextSizeA(font.height, std::max(width, font.height * 2), 0, words.data(),
                           words.data() + words.size(), &end);
  return words.substr(0, std::max<std::size_t>(1, end - words.data()));
}

// ImGui's own wrapping also breaks after a comma or a point, and so cuts "8,250,733" in two.
std::vector<std::string_view> wrapped(SizedFont font, std::string_view words, float width) {
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    std::string_view line = fitting(font, words, width);
    if (line.size() < words.size() && words[line.size()] != ' ') {
      line = line.substr(0, line.rfind(' '));
    }
    // "1.6 × 10¹⁶" stays in one piece.
    while (line.size() < words.size() && line.find(' ') != std::string_view::npos &&
           (line.ends_with(" ×") || words.substr(line.size()).starts_with(" × "))) {
      line = line.substr(0, line.rfind(' '));
    }
    lines.push_back(line);
    words.remove_prefix(line.size());
    if (words.starts_with(' ')) words.remove_prefix(1);
  }
  return lines;
}

}  // namespace

float Ui::px(float length) const { return std::round(length * unit); }

bool Ui::take_key(SDL_Keycode code) {
  if (!has_keyboard || !key || key->code != code || key->ctrl) return false;
  key.reset();
  return true;
}

Point Ui::mouse() { return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y}; }

// ImGui would draw a window's background from its font texture. Without a graphics card that is
// many times slower than the plain rectangles of the scene.
Rect Ui::card(Rect rect) {
  rect = snapped(rect);
  const float radius = px(8);
  Layer& layer = scene.emplace_back(Layer{screen, {}});
  for (const float x : {rect.x + radius, rect.right() - radius}) {
    for (const float y : {rect.y + radius, rect.bottom() - radius}) {
      layer.shapes.emplace_back(Box{Rect::around({x, y}, radius), palette.card, radius});
    }
  }
  Rect body = rect;
  layer.shapes.emplace_back(Box{body.cut_top(radius).inset(radius, 0), palette.card});
  layer.shapes.emplace_back(Box{body.cut_bottom(radius).inset(radius, 0), palette.card});
  layer.shapes.emplace_back(Box{body, palette.card});
  return rect.inset(px(14), px(10));
}

void Ui::fill(Rect rect, Colour colour, float radius) {
  rect = snapped(rect);
  ImGui::GetWindowDrawList()->AddRectFilled({rect.x, rect.y}, {rect.right(), rect.bottom()},
                                            packed(colour), radius);
}

void Ui::outline(Rect rect, Colour colour, float radius, float width) {
  rect = snapped(rect);
  draw_outline(*ImGui::GetWindowDrawList(), {rect.x, rect.y}, {rect.right(), rect.bottom()},
               packed(colour), radius, width);
}

void Ui::line(Point from, Point to, Colour colour, float width) {
  ImGui::GetWindowDrawList()->AddLine(vec(from), vec(to), packed(colour), width);
}

void Ui::cross(Rect rect, Colour colour, float width) {
  line({rect.x, rect.y}, {rect.right(), rect.bottom()}, colour, width);
  line({rect.x, rect.bottom()}, {rect.right(), rect.y}, colour, width);
}

float Ui::width_of(std::string_view words, Font font) const {
  if (words.empty()) return 0;
  const SizedFont sized = surface.font(font);
  return sized.font
      ->CalcTextSizeA(sized.height, FLT_MAX, 0, words.data(), words.data() + words.size())
      .x;
}

void Ui::text(Rect rect, std::string_view words, Font font, Colour colour, Align align) {
  const SizedFont sized = surface.font(font);
  if (words.empty()) return;
  texts.emplace_back(words);
  std::string shortened;
  if (width_of(words, font) > rect.w + 1) {
    clipped.emplace_back(words);
    shortened = std::string(fitting(sized, words, rect.w - width_of("…", font))) + "…";
    words = shortened;
  }
  const float slack = (rect.w - width_of(words, font)) * to_float(static_cast<int>(align)) / 2;
  Style style(sized);
  style.colour(ImGuiCol_Text, colour);
  ImGui::SetCursorScreenPos(
      {std::round(rect.x + slack), std::round(rect.centre().y - sized.height / 2)});
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

float Ui::height_of(std::string_view words, Font font, float width) const {
  const SizedFont sized = surface.font(font);
  return static_cast<float>(wrapped(sized, words, width).size()) *
         std::round(sized.height * line_spacing);
}

void Ui::paragraph(Rect& room, std::string_view words, Font font, Colour colour) {
  const SizedFont sized = surface.font(font);
  const float pitch = std::round(sized.height * line_spacing);
  for (const std::string_view row : wrapped(sized, words, room.w)) {
    if (room.h < pitch - 1) {
      clipped.emplace_back(words);
      return;
    }
    text(room.cut_top(pitch), row, font, colour);
  }
}

}  // namespace knights
