// Brute force on boards up to 8x8, tuned for speed. Read search/stepper.hpp first: this takes the
// very same steps, and the tests compare the two after each.
//
// A processor cannot guess where the dead ends are, and a wrong guess costs more than a whole
// placement. So this loop gets past a dead end without a branch. Each call keeps a copy of the
// board, which is one word, and the depth of its "fallback": the nearest caller that has a move
// left. A dead end goes straight back there, and the steps that it skips are still counted.
#pragma once

#include <array>
#include <memory>

#include "search/fast/small_board.hpp"
#include "search/stack_search.hpp"

namespace knights {

class FastStepper final : public StackSearch {
 public:
  // The board must be one that SmallBoard::fits.
  explicit FastStepper(const Setup& setup, Detail detail = Detail::counters);

  Square square_at(int level) const override { return SmallBoard::square_of(cell_[level + 1]); }
  std::unique_ptr<Search> clone() const override { return std::make_unique<FastStepper>(*this); }
  std::size_t bytes() const override { return sizeof(*this) + log_.heap_bytes(); }

 private:
  struct Frame {
    std::ptrdiff_t depth;
    int cell;
    SmallBoard::Targets untried;
    std::ptrdiff_t fallback;  // 0 if no caller has a move left
  };

  void take_steps(Steps steps, DepthRange bounds) override;
  void place_opening(Square square, int depth, bool is_last) override;
  void drop_untried() override { untried_[progress_.depth] = {}; }
  std::vector<int> moves_left(int level) const override;
  int cell_of(Square square) const override { return SmallBoard::cell_of(square); }

  template <Detail Kept>
  void loop(std::uint64_t steps_left, std::ptrdiff_t low, std::ptrdiff_t high);
  Frame frame(std::ptrdiff_t depth) const;
  Frame call(const Frame& caller, int cell, std::uint64_t& free);
  Frame skip_dead_end(const Frame& called, std::uint64_t& free) const;

  template <class T>
  using ByDepth = std::array<T, SmallBoard::cell_count + 1>;

  std::shared_ptr<const SmallBoard> board_;  // only tables, so copies of the search share it
  ByDepth<int> cell_{};
  ByDepth<SmallBoard::Targets> untried_{};
  ByDepth<std::ptrdiff_t> fallback_{};
  ByDepth<std::uint64_t> free_{SmallBoard::all_free};
};

}  // namespace knights
