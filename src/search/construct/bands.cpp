#include "search/construct/bands.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace knights {
namespace {

// The band lengths whose blocks have the paths that splicing needs.
struct Lengths {
  int shortest_home;
  // Every other band is a multiple of `unit`, from `shortest` to `longest`.
  int unit;
  int shortest;
  int longest;

  bool can_fill(int gap) const { return gap == 0 || (gap >= shortest && gap % unit == 0); }
};

Lengths lengths_for(int breadth) {
  if (breadth == 3) return {.shortest_home = 9, .unit = 4, .shortest = 4, .longest = 4};
  if (breadth == 4) return {.shortest_home = 5, .unit = 3, .shortest = 3, .longest = 3};
  return {.shortest_home = 6, .unit = 2, .shortest = 6, .longest = 10};
}

// The shortest band that holds the start and leaves gaps that other bands can fill. Ties go to the
// most central start, since a tour from a corner has one hinge fewer (see pieces.hpp).
Band home_band(int side, int start, Lengths lengths) {
  const auto off_centre = [&](Band band) {
    return std::abs(2 * (start - band.first) - (band.length - 1));
  };
  for (int length = lengths.shortest_home; length < side; ++length) {
    std::optional<Band> best;
    for (int first = std::max(0, start - length + 1); first <= start; ++first) {
      const Band band{first, length};
      if (!lengths.can_fill(first) || !lengths.can_fill(side - first - length)) continue;
      if (!best || off_centre(band) < off_centre(*best)) best = band;
    }
    if (best) return *best;
  }
  return {0, side};
}

// Adds as few bands as will reach from `first` to `end`, as evenly as the unit allows.
void fill(std::vector<Band>& bands, int first, int end, Lengths lengths) {
  for (int left = (end - first + lengths.longest - 1) / lengths.longest; left > 0; --left) {
    const int length = (end - first) / lengths.unit / left * lengths.unit;
    bands.push_back({first, length});
    first += length;
  }
}

}  // namespace

Bands cut_into_bands(int side, int start, int breadth) {
  const Lengths lengths = lengths_for(breadth);
  const Band home = home_band(side, start, lengths);
  Bands bands;
  fill(bands.all, 0, home.first, lengths);
  bands.home = bands.count();
  bands.all.push_back(home);
  fill(bands.all, home.first + home.length, side, lengths);
  return bands;
}

}  // namespace knights
