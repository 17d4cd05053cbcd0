#include "search/completion.hpp"

#include <algorithm>

#include "search/construct/construct.hpp"
#include "search/construct/loops.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

constexpr int most_trial_steps = 20'000;

Completion try_search(const Strategy& strategy, const Setup& setup, int steps,
                      const std::stop_token& stop) {
  const auto search = begin_search(strategy, setup).search;
  const Progress& now = search->progress();
  // To fail, a search must lay the opening down and take it all back.
  const Steps limit{2 * setup.opening.size() + steps};
  while (!now.finished() && now.steps() < limit && !stop.stop_requested()) {
    search->advance(std::min(brief_batch(strategy, setup.size), limit - now.steps()));
  }
  return now.finished() ? Completion{now.status, search->path(), &strategy} : Completion{};
}

}  // namespace

Completion find_completion(const Setup& setup, const std::stop_token& stop) {
  const Existence exists = existence(setup);
  if (exists == Existence::no) return {Status::none, {}, &auto_strategy};
  // A step of prune costs more on a larger board, so it gets fewer there.
  const int area = setup.size.area();
  Completion known =
      try_search(prune_strategy, setup,
                 std::clamp(256 * most_trial_steps / area, 200, most_trial_steps), stop);
  if (known.status != Status::searching) return known;
  if (exists == Existence::yes) return {Status::found, construct_tour(setup), &construct_strategy};
  known = try_search(warnsdorff_strategy, setup, area + most_trial_steps, stop);
  const bool can_join = area <= max_joined_area && !stop.stop_requested();
  return known.status == Status::searching && can_join ? join_loops(setup, stop) : known;
}

bool has_outrun_trials(const Setup& setup, const Progress& now) {
  return now.backtracks() > Backtracks{setup.opening.size() + most_trial_steps / 2} &&
         existence(setup) == Existence::unknown;
}

}  // namespace knights
