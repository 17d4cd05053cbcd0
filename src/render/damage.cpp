#include "render/damage.hpp"

#include "render/typeface.hpp"

namespace knights {
namespace {

Rect hull(Rect a, Rect b) {
  const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {low.x, low.y, std::max(a.right(), b.right()) - low.x,
          std::max(a.bottom(), b.bottom()) - low.y};
}

Rect outline_of(const Box& box) { return box.rect.inset(-box.stroke); }
Rect outline_of(const Line& line) {
  return hull(Rect::around(line.from, line.width), Rect::around(line.to, line.width));
}
Rect outline_of(const Label& label) {
  const float width = typeface().width_of(label.text, label.face, label.size);
  const float left = label.at.x - width * share_before(label.align);
  return Rect{left, label.at.y, width, 0}.inset(-label.size / 2, -label.size);
}
Rect outline_of(const Diamond& diamond) { return Rect::around(diamond.at, diamond.radius); }
Rect outline_of(const Knight& knight) { return Rect::around(knight.at, knight.size); }
Rect outline_of(const Mosaic& mosaic) { return mosaic.rect; }

// The other shapes have no padding and no pointers.
Fingerprint looks_of(const auto& plain_shape) { return fingerprint_of(plain_shape); }
Fingerprint looks_of(const Label& label) {
  return fingerprint_of(label.at, label.colour, label.size, label.align, label.face,
                        std::hash<std::string>{}(label.text));
}
Fingerprint looks_of(const Mosaic& mosaic) {
  const std::vector<Colour>& pixels = mosaic.image.pixels;
  const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()),
                               pixels.size() * sizeof(Colour));
  return fingerprint_of(mosaic.rect, mosaic.image.width, std::hash<std::string_view>{}(bytes));
}

// Each rectangle costs some draw calls, so two are joined if that takes in only a little more.
void add_joining(std::vector<Rect>& rects, Rect rect, float spare_area) {
  const auto area = [](Rect of) { return of.w * of.h; };
  while (true) {
    const auto near = std::ranges::find_if(rects, [&](Rect other) {
      return area(hull(rect, other)) <= area(rect) + area(other) + spare_area;
    });
    if (near == rects.end()) break;
    rect = hull(rect, *near);
    rects.erase(near);
  }
  rects.push_back(rect);
}

Rect opaque_part(const Shape& shape) {
  if (const auto* mosaic = std::get_if<Mosaic>(&shape)) {
    return mosaic->image.pixels.empty() ? Rect{} : mosaic->rect;
  }
  const auto* box = std::get_if<Box>(&shape);
  const bool is_plain = box != nullptr && box->radius <= 0 && box->stroke <= 0;
  return is_plain && box->colour.a == 255 ? box->rect : Rect{};
}

std::vector<Rect> without(const std::vector<Rect>& parts, Rect cover) {
  std::vector<Rect> rest;
  for (Rect part : parts) {
    const Rect hole = cover.within(part);
    if (hole.w <= 0 || hole.h <= 0) {
      rest.push_back(part);
      continue;
    }
    for (const Rect strip : {part.cut_top(hole.y - part.y), part.cut_left(hole.x - part.x),
                             part.cut_bottom(part.bottom() - hole.bottom()),
                             part.cut_right(part.right() - hole.right())}) {
      if (strip.w > 0 && strip.h > 0) rest.push_back(strip);
    }
  }
  return rest;
}

}  // namespace

std::vector<Rect> uncovered_parts(Rect region, const Scene& scene) {
  constexpr float worth_cutting_out = 2000;  // pixels
  std::vector<Rect> parts{region};
  for (const Layer& layer : scene) {
    for (const Shape& shape : layer.shapes) {
      const Rect cover = snapped(opaque_part(shape)).within(snapped(layer.clip)).within(region);
      if (cover.w * cover.h >= worth_cutting_out) parts = without(parts, cover);
    }
  }
  return parts;
}

Rect bounds_of(const Shape& shape) {
  constexpr float soft_edge = 2;
  return std::visit([](const auto& specific) { return outline_of(specific); }, shape)
      .inset(-soft_edge);
}

void Damage::begin(Point size, Colour background) {
  size_ = size;
  cell_ = {std::ceil(size.x / cells_across), std::ceil(size.y / cells_across)};
  cells_.swap(cells_before_);
  cells_.assign(std::size_t{cells_across} * cells_across, fingerprint_of(size, background));
}

void Damage::add(Rect bounds, Fingerprint what) {
  if (bounds.w <= 0 || bounds.h <= 0) return;
  const auto index = [](float pixel, float cell) {
    return static_cast<int>(std::clamp(pixel / cell, 0.0F, cells_across - 1.0F));
  };
  for (int row = index(bounds.y, cell_.y); row <= index(bounds.bottom(), cell_.y); ++row) {
    for (int col = index(bounds.x, cell_.x); col <= index(bounds.right(), cell_.x); ++col) {
      Fingerprint& cell = cells_[row * cells_across + col];
      cell = (cell ^ cell >> 29) * 0x9E37'79B9'7F4A'7C15 + what;
    }
  }
}

void Damage::add(const Scene& scene) {
  for (const Layer& layer : scene) {
    for (const Shape& shape : layer.shapes) {
      const Fingerprint looks =
          std::visit([](const auto& specific) { return looks_of(specific); }, shape);
      add(bounds_of(shape).within(layer.clip.inset(-1)), fingerprint_of(looks, layer.clip));
    }
  }
}

std::vector<Rect> Damage::changed() const {
  const Rect whole{0, 0, size_.x, size_.y};
  if (cells_before_.empty()) return {whole};
  std::vector<Rect> rects;
  for (int index = 0; index < std::ssize(cells_); ++index) {
    if (cells_[index] == cells_before_[index]) continue;
    const int row = index / cells_across;
    const Rect cell{to_float(index % cells_across) * cell_.x, to_float(row) * cell_.y, cell_.x,
                    cell_.y};
    add_joining(rects, cell.within(whole), 14 * cell_.x * cell_.y);
  }
  return rects;
}

}  // namespace knights
