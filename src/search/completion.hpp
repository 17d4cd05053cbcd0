// Whether an opening leads to a tour, answered with a bounded amount of work.
#pragma once

#include <stop_token>

#include "search/search.hpp"

namespace knights {

struct Completion {
  Status status = Status::searching;  // found, none, or searching if it is still not known
  Path tour;
};

// A pure function of the setup, unless it is told to stop. The tour need not be brute force's.
Completion find_completion(const Setup& setup, const std::stop_token& stop = {});

}  // namespace knights
