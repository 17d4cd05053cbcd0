#include "search/stack_search.hpp"

#include <algorithm>

#include "tour/rules.hpp"

namespace knights {

// Most steps change nothing but the path. The loop is given the depths at which that holds, and so
// it comes back here only for a step that may set a record, end the search or leave `within`.
DepthRange StackSearch::run(Steps steps, DepthRange within) {
  const Progress& now = progress_;
  const Steps last_step = now.steps() + steps;
  DepthRange passed{now.depth, now.depth};
  while (now.steps() < last_step && !now.finished() && within.contains(now.depth)) {
    if (in_opening()) {
      follow_opening();
    } else {
      take_steps(last_step - now.steps(), {std::max({passed.low, now.settled, 1}),
                                           std::min(passed.high, tour_length(*setup_) - 1)});
    }
    passed = {std::min(passed.low, now.depth), std::max(passed.high, now.depth)};
    update_progress();
  }
  return passed;
}

void StackSearch::follow_opening() {
  const int level = progress_.depth++;
  const Square square = setup_->opening[level];
  progress_.placements += Placements{1};
  place_opening(square, progress_.depth, !in_opening());
  if (log_.is_kept()) {
    log_.record(progress_.placements.value(), level > 0 ? opening_move(level - 1) : 0,
                cell_of(square), progress_.depth);
  }
}

void StackSearch::update_progress() {
  Progress& now = progress_;
  now.deepest = std::max(now.deepest, now.depth);
  now.settled = now.backtracks() == Backtracks{} ? now.depth : std::min(now.settled, now.depth);
  const bool is_tour = now.depth == tour_length(*setup_) &&
                       completes_tour(*setup_, now.depth, square_at(now.depth - 1));
  if (is_tour) now.tours += Tours{1};
  if (now.depth == 0) {
    now.status = Status::none;
  } else if (is_tour && now.tours == wanted_) {
    now.status = Status::found;
  } else if (!in_opening() && is_stuck()) {
    now.status = Status::stuck;
  }
}

void StackSearch::look_for(Tours nth) {
  wanted_ = nth;
  if (progress_.status != Status::found || progress_.tours >= nth) return;
  progress_.status = is_stuck() ? Status::stuck : Status::searching;
}

void StackSearch::pass_over(Placements size, int deepest) {
  drop_untried();
  progress_.placements += size - Placements{1};
  progress_.deepest = std::max(progress_.deepest, deepest);
  has_leapt_ = true;
  advance(Steps{1});
}

void StackSearch::adopt_records(const Progress& other) {
  progress_ = other;
  has_leapt_ = true;
}

int StackSearch::opening_move(int level) const {
  return move_of(setup_->order, setup_->opening[level + 1] - setup_->opening[level]);
}

std::vector<int> StackSearch::untried(int level) const {
  if (level + 1 == progress_.depth && in_opening()) return {opening_move(level)};
  return moves_left(level);
}

std::vector<Placements> StackSearch::heat() const {
  std::vector<Placements> by_square;
  for (int index = 0; log_.is_kept() && !has_leapt_ && index < setup_->size.area(); ++index) {
    by_square.push_back(log_.heat(cell_of(setup_->size.square_at(index))));
  }
  return by_square;
}

}  // namespace knights
