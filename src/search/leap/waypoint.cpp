#include "search/leap/waypoint.hpp"

#include "search/strategies/strategy.hpp"

namespace knights {

Waypoint waypoint_of(const Search& search) {
  Waypoint waypoint{search.progress()};
  for (int level = 0; level < waypoint.progress.depth; ++level) {
    waypoint.calls.push_back(search.calls(level));
  }
  return waypoint;
}

std::unique_ptr<StackSearch> search_at(const Setup& setup, const Waypoint& waypoint) {
  const Progress& wanted = waypoint.progress;
  auto search = start_brute_force(setup, Detail::full);
  if (wanted.placements == Placements{}) return search;
  search->look_for(Tours::unlimited());  // a tour on the way must not end it
  search->advance(Steps{1});
  if (wanted.depth == 0) search->pass_over(wanted.placements);
  for (int level = 0; level < wanted.depth; ++level) {
    const std::vector<Call>& calls = waypoint.calls[level];
    for (std::size_t call = 0; call < calls.size(); ++call) {
      search->advance(Steps{1});
      if (call + 1 < calls.size()) {
        search->pass_over(calls[call + 1].placement - calls[call].placement);
      } else if (level + 1 == wanted.depth) {
        search->pass_over(wanted.placements - calls[call].placement + Placements{1});
      }
    }
  }
  search->adopt_records(wanted);
  search->look_for(setup.nth);
  return search;
}

}  // namespace knights
