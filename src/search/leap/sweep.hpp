// Counts the paths from the knight's square without listing them, by a frontier sweep (Knuth, The
// Art of Computer Programming 7.1.4). Brute force makes one placement for each such path.
#pragma once

#include <functional>

#include "search/leap/region.hpp"
#include "search/leap/state_table.hpp"

namespace knights {

struct BranchSize {
  Placements placements;  // the knight's own is one of them; too many to count is `unlimited`
  int most_jumps = 0;     // in the longest path
};

class Sweeper {
 public:
  // It is told how far a count has got, from 0 to 1, and returns whether to go on.
  using Watcher = std::function<bool(double)>;

  // A state takes about 70 bytes, with its share of the table and of the list before.
  explicit Sweeper(std::size_t most_states) : most_states_(most_states) {}

  // It is nothing if the frontier grows too wide or has too many states, or the watcher says so.
  std::optional<BranchSize> count(const Region& region, std::span<const int> order,
                                  const Watcher& watcher);

  // The states that all counts so far have gone through, which is a measure of time.
  std::uint64_t work() const { return work_; }

 private:
  std::size_t most_states_;
  std::uint64_t work_ = 0;
  std::vector<SweepState> states_;
  StateTable table_;
};

}  // namespace knights
