#include "render/painters/masks.hpp"

#include <cmath>

namespace knights {

Mask mask_of(const Box& box) {
  const Rect rect = snapped(box.rect);
  const float radius = std::min({box.radius, rect.w / 2, rect.h / 2});
  Mask mask{0, 0, std::max(0, static_cast<int>(rect.w)), std::max(0, static_cast<int>(rect.h)), {}};
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x) {
      const float dx = std::abs(to_float(x) + 0.5F - rect.w / 2) - (rect.w / 2 - radius);
      const float dy = std::abs(to_float(y) + 0.5F - rect.h / 2) - (rect.h / 2 - radius);
      const float depth =
          radius - (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy));
      float covered = std::clamp(depth + 0.5F, 0.0F, 1.0F);
      if (box.stroke > 0) covered -= std::clamp(depth - box.stroke + 0.5F, 0.0F, 1.0F);
      mask.coverage.push_back(static_cast<std::uint8_t>(covered * 255));
    }
  }
  return mask;
}

Mask mask_of(const Diamond& diamond) {
  const int radius = static_cast<int>(std::lround(diamond.radius));
  Mask mask{-radius, -radius, 2 * radius, 2 * radius, {}};
  for (int y = -radius; y < radius; ++y) {
    for (int x = -radius; x < radius; ++x) {
      const float depth =
          to_float(radius) - std::abs(to_float(x) + 0.5F) - std::abs(to_float(y) + 0.5F);
      mask.coverage.push_back(
          static_cast<std::uint8_t>(std::clamp(depth + 0.5F, 0.0F, 1.0F) * 255));
    }
  }
  return mask;
}

}  // namespace knights
