// Paints a scene into pixels with no display or graphics driver, for PNG and GIF files.
#include <stb_image_write.h>

#include <cmath>
#include <new>

#include "render/painters/image_files.hpp"
#include "render/typeface.hpp"

namespace knights {
namespace {

class RasterPainter {
 public:
  RasterPainter(Image& image, Rect clip)
      : image_(image),
        clip_(snapped(clip).within({0, 0, to_float(image.width), to_float(image.height)})) {}

  void operator()(const Box& box) {
    const Rect rect = snapped(box.rect);
    if (box.radius > 0 || box.stroke > 0) {
      stamp(mask_of(box), {rect.x, rect.y}, box.colour);
    } else {
      each_pixel(rect, [&](Colour& pixel, Point) { blend(pixel, box.colour, 1); });
    }
  }

  void operator()(const Line& line) {
    const Point along = line.to - line.from;
    const float length_squared = std::max(1e-6F, along.x * along.x + along.y * along.y);
    const Rect span{std::min(line.from.x, line.to.x), std::min(line.from.y, line.to.y),
                    std::abs(along.x), std::abs(along.y)};
    each_pixel(snapped(span.inset(-line.width - 1)), [&](Colour& pixel, Point centre) {
      const Point offset = centre - line.from;
      const float share = (offset.x * along.x + offset.y * along.y) / length_squared;
      const Point away = offset - along * std::clamp(share, 0.0F, 1.0F);
      const float covered = line.width / 2 + 0.5F - std::sqrt(away.x * away.x + away.y * away.y);
      if (covered > 0) blend(pixel, line.colour, std::min(1.0F, covered));
    });
  }

  void operator()(const Label& label) {
    for (const auto& glyph : typeface().lay_out(label)) {
      stamp(typeface().glyph(glyph.letter, label.size), glyph.at, label.colour);
    }
  }

  void operator()(const Diamond& diamond) { stamp(mask_of(diamond), diamond.at, diamond.colour); }

  void operator()(const Knight& knight) {
    stamp(typeface().knight(knight.size), knight.at, knight.colour);
  }

  void operator()(const Mosaic& mosaic) {
    const Rect rect = snapped(mosaic.rect);
    const Image& source = mosaic.image;
    each_pixel(rect, [&](Colour& pixel, Point centre) {
      const int x = static_cast<int>((centre.x - rect.x) / rect.w * to_float(source.width));
      const int y = static_cast<int>((centre.y - rect.y) / rect.h * to_float(source.height));
      pixel = source.pixels[y * source.width + x];
    });
  }

 private:
  static void blend(Colour& pixel, Colour colour, float covered) {
    pixel = mix(pixel, colour, covered * to_float(colour.a) / 255);
  }

  template <class Paint>
  void each_pixel(Rect whole_pixels, Paint paint) {
    const Rect rect = whole_pixels.within(clip_);
    for (int y = static_cast<int>(rect.y); y < static_cast<int>(rect.bottom()); ++y) {
      for (int x = static_cast<int>(rect.x); x < static_cast<int>(rect.right()); ++x) {
        paint(image_.pixels[y * image_.width + x], Point{to_float(x) + 0.5F, to_float(y) + 0.5F});
      }
    }
  }

  void stamp(const Mask& mask, Point at, Colour colour) {
    const Rect rect = snapped({at.x + to_float(mask.left), at.y + to_float(mask.top),
                               to_float(mask.width), to_float(mask.height)});
    each_pixel(rect, [&](Colour& pixel, Point centre) {
      const int index =
          static_cast<int>(centre.y - rect.y) * mask.width + static_cast<int>(centre.x - rect.x);
      blend(pixel, colour, to_float(mask.coverage[index]) / 255);
    });
  }

  Image& image_;
  Rect clip_;
};

}  // namespace

Image paint_image(const Scene& scene, int width, int height, Colour background) {
  Image image{width, height, std::vector(static_cast<std::size_t>(width) * height, background)};
  for (const Layer& layer : scene) {
    RasterPainter painter(image, layer.clip);
    for (const Shape& shape : layer.shapes) std::visit(painter, shape);
  }
  return image;
}

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, sizeof(Colour),
                             image.pixels.data(), 0) == 0) {
    throw std::bad_alloc();  // the only way in which it fails
  }
  return bytes;
}

}  // namespace knights
