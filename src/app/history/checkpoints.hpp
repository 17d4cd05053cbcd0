// Copies of a search, some steps apart. To rewind, restore one and replay from it. When the copies
// fill their budget of bytes, the spacing doubles, and those that are now too close are dropped.
#pragma once

#include <cstddef>
#include <map>
#include <memory>

#include "search/search.hpp"

namespace knights {

class Checkpoints {
 public:
  // `fresh` is at step 0. Copies begin at least `spacing` apart.
  Checkpoints(const Search& fresh, std::size_t budget, Steps spacing);

  // The first step after `step` at which record() may have work to do.
  Steps next_due(Steps step) const;
  void record(const Search& search);
  // Keeps a search that a leap has passed through, wherever it stands.
  void adopt(std::unique_ptr<Search> search);

  // Keeps one extra copy, made just before the target of a long seek. Users often step back next,
  // and this makes that cheap however wide the spacing has grown.
  void bookmark(const Search& search);

  // The latest copy at or before `step`; null if the budget has room for none.
  const Search* latest_by(Steps step) const;

  std::size_t bytes() const { return (copies_.size() + (bookmark_ ? 1 : 0)) * bytes_each_; }

 private:
  void thin_out();

  std::size_t bytes_each_;
  std::size_t capacity_;
  Steps spacing_;
  std::map<Steps, std::unique_ptr<Search>> copies_;
  std::unique_ptr<Search> bookmark_;
};

}  // namespace knights
