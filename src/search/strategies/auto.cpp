// The `auto` strategy says why there is no tour, or prunes if that is quick, or constructs a tour.
#include "search/completion.hpp"
#include "search/construct/construct.hpp"
#include "search/construct/loops.hpp"
#include "search/pruning/diagnosis.hpp"
#include "search/strategies/strategy.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

// Counted in steps, not seconds, so that every machine chooses alike.
constexpr Steps trial_steps{20'000};
// Each step of prune reads every free square, so on larger boards a failed trial is a visible wait.
constexpr int largest_trial_area = 16 * 16;

bool prune_finishes_soon(const Setup& setup) {
  if (setup.size.area() > largest_trial_area) return false;
  const auto trial = begin_search(prune_strategy, setup).search;
  trial->advance(trial_steps);
  return trial->progress().status == Status::found;
}

// Where no method answers in its time, prune carries on, because it has the best hope of a proof.
const Strategy& choose_for_opening(const Setup& setup) {
  if (setup.size.area() > max_joined_area) {
    return diagnose(setup, setup.opening) ? prune_strategy : warnsdorff_strategy;
  }
  const Strategy* answered_by = find_completion(setup).answered_by;
  return answered_by != nullptr ? *answered_by : prune_strategy;
}

const Strategy& choose_strategy(const Setup& setup) {
  const Existence exists = existence(setup);
  if (exists == Existence::no) return auto_strategy;
  if (exists == Existence::unknown) return choose_for_opening(setup);
  return prune_finishes_soon(setup) ? prune_strategy : construct_strategy;
}

}  // namespace

const Strategy auto_strategy{.name = "auto",
                             .title = "Auto",
                             .summary = "prunes if quick, else constructs",
                             .code = {{Role::call, "auto(start):"},
                                      {Role::fail, "  if no tour can exist: say why"},
                                      {Role::other, "  else if prune finishes soon:"},
                                      {Role::place, "    place the knights as prune does"},
                                      {Role::other, "  else: construct a tour"}},
                             .searches = false,
                             .start = start_construction,  // reached only when there is no tour
                             .delegate = choose_strategy};

}  // namespace knights
