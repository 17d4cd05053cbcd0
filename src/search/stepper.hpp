// The recursive solver, rewritten so that it can stop after any step. The recursion keeps its open
// calls on the processor's stack, and the stepper keeps them in a vector. Start at take_steps:
// docs/stepper.md sets it beside the recursion.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/policies/policy.hpp"
#include "search/stack_search.hpp"
#include "tour/rules.hpp"

namespace knights {

// The policy is the board. It also says which moves to try, which is where strategies differ.
template <Policy Board, Detail Kept = Detail::counters>
class Stepper final : public StackSearch {
 public:
  explicit Stepper(const Setup& setup)
      : StackSearch(setup), board_(setup), stack_(tour_length(setup) + 1) {
    if (logs) log_ = CallLog(board_.cell_count(), tour_length(setup));
  }

  Square square_at(int level) const override { return board_.square_of(stack_[level + 1].cell); }
  std::unique_ptr<Search> clone() const override { return std::make_unique<Stepper>(*this); }
  std::size_t bytes() const override {
    return sizeof(*this) + board_.heap_bytes() + stack_.size() * sizeof(Frame) + log_.heap_bytes();
  }

 private:
  static constexpr bool logs = Kept == Detail::full;

  // The local variables of one call of the recursion.
  struct Frame {
    int cell = 0;                   // where this call put its knight
    typename Board::Moves untried;  // the moves that its for loop has not yet reached
  };

  // Between any two steps, the board and the stack are just as the recursion would have them:
  // `top` is the call that is running, and stack_[1] to stack_[depth - 1] are waiting for it.
  // The loop stops when its steps are used up, or after a step takes the depth out of `bounds`.
  void take_steps(Steps steps, DepthRange bounds) override {
    std::ptrdiff_t depth = progress_.depth;
    std::uint64_t placements = progress_.placements.value();
    std::uint64_t steps_left = steps.value();
    Frame top = stack_[depth];
    progress_.taken_back.reset();

    while (true) {
      if (top.untried.empty()) {
        // Every move has failed. Take the knight back, and return to the caller.
        const int cell = top.cell;
        board_.vacate(cell);
        top = stack_[--depth];
        if (depth < bounds.low || --steps_left == 0) {
          progress_.taken_back = board_.square_of(cell);
          break;
        }
      } else {
        // Try the next move. Set this call aside, and begin a new one.
        const int move = top.untried.pop();
        const int next = board_.target(top.cell, move);
        stack_[depth++] = top;
        ++placements;
        if (logs) log_.record(placements, move, next, depth);
        board_.occupy(next);
        top = {next, board_.moves_from(next)};
        if (depth > bounds.high || --steps_left == 0) break;
      }
    }

    stack_[depth] = top;
    progress_.depth = static_cast<int>(depth);
    progress_.placements = Placements{placements};
  }

  void place_opening(Square square, int depth, bool is_last) override {
    const int cell = board_.cell_of(square);
    board_.occupy(cell);
    stack_[depth] = {cell, is_last ? board_.moves_from(cell) : typename Board::Moves{}};
  }

  std::vector<int> moves_left(int level) const override {
    std::vector<int> moves;
    for (auto rest = stack_[level + 1].untried; !rest.empty();) moves.push_back(rest.pop());
    return moves;
  }

  void drop_untried() override { stack_[progress_.depth].untried = {}; }
  int cell_of(Square square) const override { return board_.cell_of(square); }
  bool is_stuck() const override {
    return !Board::backtracks && stack_[progress_.depth].untried.empty();
  }

  Board board_;
  std::vector<Frame> stack_;  // by depth; stack_[0] stands for the caller of the first call
};

// Serves as Strategy::start for any policy.
template <Policy Board>
std::unique_ptr<Search> start_stepper(const Setup& setup, Detail detail) {
  if (detail == Detail::full) return std::make_unique<Stepper<Board, Detail::full>>(setup);
  return std::make_unique<Stepper<Board>>(setup);
}

}  // namespace knights
