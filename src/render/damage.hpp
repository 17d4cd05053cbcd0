// Finds the parts of a picture that differ from the one before, so that only those are painted.
// The picture is cut into cells, and each cell keeps a hash of all that is drawn on it, in order.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "render/shapes.hpp"

namespace knights {

using Fingerprint = std::uint64_t;

// The values must have no padding, because they are hashed as bytes.
template <class... Plain>
Fingerprint fingerprint_of(const Plain&... values) {
  Fingerprint all = 0;
  const std::hash<std::string_view> hash;
  ((all = all * 0x9E37'79B9'7F4A'7C15 +
          hash({reinterpret_cast<const char*>(&values), sizeof(values)})),
   ...);
  return all;
}

// No pixel of the shape lies outside this.
Rect bounds_of(const Shape& shape);

// The parts of `region` that none of the scene's plain, opaque rectangles covers.
std::vector<Rect> uncovered_parts(Rect region, const Scene& scene);

class Damage {
 public:
  // Begins the next picture.
  void begin(Point size, Colour background);
  void add(Rect bounds, Fingerprint what);
  void add(const Scene& scene);
  // A few rectangles, on whole pixels, that cover all that changed.
  std::vector<Rect> changed() const;
  // The last picture has been wiped, so all of the next one must be painted.
  void forget() { cells_.clear(); }

 private:
  static constexpr int cells_across = 40;  // and as many down

  Point size_;
  Point cell_;
  std::vector<Fingerprint> cells_;
  std::vector<Fingerprint> cells_before_;
};

}  // namespace knights
