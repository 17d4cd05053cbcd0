// Carries an opening on to a tour without searching, by joining the loops of a cover into its path.
// docs/construction.md has the method.
#pragma once

#include "search/completion.hpp"

namespace knights {

// On a larger board it would hold up a frame of the window for too long.
inline constexpr int max_joined_area = 400 * 400;

// The opening must leave three squares empty, and the colours must allow a tour. The status is
// `none` only if there is no cover; if the loops will not join, it stays unknown.
Completion join_loops(const Setup& setup, const std::stop_token& stop = {});

// It is in no list of strategies. Only `auto` hands a setup to it, once it is known to answer.
extern const Strategy loops_strategy;

}  // namespace knights
