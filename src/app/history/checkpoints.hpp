// Copies of a search at evenly spaced steps. To rewind, restore one and replay from it. When the
// copies fill their budget of bytes, every other one is dropped and the spacing doubles.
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

  // Keeps one extra copy, made just before the target of a long seek. Users often step back next,
  // and this makes that cheap however wide the spacing has grown.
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
