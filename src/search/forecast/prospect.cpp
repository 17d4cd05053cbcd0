#include "search/forecast/prospect.hpp"

#include "search/completion.hpp"
#include "tour/existence.hpp"

namespace knights {

int common_moves(const Path& a, const Path& b) {
  return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

Standing Prospect::standing_of(const Path& other) const {
  const int shared = common_moves(path, other);
  return {std::max(std::min(standing.sound, shared), common_moves(tour, other)),
          shared >= standing.hopeless ? standing.hopeless : 0};
}

Prospect judge_path(const Setup& setup, const Path& path, const std::stop_token& stop) {
  Prospect prospect{path};
  Standing& known = prospect.standing;
  if (existence_from(setup, path.front()) == Existence::yes) known.sound = 1;
  // The whole path comes first, because it is usually sound.
  for (int moves = static_cast<int>(path.size()); !stop.stop_requested();) {
    Completion completion =
        find_completion(setup.with_opening({path.begin(), path.begin() + moves}), stop);
    if (completion.status == Status::searching) break;
    if (completion.status == Status::found) {
      known.sound = common_moves(completion.tour, path);
      prospect.tour = std::move(completion.tour);
    } else {
      known.hopeless = moves;
    }
    if (known.hopeless <= known.sound + 1) break;
    moves = (known.sound + known.hopeless) / 2;
  }
  return prospect;
}

}  // namespace knights
