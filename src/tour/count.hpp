// 64-bit counts with a type for each unit, so none mix. A step is one placement or one backtrack.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>

#include "text/number_text.hpp"

namespace knights {

template <class Unit>
class Count {
 public:
  constexpr Count() = default;
  constexpr explicit Count(std::uint64_t value) : value_(value) {}
  static constexpr Count unlimited() { return Count{std::numeric_limits<std::uint64_t>::max()}; }

  constexpr std::uint64_t value() const { return value_; }
  constexpr double as_double() const { return static_cast<double>(value_); }

  constexpr Count& operator+=(Count more) { return *this = *this + more; }
  constexpr Count& operator-=(Count less) { return *this = *this - less; }
  // + and - saturate: adding to "unlimited" leaves it unlimited, and subtracting stops at 0.
  friend constexpr Count operator+(Count a, Count b) {
    return b.value_ > unlimited().value_ - a.value_ ? unlimited() : Count{a.value_ + b.value_};
  }
  friend constexpr Count operator-(Count a, Count b) {
    return Count{a.value_ > b.value_ ? a.value_ - b.value_ : 0};
  }
  friend constexpr auto operator<=>(Count, Count) = default;

 private:
  std::uint64_t value_ = 0;
};

using Steps = Count<struct StepUnit>;
using Placements = Count<struct PlacementUnit>;
using Backtracks = Count<struct BacktrackUnit>;
using Tours = Count<struct TourUnit>;

template <class Unit>
std::string with_commas(Count<Unit> count) {
  return with_commas(count.value());
}

}  // namespace knights
