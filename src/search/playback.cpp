#include "search/playback.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace knights {

Playback::Playback(const Setup& setup, Path tour, Detail detail)
    : size_(setup.size),
      order_(setup.order),
      detail_(detail),
      tour_(std::make_shared<const Path>(std::move(tour))) {
  if (tour_->empty()) progress_.status = Status::none;
}

std::vector<int> Playback::untried(int level) const {
  if (level + 1 != progress_.depth || progress_.finished()) return {};
  return {move_from(level)};
}

std::vector<Call> Playback::calls(int level) const {
  if (detail_ != Detail::full || level + 1 >= progress_.depth) return {};
  // The square at `level` is placement level + 1, so the call from it makes placement level + 2.
  return {{move_from(level), Placements{static_cast<std::uint64_t>(level) + 2}}};
}

std::vector<Placements> Playback::heat() const {
  if (detail_ != Detail::full) return {};
  std::vector<Placements> by_square(size_.area());
  for (int level = 0; level < progress_.depth; ++level) {
    by_square[size_.index_of(square_at(level))] = Placements{1};
  }
  return by_square;
}

DepthRange Playback::run(Steps steps, DepthRange within) {
  Progress& now = progress_;
  const int before = now.depth;
  if (now.finished() || !within.contains(before)) return {before, before};
  // The step that leaves `within` is still taken.
  const int limit = std::min(length() - 1, within.high) + 1;
  now.placements = std::min(now.placements + Placements{steps.value()},
                            Placements{static_cast<std::uint64_t>(limit)});
  now.depth = now.deepest = now.settled = static_cast<int>(now.placements.value());
  if (now.depth == length()) {
    now.status = Status::found;
    now.tours = Tours{1};
  }
  return {before, now.depth};
}

int Playback::move_from(int level) const {
  return move_of(order_, square_at(level + 1) - square_at(level));
}

}  // namespace knights
