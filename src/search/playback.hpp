// A finished tour, laid down one placement a step, so that it can be watched like any search.
// Invariant: the tour is shared and never changes; the whole state is how much of it is down.
#pragma once

#include <memory>

#include "search/search.hpp"

namespace knights {

class Playback final : public Search {
 public:
  // An empty tour means that none exists: the status is then `none` from step 0.
  Playback(const Setup& setup, Path tour, Detail detail);

  const Progress& progress() const override { return progress_; }
  Square square_at(int level) const override { return (*tour_)[level]; }
  std::vector<int> untried(int level) const override;
  std::vector<Call> calls(int level) const override;
  std::vector<Placements> heat() const override;

  std::unique_ptr<Search> clone() const override { return std::make_unique<Playback>(*this); }
  std::size_t bytes() const override { return sizeof(*this); }

 private:
  DepthRange run(Steps steps, DepthRange within) override;

  int length() const { return static_cast<int>(tour_->size()); }
  int move_from(int level) const;

  Size size_;
  MoveOrder order_;
  Detail detail_;
  std::shared_ptr<const Path> tour_;
  Progress progress_;
};

}  // namespace knights
