#include "search/forecast/speed.hpp"

#include <algorithm>

#include "search/strategies/strategy.hpp"

namespace knights {

double steps_per_second(const Setup& setup, Detail detail, const Clock& clock) {
  constexpr Size largest{256, 256};  // a larger board is no slower, but is slow to set up
  constexpr double finest_time = 1e-6;
  const auto search =
      begin_search(backtrack_strategy,
                   setup.size.area() <= largest.area() ? setup : Setup{.size = largest}, detail)
          .search;
  // The best of three rounds counts, since the machine may be busy with something else.
  double best = 1;
  for (int round = 0; round < 3; ++round) {
    const Steps before = search->progress().steps();
    const double began = clock();
    search->advance(Steps{500'000});
    const double seconds = std::max(clock() - began, finest_time);
    best = std::max(best, (search->progress().steps() - before).as_double() / seconds);
  }
  return best;
}

}  // namespace knights
