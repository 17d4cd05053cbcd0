// A move order in which brute force happens to finish at once. docs/pruning.md has the method.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "tour/setup.hpp"

namespace knights {

inline constexpr Placements most_lucky_placements{100'000};

struct LuckyOrder {
  MoveOrder order;
  Placements placements;  // that brute force needs in it
};

// The luckiest order that it finds. It is a pure function of the setup, whose own order plays no
// part. Finding none does not prove that there is none.
std::optional<LuckyOrder> find_lucky_order(const Setup& setup, const std::stop_token& stop = {});

// A sentence that gives the result, or says why there is none.
std::string lucky_order_words(const Setup& setup, const std::optional<LuckyOrder>& lucky);

}  // namespace knights
