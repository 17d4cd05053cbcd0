#include "app/options/speed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/input_error.hpp"
#include "text/number_text.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

constexpr auto preset_speeds =
    std::to_array<double>({Speed::slowest, 1.0 / 60, 1.0 / 30, 1.0 / 15, 1.0 / 8, 1.0 / 4, 1.0 / 2,
                           1, 3, 10, 30, 100, 1e3, 1e4, 1e5, 1e6});
constexpr double fastest_on_slider = 1e7;
constexpr double fastest_typed = 1e12;

double number_or_zero(std::string_view text) { return decimal(trimmed(text)).value_or(0); }

double number_or_fraction(std::string_view text) {
  if (const auto slash = text.find('/'); slash != std::string_view::npos) {
    const double divisor = number_or_zero(text.substr(slash + 1));
    return divisor > 0 ? number_or_zero(text.substr(0, slash)) / divisor : 0;
  }
  // "0,125" is an eighth in half of the world, so it must not pass for 125.
  const bool grouped = text.find(',') != std::string_view::npos && !text.starts_with('0');
  return grouped ? parse_steps(text, "speed").as_double() : number_or_zero(text);
}

}  // namespace

Speed Speed::faster() const {
  return per_frame_ < preset_speeds.back()
             ? Speed{*std::ranges::upper_bound(preset_speeds, per_frame_)}
             : max();
}

Speed Speed::slower() const {
  if (per_frame_ <= slowest) return Speed{slowest};
  return Speed{*std::prev(std::ranges::lower_bound(preset_speeds, per_frame_))};
}

double Speed::position() const {
  return std::min(1.0, std::log(per_frame_ / slowest) / std::log(fastest_on_slider / slowest));
}

Speed Speed::at_position(double position) {
  if (position >= 0.99) return max();
  const double exact = slowest * std::pow(fastest_on_slider / slowest, std::max(0.0, position));
  if (exact < 1) return Speed{1 / std::round(1 / exact)};
  const double unit = std::pow(10.0, std::floor(std::log10(exact)));
  return Speed{std::round(exact / unit) * unit};
}

Speed parse_speed(std::string_view text) {
  const std::string plain = lower_case(trimmed(text));
  if (plain == "max") return Speed::max();
  const double per_frame = number_or_fraction(plain);
  // A little slack lets 0.0083 stand for 1/120.
  if (per_frame >= 0.008 && per_frame <= fastest_typed) {
    return Speed{std::max(per_frame, Speed::slowest)};
  }
  throw InputError(
      fmt::format("speed {} is not from 1/120 to 1e12 steps a frame; use a number "
                  "such as 1/30, 0.5 or 1000, or max",
                  in_quotes(text)));
}

std::string to_text(Speed speed) {
  const double per_frame = speed.per_frame();
  if (speed.is_max()) return "max";
  if (per_frame == std::round(per_frame)) return with_commas(std::llround(per_frame));
  const double frames = std::round(1 / per_frame);
  if (frames > 1 && 1 / frames == per_frame) return fmt::format("1/{:.0f}", frames);
  return fmt::format("{}", per_frame);
}

}  // namespace knights
