// A run with its history recorded: its speed, and what rewinding costs after a billion steps.
#include <algorithm>
#include <chrono>
#include <random>

#include "app/history/run.hpp"
#include "bench/baseline.hpp"

namespace knights {
namespace {

// The depth plot costs a few milliseconds while its buckets are small, and next to nothing later,
// so a short run and a longer one are both measured.
void with_history(benchmark::State& state, int side, Square start, Placements work) {
  const Setup setup{.size = {side, side}, .opening = {start}};
  report_speed(
      state, setup.size, work,
      [&] {
        Run run(backtrack_strategy, setup);
        while (run.progress().placements < work) {
          run.seek(run.step() + Steps{(work - run.progress().placements).value()});
        }
        return run.progress().placements;
      },
      start);
}

BENCHMARK_CAPTURE(with_history, 8x8_first_8M, 8, Square{}, Placements{8'000'000});
BENCHMARK_CAPTURE(with_history, 8x8_from_b1_50M, 8, (Square{0, 1}), Placements{50'000'000});
BENCHMARK_CAPTURE(with_history, 20x20, 20, Square{}, Placements{8'000'000});

double milliseconds_to_seek(Run& run, Steps step) {
  const auto began = std::chrono::steady_clock::now();
  run.seek(step);
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
      .count();
}

void rewind_after_a_billion_steps(benchmark::State& state) {
  constexpr Steps billion{1'000'000'000};
  for ([[maybe_unused]] auto iteration : state) {
    Run run(backtrack_strategy, {.opening = {{0, 1}}});
    std::size_t most_bytes = 0;
    while (!run.has_reached(billion)) {
      run.move_toward(billion);
      most_bytes = std::max(most_bytes, run.history_bytes());
    }
    double step_back = milliseconds_to_seek(run, billion - Steps{1});
    double seek = 0;
    std::mt19937 random;
    for (int round = 0; round < 500; ++round) {
      seek = std::max(seek, milliseconds_to_seek(run, Steps{random() % billion.value()}));
      step_back = std::max(step_back, milliseconds_to_seek(run, run.step() - Steps{1}));
    }
    state.counters["worst_step_back_ms"] = step_back;
    state.counters["worst_seek_ms"] = seek;
    state.counters["history_MB"] = static_cast<double>(most_bytes) / 1e6;
  }
}

BENCHMARK(rewind_after_a_billion_steps)->Iterations(1);

}  // namespace
}  // namespace knights
