// Warnsdorff's rule: the fewest onward moves first, and backtracking when that gets stuck.
#include "search/policies/fewest_onward.hpp"
#include "search/stepper.hpp"
#include "search/strategies/strategy.hpp"

namespace knights {

const Strategy warnsdorff_strategy{
    .name = "warnsdorff",
    .title = "Warnsdorff",
    .summary = "tries the tightest square first",
    .code = recursion_with({{Role::loop, "  for each move, fewest onward first:"}}),
    .ranks_moves = true,
    .start = start_stepper<FewestOnward>};

}  // namespace knights
