// The stepper against the plain recursion, advanced in batches as the window advances it.
#include <algorithm>

#include "bench/baseline.hpp"
#include "search/strategies/strategy.hpp"

namespace knights {
namespace {

// All that 8x8 needs from a corner.
constexpr Placements work{8'250'733};

void stepper(benchmark::State& state, int side, Detail detail) {
  const Setup setup{.size = {side, side}};
  report_speed(state, setup.size, work, [&] {
    const auto search = begin_search(backtrack_strategy, setup, detail).search;
    const Progress& now = search->progress();
    // A step is at most one placement, so this never overshoots.
    while (now.placements < work && !now.finished()) {
      search->advance(std::min(Steps{100'000}, Steps{(work - now.placements).value()}));
    }
    return now.placements;
  });
}

BENCHMARK_CAPTURE(stepper, 8x8, 8, Detail::counters);
BENCHMARK_CAPTURE(stepper, 8x8_with_detail, 8, Detail::full);
BENCHMARK_CAPTURE(stepper, 20x20, 20, Detail::counters);
BENCHMARK_CAPTURE(stepper, 20x20_with_detail, 20, Detail::full);

void warnsdorff(benchmark::State& state, Steps steps) {
  report_cost(state, [&] {
    begin_search(warnsdorff_strategy, {.size = {1000, 1000}}).search->advance(steps);
  });
}

BENCHMARK_CAPTURE(warnsdorff, 1000x1000_first_step, Steps{1});
BENCHMARK_CAPTURE(warnsdorff, 1000x1000, Steps{1'000'000});

}  // namespace
}  // namespace knights
