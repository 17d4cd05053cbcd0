// Steps per frame, on one logarithmic scale from a step every two seconds to flat out.
#pragma once

#include <compare>
#include <limits>
#include <string>
#include <string_view>

namespace knights {

inline constexpr double frames_per_second = 60;

class Speed {
 public:
  static constexpr double slowest = 1.0 / 120;

  constexpr Speed() = default;
  constexpr explicit Speed(double steps_per_frame) : per_frame_(steps_per_frame) {}
  static constexpr Speed max() { return Speed{std::numeric_limits<double>::infinity()}; }

  constexpr double per_frame() const { return per_frame_; }
  constexpr double per_second() const { return per_frame_ * frames_per_second; }
  constexpr bool is_max() const { return *this == max(); }

  Speed faster() const;
  Speed slower() const;

  // Converts to and from a slider position, 0 to 1. Positions give round speeds, and 1 is Max.
  double position() const;
  static Speed at_position(double position);

  friend constexpr auto operator<=>(Speed, Speed) = default;

 private:
  double per_frame_ = 1.0 / 15;  // the eye can follow four steps a second
};

// "max", "1000", "1,000", "1e6", "0.5" or "1/120". Throws InputError.
Speed parse_speed(std::string_view text);
// Text that parse_speed reads back as the same speed.
std::string to_text(Speed speed);

}  // namespace knights
