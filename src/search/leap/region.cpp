#include "search/leap/region.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "tour/board.hpp"

namespace knights {
namespace {

using Squares = Region::Squares;

// The beginning of an order.
struct Prefix {
  Squares taken;
  int frontier = 0;
  double cost = 0;  // roughly, the states that a sweep has met so far
  int parent = -1;  // in the beam before
  int last = -1;
};

class OrderFinder {
 public:
  explicit OrderFinder(const Region& region) : region_(region), around_(region.size()) {
    for (int square = 0; square < region.size(); ++square) {
      for (const int other : region.neighbours[square]) around_[square].set(other);
    }
    constexpr double states_per_square = 3;
    for (int frontier = 0; frontier <= region.size(); ++frontier) {
      states_.push_back(std::pow(states_per_square, frontier));
    }
  }

  std::vector<Prefix> lengthened(const std::vector<Prefix>& beam, std::size_t width) const {
    std::vector<Prefix> all;
    for (int parent = 0; parent < std::ssize(beam); ++parent) {
      for (int square = 0; square < region_.size(); ++square) {
        if (!beam[parent].taken[square]) all.push_back(with(beam[parent], parent, square));
      }
    }
    // A wide frontier goes on costing for a while, so it counts for more than what it has cost.
    const auto expected_cost = [&](const Prefix& prefix) {
      return std::tuple(prefix.cost + 4 * states_[prefix.frontier], prefix.parent, prefix.last);
    };
    const auto best =
        all.begin() + std::min(std::ssize(all), 4 * static_cast<std::ptrdiff_t>(width));
    std::ranges::partial_sort(all, best, {}, expected_cost);
    std::vector<Prefix> kept;
    std::unordered_set<Squares> seen;
    for (auto prefix = all.begin(); prefix != best && kept.size() < width; ++prefix) {
      if (seen.insert(prefix->taken).second) kept.push_back(*prefix);
    }
    return kept;
  }

 private:
  Prefix with(Prefix prefix, int parent, int square) const {
    prefix.taken.set(square);
    const Squares rest = ~prefix.taken;
    if ((around_[square] & rest).any()) ++prefix.frontier;
    for (const int other : region_.neighbours[square]) {
      if (prefix.taken[other] && (around_[other] & rest).none()) --prefix.frontier;
    }
    prefix.cost += states_[prefix.frontier];
    prefix.parent = parent;
    prefix.last = square;
    return prefix;
  }

  const Region& region_;
  std::vector<Squares> around_;
  std::vector<double> states_;  // by the width of the frontier
};

}  // namespace

std::optional<Region> region_beyond(const Setup& setup, std::span<const Square> path) {
  const Board board(setup, path);
  Path squares{path.back()};
  Region region;
  while (region.size() < std::ssize(squares)) {
    if (std::ssize(squares) > Region::most_squares) return std::nullopt;
    const Square from = squares[region.size()];
    std::vector<int>& neighbours = region.neighbours.emplace_back();
    for (const Jump jump : default_order) {
      const Square to = from + jump;
      if (!board.can_enter(to) && to != path.back()) continue;
      neighbours.push_back(static_cast<int>(std::ranges::find(squares, to) - squares.begin()));
      if (neighbours.back() == std::ssize(squares)) squares.push_back(to);
    }
  }
  return region;
}

std::vector<int> sweeping_order(const Region& region, int beam) {
  const OrderFinder finder(region);
  std::vector<std::vector<Prefix>> beams{{Prefix{}}};
  while (std::ssize(beams) <= region.size()) beams.push_back(finder.lengthened(beams.back(), beam));
  std::vector<int> order(region.size());
  for (int length = region.size(), index = 0; length > 0; --length) {
    order[length - 1] = beams[length][index].last;
    index = beams[length][index].parent;
  }
  return order;
}

}  // namespace knights
