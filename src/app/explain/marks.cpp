#include "app/explain/marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/explain/trace.hpp"

namespace knights {

Mark candidate_mark(const Run& run, int move, bool count_onward) {
  const Square square = run.trail().tip() + run.setup().order[move];
  if (!count_onward) {
    return {Mark::Kind::candidate, square, fmt::format("try {}", move + 1),
            std::to_string(move + 1)};
  }
  const auto onward = std::ranges::count_if(
      default_order, [&](Jump jump) { return run.trail().board().can_enter(square + jump); });
  return {Mark::Kind::candidate, square, fmt::format("{} onward", onward), std::to_string(onward)};
}

void add_trouble(std::vector<Mark>& marks, const std::vector<Square>& squares, const char* label) {
  for (const Square square : squares) marks.push_back({Mark::Kind::trouble, square, label});
}

void add_stranding(std::vector<Mark>& marks, const Lane& lane) {
  const auto stranding = stranding_of(lane);
  if (!stranding) return;
  add_trouble(marks, stranding->squares, "stranded");
  marks.push_back({Mark::Kind::blamed, lane.run.trail().square_of(stranding->move)});
}

std::optional<Stranding> stranding_of(const Lane& lane) {
  const Run& run = lane.run;
  if (!run.is_detailed() || !run.strategy().searches) return std::nullopt;
  return find_stranded(run.setup(), run.trail().first_moves(lane.motion.steady_depth(run.trail())));
}

std::vector<Mark> marks_of(const Lane& lane) {
  std::vector<Mark> marks;
  const Run& run = lane.run;
  const bool is_sharp = !lane.motion.is_blurred();
  if (const auto diagnosis = is_sharp ? just_pruned(run) : std::nullopt) {
    add_trouble(marks, diagnosis->squares, "hopeless");
    return marks;
  }
  if (is_sharp && run.strategy().searches && !run.progress().finished() &&
      run.trail().depth() > 0) {
    for (const int move : run.search().untried(run.trail().depth() - 1)) {
      marks.push_back(candidate_mark(run, move, run.strategy().ranks_moves));
    }
    if (!marks.empty()) marks.front().kind = Mark::Kind::next;
  }
  add_stranding(marks, lane);
  return marks;
}

}  // namespace knights
