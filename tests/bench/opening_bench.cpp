// How many random openings `auto` answers, and how soon.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "bench/baseline.hpp"
#include "search/completion.hpp"
#include "support/random_setups.hpp"

namespace knights {
namespace {

// As `solve` does it, but the search is given up after a second.
bool auto_answers(const Setup& setup) {
  const auto search = begin_search(auto_strategy, setup).search;
  const std::clock_t deadline = std::clock() + CLOCKS_PER_SEC;
  while (!search->progress().finished() && std::clock() < deadline) search->advance(Steps{1000});
  return search->progress().finished();
}

void auto_random_openings(benchmark::State& state) {
  constexpr int cases = 1000;
  RandomSetups random;
  Setup slowest;
  std::clock_t longest = 0;
  int in_time = 0;
  for (int index = 0; index < cases; ++index) {
    const Size size{1 + random.below(300), 1 + random.below(300)};
    const Setup setup =
        random.lengthened({.size = size, .opening = {size.square_at(random.below(size.area()))}},
                          1 + random.below(3));
    const std::clock_t began = std::clock();
    const bool is_answered = auto_answers(setup);
    const std::clock_t taken = std::clock() - began;
    if (!is_answered || taken > CLOCKS_PER_SEC) continue;
    ++in_time;
    if (taken > longest) slowest = setup;
    longest = std::max(longest, taken);
  }
  report_cost(state, [&] { auto_answers(slowest); });
  state.SetLabel(fmt::format("the slowest of {} in {} answered within a second", in_time, cases));
}

BENCHMARK(auto_random_openings)->Iterations(1);

}  // namespace
}  // namespace knights
