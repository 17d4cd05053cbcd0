// Blocked squares and the chosen end, as the board shows them.
#include <algorithm>

#include "render/board/board_scene.hpp"

namespace knights {
namespace {

// Lines that run up to the right, so that a hole never looks like a dark square.
void add_hatching(std::vector<Shape>& shapes, Rect rect, Colour colour, float width) {
  constexpr int lines = 7;
  for (int line = 1; line <= lines; ++line) {
    const float reach = 2 * rect.w * to_float(line) / (lines + 1);
    const float along = std::min(reach, rect.w);
    const float beyond = reach - along;
    shapes.emplace_back(
        Line{{rect.x + beyond, rect.y + along}, {rect.x + along, rect.y + beyond}, colour, width});
  }
}

void add_chequered_flag(std::vector<Shape>& shapes, Point corner, float check,
                        const Palette& palette) {
  constexpr Size checks{3, 4};
  const Rect cloth{corner.x, corner.y, checks.cols * check, checks.rows * check};
  shapes.emplace_back(Box{cloth.inset(-1), palette.text});
  shapes.emplace_back(
      Box{{cloth.x - 1, cloth.y, std::max(2.0F, check / 2), 5 * check}, palette.text});
  for (int index = 0; index < checks.area(); ++index) {
    const Square at = checks.square_at(index);
    if (is_dark(at)) continue;
    shapes.emplace_back(
        Box{{cloth.x + to_float(at.col) * check, cloth.y + to_float(at.row) * check, check, check},
            palette.disc});
  }
}

}  // namespace

void add_blocked_squares(std::vector<Shape>& shapes, const Setup& setup, const BoardLayout& layout,
                         const Palette& palette) {
  const float cell = layout.cell();
  for (const Square square : setup.blocked) {
    const Rect rect = layout.rect_of(square);
    if (!rect.overlaps(layout.viewport())) continue;
    if (cell >= smallest_numbered_cell) {
      add_hatching(shapes, rect.inset(cell * 0.08F), mix(palette.background, palette.muted, 0.55F),
                   std::max(1.0F, cell * 0.022F));
    } else if (cell < 3) {  // the picture of the squares may have left it out
      shapes.emplace_back(Box{Rect::around(rect.centre(), 1.5F), palette.background});
    }
  }
}

void add_chosen_end(std::vector<Shape>& shapes, Square end, bool is_clear,
                    const BoardLayout& layout, const Palette& palette) {
  const float cell = layout.cell();
  const Rect rect = snapped(layout.rect_of(end));
  const float check = std::max(2.0F, std::round(cell * (is_clear ? 0.085F : 0.05F)));
  Point corner{rect.x + check, rect.y + check};
  if (is_clear || cell < smallest_numbered_cell) {
    corner = {std::round(rect.centre().x - 2 * check), std::round(rect.centre().y - 3.5F * check)};
  }
  add_chequered_flag(shapes, corner, check, palette);
  if (is_clear && cell >= 52) {
    shapes.emplace_back(
        Label{rect.centre() + Point{0, cell * 0.27F}, "end", palette.text, cell * 0.18F});
  }
}

}  // namespace knights
