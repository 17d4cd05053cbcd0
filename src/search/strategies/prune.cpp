// Brute force's order, and so its tour, without the branches that are provably hopeless.
#include "search/pruning/pruning_board.hpp"
#include "search/stepper.hpp"
#include "search/strategies/strategy.hpp"

namespace knights {

const Strategy prune_strategy{
    .name = "prune",
    .title = "Prune",
    .summary = "same tour, skips hopeless branches",
    .code = recursion_with({{Role::prune, "  if hopeless: skip the loop"}}),
    .scans_board = true,
    .start = start_stepper<PruningBoard>};

}  // namespace knights
