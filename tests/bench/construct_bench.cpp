// What construction costs in time and memory, from the worst start, and what `auto` takes to
// choose.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "bench/baseline.hpp"
#include "search/construct/bands.hpp"
#include "search/construct/construct.hpp"
#include "search/strategies/strategy.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

// Hands the memory back afterwards, so that every run pays for fresh pages as a real one does.
void construct_cold(const Setup& setup) {
  benchmark::DoNotOptimize(construct_tour(setup));
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

// The peak resident memory of a child process that does the work.
double peak_megabytes(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  rusage usage{};
  if (child > 0) wait4(child, nullptr, 0, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

// Each is timed twice, so that one interruption does not pick the winner.
Setup slowest(const std::vector<Setup>& setups, const std::function<void(const Setup&)>& work) {
  const auto ticks = [&](const Setup& setup) {
    const std::clock_t before = std::clock();
    work(setup);
    return std::clock() - before;
  };
  std::map<std::clock_t, const Setup*> by_time;
  for (const Setup& setup : setups) by_time[std::min(ticks(setup), ticks(setup))] = &setup;
  return *by_time.rbegin()->second;
}

void report(benchmark::State& state, const Setup& setup,
            const std::function<void(const Setup&)>& work) {
  report_cost(state, [&] { work(setup); });
  state.SetLabel(to_text(setup.size) + " from " + to_text(setup.start()) +
                 (setup.closed ? " closed" : ""));
  state.counters["peak_MB"] = peak_megabytes([&] { work(setup); });
}

// One start for each length of home band and each place in it.
std::vector<int> distinct_starts(int side) {
  std::map<std::pair<int, int>, int> by_kind;
  for (int start = 0; start < side; ++start) {
    const Bands bands = cut_into_bands(side, start, side);
    const Band home = bands.all[bands.home];
    by_kind[{home.length, start - home.first}] = start;
  }
  std::vector<int> starts;
  starts.reserve(by_kind.size());
  for (const auto& [kind, start] : by_kind) starts.push_back(start);
  return starts;
}

void construct_worst_start(benchmark::State& state, Size size) {
  std::vector<Setup> setups{{.size = size, .closed = true}};
  for (const int row : distinct_starts(size.rows)) {
    for (const int col : distinct_starts(size.cols)) {
      setups.push_back({.size = size, .opening = {{row, col}}});
    }
  }
  report(state, slowest(setups, construct_cold), construct_cold);
}

void construct(benchmark::State& state, Size size) {
  report(state, {.size = size, .opening = {{size.rows / 2, size.cols / 2}}}, construct_cold);
}

// As `solve` does it, with the copy that takes the tour out.
void construct_and_play(benchmark::State& state, Size size) {
  report(state, {.size = size}, [](const Setup& setup) {
    const auto search = begin_search(construct_strategy, setup).search;
    search->advance(Steps::unlimited());
    benchmark::DoNotOptimize(search->path());
  });
}

void auto_worst_choice(benchmark::State& state) {
  const auto choose = [](const Setup& setup) { auto_strategy.delegate(setup); };
  std::vector<Setup> setups;
  // For each breadth, the longest board on which prune is tried.
  for (int rows = 3; rows <= 16; ++rows) {
    const Size size{rows, 256 / rows};
    for (int index = 0; index < size.area(); index += 17) {
      for (const bool closed : {false, true}) {
        setups.push_back({.size = size, .opening = {size.square_at(index)}, .closed = closed});
      }
    }
  }
  report(state, slowest(setups, choose), choose);
}

BENCHMARK_CAPTURE(construct_worst_start, 1000x1000, Size{1000, 1000})->Iterations(15);
BENCHMARK_CAPTURE(construct_worst_start, 1001x999, Size{1001, 999})->Iterations(15);
BENCHMARK_CAPTURE(construct, 1024x1024, Size{1024, 1024});
BENCHMARK_CAPTURE(construct, 2048x2048, Size{2048, 2048});
BENCHMARK_CAPTURE(construct, 4096x4096, Size{4096, 4096});
BENCHMARK_CAPTURE(construct_and_play, 4096x4096, Size{4096, 4096});
BENCHMARK(auto_worst_choice)->Iterations(15);

}  // namespace
}  // namespace knights
