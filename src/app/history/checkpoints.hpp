// Copies of a search at evenly spaced steps, under a byte budget: when it is spent, every other
// copy goes and the spacing doubles. Rewinding is restoring one and replaying from it.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "search/search.hpp"

namespace knights {

class Checkpoints {
 public:
  // `fresh` is at step 0. Copies begin at least `spacing` apart.
  Checkpoints(const Search& fresh, std::size_t budget, Steps spacing);

  // The next step at which record() has work to do.
  Steps next_due() const;
  void record(const Search& search);

  // One extra copy, made just short of where a long seek is going, so that the steps back which
  // usually follow are cheap however wide the spacing has grown.
  void bookmark(const Search& search);

  // The latest copy at or before `step`; null if the budget has room for none.
  const Search* latest_by(Steps step) const;

  std::size_t bytes() const { return (copies_.size() + (bookmark_ ? 1 : 0)) * bytes_each_; }

 private:
  std::size_t bytes_each_;
  std::size_t capacity_;
  std::uint64_t spacing_;
  std::vector<std::unique_ptr<Search>> copies_;  // copy i is at step i * spacing_
  std::unique_ptr<Search> bookmark_;
};

}  // namespace knights
