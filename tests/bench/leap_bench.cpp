// Leaps from every start of a chessboard: to step 1e12, and to the tour.
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>

#include "bench/baseline.hpp"
#include "search/leap/leap.hpp"

namespace knights {
namespace {

struct Timed {
  bool has_arrived;
  double seconds;
};

// It is stopped after `most_seconds`.
Timed timed_leap(const LeapRequest& request, double most_seconds) {
  const std::clock_t began = std::clock();
  const auto seconds = [began] {
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  };
  std::stop_source stop;
  const Leap made = leap(request, stop.get_token(), [&](double) {
    if (seconds() > most_seconds) stop.request_stop();
  });
  return {made.ending == Leap::Ending::arrived, seconds()};
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

// The cost is that of the slowest start. The memory is the most that this process has had so far.
void leap_to_step_1e12(benchmark::State& state) {
  const Size size;
  LeapRequest request{.target = Steps{1'000'000'000'000}};
  std::pair<double, Square> slowest;
  for (int index = 0; index < size.area(); ++index) {
    request.setup.opening = {size.square_at(index)};
    const Timed timed = timed_leap(request, 60);
    if (!timed.has_arrived) state.SkipWithError("a leap did not arrive");
    slowest = std::max(slowest, {timed.seconds, request.setup.start()});
  }
  request.setup.opening = {slowest.second};
  report_cost(state, [&] { leap(request); });
  state.SetLabel("slowest from " + to_text(slowest.second));
  state.counters["peak_MB"] = peak_megabytes();
}

BENCHMARK(leap_to_step_1e12)->Iterations(3);

void leap_to_the_tour(benchmark::State& state) {
  constexpr double allowed_seconds = 30;
  const Size size;
  for ([[maybe_unused]] auto iteration : state) {
    int in_time = 0;
    double slowest = 0;
    for (int index = 0; index < size.area(); ++index) {
      const Timed timed =
          timed_leap({.setup = {.opening = {size.square_at(index)}}}, allowed_seconds);
      if (!timed.has_arrived) continue;
      ++in_time;
      slowest = std::max(slowest, timed.seconds);
    }
    state.SetLabel(
        fmt::format("{} of 64 starts within 30 s, the slowest in {:.1f} s", in_time, slowest));
    state.counters["peak_MB"] = peak_megabytes();
  }
}

BENCHMARK(leap_to_the_tour)->Iterations(1);

}  // namespace
}  // namespace knights
