// Whether an opening leads to a tour, answered with a bounded amount of work.
#pragma once

#include <stop_token>

#include "search/strategies/strategy.hpp"

namespace knights {

struct Completion {
  Status status = Status::searching;  // found, none, or searching if it is still not known
  Path tour;
  const Strategy* answered_by = nullptr;  // null while it is not known
};

// A pure function of the setup, unless it is told to stop. The tour need not be brute force's.
Completion find_completion(const Setup& setup, const std::stop_token& stop = {});

// Whether a search that `auto` chose has gone on for longer than any that it had seen finish. Then
// it is not known whether the opening has a completion, and the user should be told.
bool has_outrun_trials(const Setup& setup, const Progress& now);

}  // namespace knights
