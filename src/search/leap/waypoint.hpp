// A moment of a brute-force search as plain values, which can be sent to a job and back.
#pragma once

#include <memory>
#include <vector>

#include "search/stack_search.hpp"

namespace knights {

struct Waypoint {
  Progress progress;
  std::vector<std::vector<Call>> calls;  // by level
};

// The search must keep its detail.
Waypoint waypoint_of(const Search& search);

// The search that stands at the waypoint, in a few steps for each call. It has no heat.
std::unique_ptr<StackSearch> search_at(const Setup& setup, const Waypoint& waypoint);

}  // namespace knights
