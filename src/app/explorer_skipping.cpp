// Skipping ahead, and telling the user how a leap ended.
#include <fmt/format.h>

#include "app/explorer.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

// A rival that cannot leap has to take every step, so a skip would wait for it until it ends.
void require_leaps(std::span<const Lane> lanes) {
  if (std::ranges::none_of(lanes, [](const Lane& lane) { return lane.run.can_leap(); })) {
    throw InputError(fmt::format("only brute force can skip ahead, on up to {}",
                                 counted(max_leaping_area, "square")));
  }
  for (const Lane& lane : lanes) {
    if (lane.run.can_leap() || lane.run.ends_soon()) continue;
    throw InputError(fmt::format("{} cannot skip ahead, and has not finished; end the race first",
                                 lane.run.strategy().title));
  }
}

}  // namespace

// The forecast brings this with it, but may not have arrived.
double Explorer::full_speed() const {
  return forecaster_.full_speed() > 0 ? forecaster_.full_speed() : window_speed(setup());
}

void Explorer::begin_skip() {
  return_to_search();
  require_leaps(player_.lanes());
  stray_from_lesson();
  player_.pause_here();
  skipped_from_ = player_.playhead();
}

void Explorer::on(act::SkipAhead action) {
  begin_skip();
  const double steps = rounded_down(std::min(action.seconds * full_speed(), 1e19), 2);
  player_.seek(steps < 1e19 ? player_.playhead() + Steps{static_cast<std::uint64_t>(steps)}
                            : Steps::unlimited());
}

void Explorer::on(act::SkipPast action) {
  begin_skip();
  player_.run_past(action.move);
}

bool Explorer::collect_leap() {
  const std::optional<Leap::Ending> ending = player_.collect_leap();
  if (!ending || ending == Leap::Ending::arrived) return ending.has_value();
  const bool is_too_far = ending == Leap::Ending::too_far;
  const std::string reach = rough_duration(longest_leap.as_double() / full_speed());
  std::string words =
      is_too_far ? "That is too far to leap: the limit is about " + reach + " of computing."
                 : "The leap stopped short: the rest is too hard to count.";
  // A seek to a given step must not end anywhere else.
  if (skipped_from_) {
    player_.pause_at(is_too_far ? *skipped_from_ : player_.playhead());
  } else {
    words += " The search goes on step by step, until you pause it.";
  }
  on(act::Notify{std::move(words), true});
  return true;
}

}  // namespace knights
