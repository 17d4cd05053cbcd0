// Depth over a whole run in constant memory: when the buckets are full, pairs of them merge.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/search.hpp"

namespace knights {

class DepthPlot {
 public:
  // The step at which the bucket that holds `step + 1` ends.
  Steps bucket_end(Steps step) const { return Steps{(step.value() / width_ + 1) * width_}; }

  // Adds the depths passed since `step`, the last step recorded. They must all be in one bucket.
  void record(Steps step, DepthRange passed) {
    if (step.value() / width_ == most_buckets) halve();
    if (step.value() / width_ == buckets_.size()) buckets_.push_back(passed);
    buckets_.back() = merged(buckets_.back(), passed);
  }

  // A leap has gone from `first`, the last step recorded, to `last`, by depths that are not known.
  void record_gap(Steps first, Steps last) {
    while (last.value() / width_ >= most_buckets) halve();
    buckets_.resize(static_cast<std::size_t>(first.value() / width_));
    buckets_.resize(static_cast<std::size_t>(last.value() / width_ + 1), unknown);
  }

  // It holds every other range, so whatever is merged with it is unknown too.
  static constexpr DepthRange unknown{};

  // The depths between two recorded steps, widened to whole buckets.
  DepthRange between(Steps first, Steps last) const {
    if (buckets_.empty()) return {0, 0};
    auto at = static_cast<std::size_t>(
        std::min<std::uint64_t>(first.value() / width_, buckets_.size() - 1));
    DepthRange range = buckets_[at];
    for (; at < buckets_.size() && at * width_ < last.value(); ++at) {
      range = merged(range, buckets_[at]);
    }
    return range;
  }

 private:
  static constexpr std::size_t most_buckets = 512;

  static DepthRange merged(DepthRange a, DepthRange b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }
  void halve() {
    for (std::size_t i = 0; 2 * i < buckets_.size(); ++i) {
      buckets_[i] = merged(buckets_[2 * i], buckets_[std::min(2 * i + 1, buckets_.size() - 1)]);
    }
    buckets_.resize((buckets_.size() + 1) / 2);
    width_ *= 2;
  }

  std::uint64_t width_ = 1;
  std::vector<DepthRange> buckets_;
};

}  // namespace knights
