// Brute force: every move in order, and nothing clever.
#include "search/fast/fast_stepper.hpp"
#include "search/policies/padded_board.hpp"
#include "search/stepper.hpp"
#include "search/strategies/strategy.hpp"

namespace knights {
namespace {

std::unique_ptr<Search> start_brute_force(const Setup& setup, Detail detail) {
  if (SmallBoard::fits(setup.size)) return std::make_unique<FastStepper>(setup, detail);
  return start_stepper<PaddedBoard>(setup, detail);
}

}  // namespace

const Strategy backtrack_strategy{.name = "backtrack",
                                  .title = "Brute force",
                                  .summary = "tries every move in order",
                                  .code = recursion_with({}),
                                  .start = start_brute_force};

}  // namespace knights
