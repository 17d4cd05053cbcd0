// Warnsdorff's rule with no backtracking. It can get stuck, and that proves nothing.
#include "search/policies/fewest_onward.hpp"
#include "search/stepper.hpp"
#include "search/strategies/strategy.hpp"

namespace knights {
namespace {

struct NeverBack : FewestOnward {
  using FewestOnward::FewestOnward;
  static constexpr bool backtracks = false;

  // Only the best move is ever tried.
  Moves moves_from(int cell) const {
    Moves ranked = FewestOnward::moves_from(cell);
    Moves best;
    if (!ranked.empty()) best.push_front(ranked.pop());
    return best;
  }
};

}  // namespace

const Strategy greedy_strategy{
    .name = "greedy",
    .title = "Greedy",
    .summary = "Warnsdorff that never goes back",
    .code = recursion_with({{Role::loop, "  pick the move with fewest onward"},
                            {Role::next, "  next = square + move"},
                            {Role::test, "  if next is on the board and empty:"},
                            {Role::recurse, "    return solve(next, n+1)"},
                            {Role::unplace, ""},
                            {Role::fail, "  give up: stuck"}}),
    .backtracks = false,
    .ranks_moves = true,
    .start = start_stepper<NeverBack>};

}  // namespace knights
