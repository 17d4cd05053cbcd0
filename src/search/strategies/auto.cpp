// The `auto` strategy says why there is no tour, or prunes if that is quick, or constructs a tour.
#include "search/completion.hpp"
#include "search/construct/construct.hpp"
#include "search/construct/loops.hpp"
#include "search/pruning/diagnosis.hpp"
#include "search/strategies/strategy.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

// Where no method answers in its time, prune carries on, because it has the best hope of a proof.
const Strategy& choose_for_unknown(const Setup& setup) {
  if (setup.size.area() > max_joined_area) {
    return diagnose(setup, setup.opening) ? prune_strategy : warnsdorff_strategy;
  }
  const Strategy* answered_by = find_completion(setup).answered_by;
  return answered_by != nullptr ? *answered_by : prune_strategy;
}

const Strategy& choose_strategy(const Setup& setup) {
  const Existence exists = existence(setup);
  if (exists == Existence::no) return auto_strategy;
  if (setup.nth > Tours{1}) return prune_strategy;  // so the tours come in brute force's order
  if (exists == Existence::unknown) return choose_for_unknown(setup);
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
                             .method = construct_method,
                             .start = start_construction,  // reached only when there is no tour
                             .delegate = choose_strategy};

}  // namespace knights
