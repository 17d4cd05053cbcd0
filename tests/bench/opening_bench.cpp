// How many random openings and blocked boards `auto` answers, and how soon.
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

Setup random_opening(RandomSetups& random) {
  const Size size{1 + random.below(300), 1 + random.below(300)};
  return random.lengthened({.size = size, .opening = {size.square_at(random.below(size.area()))}},
                           1 + random.below(3));
}

// The number of holes is drawn first, so that each from 0 to 8 is equally common.
Setup random_holes_and_end(RandomSetups& random) {
  const int holes = random.below(9);
  while (true) {
    const Size size;
    const Setup setup = random.with_end(
        random.with_holes({.opening = {size.square_at(random.below(size.area()))}}, holes));
    if (!setup.end || std::ssize(setup.blocked) != holes) continue;
    const bool colours_fit = colours_allow_tour(colours_of(setup), setup.start(), false) &&
                             (is_dark(*setup.end) == is_dark(setup.start())) == (holes % 2 == 1);
    if (colours_fit) return setup;
  }
}

void auto_answers_in_time(benchmark::State& state, Setup (*draw)(RandomSetups&)) {
  constexpr int cases = 1000;
  RandomSetups random;
  Setup slowest;
  std::clock_t longest = 0;
  int in_time = 0;
  for (int index = 0; index < cases; ++index) {
    const Setup setup = draw(random);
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

BENCHMARK_CAPTURE(auto_answers_in_time, openings, random_opening)->Iterations(1);
BENCHMARK_CAPTURE(auto_answers_in_time, holes_and_end, random_holes_and_end)->Iterations(1);

}  // namespace
}  // namespace knights
