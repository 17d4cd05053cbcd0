// Pruning, the forecast and counting. A case fails if its answer is wrong.
#include <algorithm>
#include <cmath>
#include <ctime>

#include "bench/baseline.hpp"
#include "search/counting.hpp"
#include "search/forecast/forecast.hpp"
#include "search/forecast/tree_sampler.hpp"
#include "search/pruning/diagnosis.hpp"
#include "search/strategies/strategy.hpp"
#include "support/random_setups.hpp"

namespace knights {
namespace {

constexpr Size chessboard{8, 8};

double cpu_ms(const std::function<void()>& work) {
  const std::clock_t began = std::clock();
  work();
  return 1e3 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

// Times prune on each setup, and fails unless `percent` of them take under a second.
void time_pruning(benchmark::State& state, const std::vector<Setup>& setups, int percent) {
  std::vector<double> times;
  report_cost(state, [&] {
    times.clear();
    for (const Setup& setup : setups) {
      const auto search = begin_search(prune_strategy, setup).search;
      const double ms = cpu_ms([&] { search->advance(Steps{5'000'000}); });
      times.push_back(search->progress().status == Status::found ? ms : INFINITY);
    }
  });
  std::ranges::sort(times);
  state.counters["worst_ms"] = times.back();
  state.counters["p99_ms"] = times[times.size() * 99 / 100];
  if (times[times.size() * percent / 100 - 1] >= 1000) state.SkipWithError("over a second");
}

void prune_every_8x8_start(benchmark::State& state) {
  std::vector<Setup> setups(chessboard.area());
  for (int index = 0; Setup & setup : setups) setup.opening = {chessboard.square_at(index++)};
  time_pruning(state, setups, 100);
}

void prune_1000_random_orders(benchmark::State& state) {
  RandomSetups random;
  std::vector<Setup> setups(1000);
  for (Setup& setup : setups) setup = random.setup(chessboard);
  time_pruning(state, setups, 99);
}

void prune_20000_steps_on_1000x1000(benchmark::State& state) {
  const Setup setup{.size = {1000, 1000}};
  std::unique_ptr<Search> search;
  report_cost(state, [&] {
    state.counters["create_ms"] =
        cpu_ms([&] { search = begin_search(prune_strategy, setup).search; });
    search->advance(Steps{20'000});
  });
  const Path path = search->path();
  state.counters["diagnose_ms"] = cpu_ms([&] { benchmark::DoNotOptimize(diagnose(setup, path)); });
  state.counters["stranded_ms"] =
      cpu_ms([&] { benchmark::DoNotOptimize(find_stranded(setup, path)); });
}

void forecast(benchmark::State& state, int side) {
  report_cost(state,
              [&] { benchmark::DoNotOptimize(forecast_brute_force({.size = {side, side}})); });
}

// Calls `reference` for each start of 8x8, and compares the forecast with any figure that it gives.
void compare_forecasts(
    benchmark::State& state,
    const std::function<std::optional<double>(const Setup&, const Forecast&)>& reference) {
  double worst_error = 0;
  double worst_ms = 0;
  int compared = 0;
  while (state.KeepRunning()) {
    for (int index = 0; index < chessboard.area(); ++index) {
      const Setup setup{.opening = {chessboard.square_at(index)}};
      Forecast made;
      worst_ms =
          std::max(worst_ms, cpu_ms([&] { made = forecast_brute_force(setup).value_or(made); }));
      if (const auto placements = reference(setup, made)) {
        worst_error = std::max(worst_error, std::abs(made.placements / *placements - 1));
        ++compared;
      }
    }
  }
  state.counters["starts"] = compared;
  state.counters["worst_error"] = worst_error;
  state.counters["worst_ms"] = worst_ms;
  if (worst_error > 0.25) state.SkipWithError("a forecast is more than 25% out");
}

void forecasts_against_long_estimates(benchmark::State& state) {
  compare_forecasts(state, [](const Setup& setup, const Forecast& made) {
    constexpr unsigned samples = 20;
    const TreeSampler sampler(setup, made.path, false, {});
    double sum = 0;
    for (unsigned seed = 0; seed < samples; ++seed) sum += sampler.sample(2'000'000, seed, {});
    return sum / samples + chessboard.area();
  });
}

void forecasts_against_brute_force(benchmark::State& state) {
  compare_forecasts(state, [&](const Setup& setup, const Forecast& made) -> std::optional<double> {
    if (made.placements > 1e9) return std::nullopt;
    const auto search = begin_search(backtrack_strategy, setup).search;
    search->advance(Steps{4'000'000'000});
    if (search->path() != made.path) state.SkipWithError("brute force found another tour");
    return search->progress().placements.as_double();
  });
}

void count_6x6(benchmark::State& state) {
  report_cost(state, [&] {
    TourCounter counter({.size = {6, 6}}, Scope::whole_board);
    counter.advance(Steps::unlimited());
    if (counter.tours() != Tours{6'637'920}) state.SkipWithError("the count is wrong");
  });
}

BENCHMARK(prune_every_8x8_start);
BENCHMARK(prune_1000_random_orders);
BENCHMARK(prune_20000_steps_on_1000x1000);
BENCHMARK_CAPTURE(forecast, 8x8, 8);
BENCHMARK_CAPTURE(forecast, 12x12, 12);
BENCHMARK_CAPTURE(forecast, 4096x4096, 4096);
BENCHMARK(forecasts_against_long_estimates)->Iterations(1);
BENCHMARK(forecasts_against_brute_force)->Iterations(1);
BENCHMARK(count_6x6)->Iterations(3);

}  // namespace
}  // namespace knights
