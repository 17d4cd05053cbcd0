#include "render/board/board_layout.hpp"

#include <cmath>
#include <string>

namespace knights {
namespace {

// In pixels at 100% scale; multiply by `unit`.
constexpr float column_labels = 22;
constexpr float legend_height = 24;
constexpr float largest_cell = 150;

// Keeps the board from leaving a gap at an edge; one that fits is centred.
float clamped_centre(float centre, float view, float board) {
  const float half = std::min(0.5F, view / board / 2);
  return std::clamp(centre, half, 1 - half);
}

}  // namespace

BoardLayout::BoardLayout(Rect area, Size size, Origin origin, float unit, bool has_legend,
                         Camera camera)
    : area_(area), size_(size), origin_(origin), unit_(unit) {
  const float row_labels = 12 + 8 * static_cast<float>(std::to_string(size.rows).size());
  area.cut_left(row_labels * unit);
  area.cut_right(12 * unit);  // for half of the last column's label
  area.cut_bottom((column_labels + (has_legend ? legend_height : 0)) * unit);
  viewport_ = {area.x, area.y, std::max(1.0F, area.w), std::max(1.0F, area.h)};

  const Point squares{to_float(size.cols), to_float(size.rows)};
  const float fit =
      std::min({viewport_.w / squares.x, viewport_.h / squares.y, largest_cell * unit});
  most_zoom_ = largest_cell * unit / fit;
  camera_.zoom = std::clamp(camera.zoom, 1.0F, most_zoom_);
  cell_ = fit * camera_.zoom;
  if (cell_ >= 10) cell_ = std::floor(cell_);  // whole pixels, so the squares look equal

  const Point extent = squares * cell_;
  camera_.centre = {clamped_centre(camera.centre.x, viewport_.w, extent.x),
                    clamped_centre(camera.centre.y, viewport_.h, extent.y)};
  board_ = {std::round(viewport_.centre().x - camera_.centre.x * extent.x),
            std::round(viewport_.centre().y - camera_.centre.y * extent.y), extent.x, extent.y};
}

Rect BoardLayout::legend() const {
  return {viewport_.x, shown().bottom() + column_labels * unit_, viewport_.w,
          legend_height * unit_};
}

Rect BoardLayout::rect_of(Square square) const {
  const int from_top = origin_ == Origin::top ? square.row : size_.rows - 1 - square.row;
  return {board_.x + to_float(square.col) * cell_, board_.y + to_float(from_top) * cell_, cell_,
          cell_};
}

Square BoardLayout::nearest_square(Point point) const {
  const int col = std::clamp(static_cast<int>((point.x - board_.x) / cell_), 0, size_.cols - 1);
  const int down = std::clamp(static_cast<int>((point.y - board_.y) / cell_), 0, size_.rows - 1);
  return {origin_ == Origin::top ? down : size_.rows - 1 - down, col};
}

std::optional<Square> BoardLayout::square_at(Point point) const {
  return shown().contains(point) ? std::optional(nearest_square(point)) : std::nullopt;
}

SquareRange BoardLayout::visible(int margin) const {
  const Rect reach = viewport_.inset(-to_float(margin) * cell_);
  const Square a = nearest_square({reach.x, reach.y});
  const Square b = nearest_square({reach.right(), reach.bottom()});
  return {{std::min(a.row, b.row), a.col}, {std::max(a.row, b.row), b.col}};
}

Camera BoardLayout::zoomed(float factor, Point fixed, Point pan) const {
  const float zoom = std::clamp(camera_.zoom * factor, 1.0F, most_zoom_);
  const Point shift = (fixed - viewport_.centre()) * (1 - camera_.zoom / zoom);
  return {zoom, panned(pan * (camera_.zoom / zoom) - shift).centre};
}

Camera BoardLayout::panned(Point by) const {
  return {camera_.zoom, camera_.centre - Point{by.x / board_.w, by.y / board_.h}};
}

}  // namespace knights
