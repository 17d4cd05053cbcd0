#include "search/completion.hpp"

#include "search/strategies/strategy.hpp"
#include "tour/existence.hpp"

namespace knights {

Completion find_completion(const Setup& setup, const std::stop_token& stop) {
  if (existence(setup) == Existence::no) return {Status::none};
  const Steps budget{2 * static_cast<std::uint64_t>(tour_length(setup)) + 16'000};
  for (const Strategy* strategy : {&prune_strategy, &warnsdorff_strategy}) {
    const auto search = begin_search(*strategy, setup).search;
    const Progress& now = search->progress();
    while (!now.finished() && now.steps() < budget && !stop.stop_requested()) {
      search->advance(brief_batch(*strategy, setup.size));
    }
    if (now.finished()) return {now.status, search->path()};
  }
  return {};
}

}  // namespace knights
