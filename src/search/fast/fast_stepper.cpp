#include "search/fast/fast_stepper.hpp"

#include "tour/rules.hpp"

namespace knights {
namespace {

// This is `condition ? yes : no`, in a form that compilers do not turn into a branch.
template <class Word>
Word choose(bool condition, Word yes, Word no) {
  return no ^ ((yes ^ no) & -static_cast<Word>(condition));
}

}  // namespace

FastStepper::FastStepper(const Setup& setup, Detail detail)
    : StackSearch(setup), board_(std::make_shared<const SmallBoard>(setup)) {
  if (detail == Detail::full) log_ = CallLog(SmallBoard::cell_count, tour_length(setup));
}

inline FastStepper::Frame FastStepper::frame(std::ptrdiff_t depth) const {
  return {depth, cell_[depth], untried_[depth], fallback_[depth]};
}

// Places a knight on `cell`. The new frame's moves are stored only when it makes a call itself.
inline FastStepper::Frame FastStepper::call(const Frame& caller, int cell, std::uint64_t& free) {
  untried_[caller.depth] = caller.untried;
  const Frame called{caller.depth + 1, cell, board_->targets(free, cell),
                     choose(caller.untried.empty(), caller.fallback, caller.depth)};
  free ^= SmallBoard::bit(cell);
  cell_[called.depth] = cell;
  fallback_[called.depth] = called.fallback;
  free_[called.depth] = free;
  return called;
}

// Returns the frame to carry on with: `called`, or its fallback if it has no moves.
inline FastStepper::Frame FastStepper::skip_dead_end(const Frame& called,
                                                     std::uint64_t& free) const {
  const bool dead = board_->is_dead_end(free, called.cell);
  const Frame back = frame(called.fallback);
  const std::ptrdiff_t depth = choose(dead, back.depth, called.depth);
  free = choose(dead, free_[back.depth], free);
  // A dead end's own moves are zero, so they need no choosing.
  const std::uint64_t moves = called.untried.word | choose(dead, back.untried.word, {});
  return {depth, cell_[depth], {moves}, choose(dead, back.fallback, called.fallback)};
}

template <Detail Kept>
[[gnu::noinline]] void FastStepper::loop(std::uint64_t steps_left, std::ptrdiff_t low,
                                         std::ptrdiff_t high) {
  Frame top = frame(progress_.depth);
  std::uint64_t free = free_[top.depth];
  std::uint64_t placements = progress_.placements.value();

  while (true) {
    if (top.untried.empty()) {
      const int vacated = top.cell;
      free ^= SmallBoard::bit(vacated);
      top = frame(top.depth - 1);
      if (top.depth >= low && --steps_left != 0) [[likely]] {
        continue;
      }
      progress_.taken_back = SmallBoard::square_of(vacated);
      break;
    }

    const int next = top.untried.pop();
    const Frame called = call(top, next, free);
    ++placements;
    if constexpr (Kept == Detail::full) {
      log_.record(placements, board_->move_between(top.cell, next), next, called.depth);
    }
    // The short cut is safe if none of the steps that it skips could have ended this loop.
    if (steps_left > SmallBoard::cell_count + 1 && called.depth <= high && called.fallback >= low)
        [[likely]] {
      top = skip_dead_end(called, free);
      steps_left -= 1 + called.depth - top.depth;
      continue;
    }
    top = called;
    if (top.depth <= high && --steps_left != 0) [[likely]] {
      continue;
    }
    progress_.taken_back.reset();
    break;
  }

  untried_[top.depth] = top.untried;
  progress_.placements = Placements{placements};
  progress_.depth = static_cast<int>(top.depth);
}

void FastStepper::take_steps(Steps steps, DepthRange bounds) {
  log_.is_kept() ? loop<Detail::full>(steps.value(), bounds.low, bounds.high)
                 : loop<Detail::counters>(steps.value(), bounds.low, bounds.high);
}

void FastStepper::place_opening(Square square, int depth, bool is_last) {
  std::uint64_t free = free_[depth - 1];
  const Frame called = call(frame(depth - 1), SmallBoard::cell_of(square), free);
  untried_[depth] = is_last ? called.untried : SmallBoard::Targets{};
}

std::vector<int> FastStepper::moves_left(int level) const {
  std::vector<int> moves;
  for (Frame rest = frame(level + 1); !rest.untried.empty();) {
    moves.push_back(board_->move_between(rest.cell, rest.untried.pop()));
  }
  return moves;
}

}  // namespace knights
