#include "record/tentative.hpp"

#include <algorithm>

#include "record/bounds.hpp"
#include "record/replay.hpp"

namespace knights {
namespace {

using ScriptSteps = std::span<const ScriptStep>;

struct Placement {
  std::size_t step;
  Square square;
  bool is_revisit;
  bool is_left_at_once;  // no jump was made from it
};

template <class Use>
void for_each_placement(ScriptSteps steps, Use use) {
  std::map<Square, std::size_t> last_entered_at;  // an index into the path
  replay(steps, [&](std::size_t at, const Path& path) {
    std::size_t& index = last_entered_at[path.back()];
    const bool is_revisit = index + 1 < path.size() && path[index] == path.back();
    if (!is_revisit) index = path.size() - 1;
    use(Placement{at, path.back(), is_revisit, at + 1 == steps.size() || steps[at + 1].is_back()});
  });
}

}  // namespace

// A program that lacks a test jumps on from the squares that it should have refused. One that only
// forgets to mark its start comes back to that square alone.
bool marks_before_testing(ScriptSteps steps) {
  constexpr std::size_t enough_steps = 4000;
  std::set<Square> revisited;
  bool goes_on_from_revisit = false;
  Bounds marked;
  Bounds accepted;
  for_each_placement(steps.first(std::min(steps.size(), enough_steps)), [&](Placement placement) {
    marked.include(placement.square);
    if (!placement.is_left_at_once) accepted.include(placement.square);
    if (placement.is_revisit) revisited.insert(placement.square);
    goes_on_from_revisit |= placement.is_revisit && !placement.is_left_at_once;
  });
  const Jump reach{2, 2};
  const bool overshoots_every_edge =
      marked.low + reach == accepted.low && accepted.high + reach == marked.high;
  return !goes_on_from_revisit && (revisited.size() > 3 || overshoots_every_edge);
}

void drop_tentative_marks(FollowedSearch& search) {
  const ScriptSteps steps = search.steps;
  if (!marks_before_testing(steps)) return;
  Bounds board;
  for_each_placement(steps, [&](Placement placement) {
    if (!placement.is_left_at_once) board.include(placement.square);
  });
  std::vector<bool> is_dropped(steps.size() + 1);
  for_each_placement(steps, [&](Placement placement) {
    if (placement.is_left_at_once && (placement.is_revisit || !board.contains(placement.square)))
      is_dropped[placement.step] = is_dropped[placement.step + 1] = true;
  });

  // What was noticed at a step now lies earlier, or was about a mark that is gone.
  const auto move_up = [&](std::size_t& step) {
    const auto at = is_dropped.begin() + static_cast<std::ptrdiff_t>(step);
    step = static_cast<std::size_t>(std::count(is_dropped.begin(), at, false));
    return !*at;
  };
  if (search.first_left_behind && !move_up(*search.first_left_behind))
    search.first_left_behind.reset();
  if (search.first_miscount && !move_up(search.first_miscount->step)) search.first_miscount.reset();
  std::vector<ScriptStep> kept;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (!is_dropped[at]) kept.push_back(steps[at]);
  }
  // The writes that were only counted cannot be sorted in this way, so they are left out.
  search.counted_share = static_cast<double>(steps.size()) / search.all_steps.as_double();
  search.all_steps = Steps{kept.size()};
  const auto backs = static_cast<std::size_t>(std::ranges::count_if(kept, &ScriptStep::is_back));
  search.placements = Placements{kept.size() - backs};
  search.steps = std::move(kept);
}

}  // namespace knights
