// Where each square is in pixels, given the room, the zoom and the pan.
#pragma once

#include <optional>

#include "render/shapes.hpp"
#include "tour/square.hpp"

namespace knights {

struct Camera {
  float zoom = 1;            // 1 fits the whole board
  Point centre{0.5F, 0.5F};  // the point in the middle of the view, as shares of the board
};

// Rows and columns, both ends included.
struct SquareRange {
  Square first;
  Square last;
};

class BoardLayout {
 public:
  // `unit` is the size of a pixel at 100%, for the labels around the board.
  BoardLayout(Rect area, Size size, Origin origin, float unit, bool has_legend, Camera camera = {});

  Size size() const { return size_; }
  Origin origin() const { return origin_; }
  float unit() const { return unit_; }
  float cell() const { return cell_; }
  Rect area() const { return area_; }
  // The part of the board that can be seen.
  Rect shown() const { return board_.within(viewport_); }
  Rect viewport() const { return viewport_; }
  Rect legend() const;

  Rect rect_of(Square square) const;
  Point centre_of(Square square) const { return rect_of(square).centre(); }
  std::optional<Square> square_at(Point point) const;
  // Those that can be seen, and `margin` more on every side.
  SquareRange visible(int margin = 0) const;

  Camera camera() const { return camera_; }
  // The point of the board under `fixed` stays there, and then moves by `pan`.
  Camera zoomed(float factor, Point fixed, Point pan = {}) const;
  Camera panned(Point by) const;

 private:
  Square nearest_square(Point point) const;

  Rect area_;
  Size size_;
  Origin origin_;
  float unit_;
  Rect viewport_;
  float most_zoom_ = 1;
  Camera camera_;
  float cell_ = 1;
  Rect board_;
};

}  // namespace knights
