// Skipping ahead, and telling the user how a leap ended.
#include <fmt/format.h>

#include "app/explorer.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

// A run that has to take every step and has no end in sight, so that a skip would wait for it.
const Run* endless_walker(std::span<const Lane> lanes) {
  for (const Lane& lane : lanes) {
    if (!lane.run.can_leap() && !lane.run.ends_soon()) return &lane.run;
  }
  return nullptr;
}

void require_brute_force(const Scenario& scenario) {
  const Size size = scenario.setup.size;
  if (can_leap(*scenario.strategy, size)) return;
  if (scenario.rival && can_leap(*scenario.rival->strategy, size)) return;
  throw InputError(fmt::format("only brute force can skip ahead, on up to {}",
                               counted(max_leaping_area, "square")));
}

void refuse_endless_walk(std::span<const Lane> lanes) {
  if (const Run* walker = endless_walker(lanes)) {
    throw InputError(
        fmt::format("{} cannot skip ahead, and has not finished; run brute force alone",
                    walker->strategy().title));
  }
}

std::string why_leap_ended(Leap::Ending ending, double full_speed) {
  if (ending == Leap::Ending::too_far) {
    return fmt::format("That is too far to leap: the limit is about {} of computing.",
                       rough_duration(longest_leap.as_double() / full_speed));
  }
  return ending == Leap::Ending::no_memory
             ? "There is not enough memory for that leap."
             : "The leap stopped short: the rest is too hard to count.";
}

}  // namespace

// Steps a second at Max. It is measured here if the forecast has not brought it yet.
double Explorer::full_speed() const {
  return forecaster_.full_speed() > 0 ? forecaster_.full_speed() : window_speed(setup());
}

void Explorer::begin_skip() {
  require_brute_force(scenario_);
  return_to_search();
  refuse_endless_walk(player_.lanes());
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

// A lesson's later beats begin at this step, so it is sought even where there can be no leap.
void Explorer::skip_to(Steps step) {
  constexpr Steps long_walk{1'000'000'000};
  player_.pause_at(step);
  const Run* walker =
      step - player_.playhead() > long_walk ? endless_walker(player_.lanes()) : nullptr;
  if (walker == nullptr) return;
  on(act::Notify{fmt::format("{} cannot leap here. It goes on step by step, until you pause it.",
                             walker->strategy().title),
                 true});
}

bool Explorer::collect_leap() {
  const std::optional<Leap::Ending> ending = player_.collect_leap();
  if (!ending || ending == Leap::Ending::arrived) return ending.has_value();
  std::string words = why_leap_ended(*ending, full_speed());
  // A seek to a given step must not end anywhere else.
  if (skipped_from_) {
    player_.stop_seeking();  // in a race, the other run may be further on
    player_.pause_at(ending == Leap::Ending::gave_up ? player_.target() : *skipped_from_);
  } else {
    words += " The search goes on step by step, until you pause it.";
  }
  on(act::Notify{std::move(words), true});
  return true;
}

}  // namespace knights
