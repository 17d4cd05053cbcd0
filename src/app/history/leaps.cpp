#include "app/history/leaps.hpp"

#include "platform/system.hpp"

namespace knights {
namespace {

struct Patience {
  Steps first_walked;  // many a search ends within these, however far the target is
  Steps shortest_leap;
};

constexpr Patience usual_patience{Steps{20'000'000}, Steps{100'000'000}};
constexpr Patience patience_for_heat{Steps{200'000'000}, Steps{4'000'000'000}};

Leap leap_as_job(const LeapRequest& request, const JobControl& control) {
  try {
    return leap(request, control.stop, control.report);
  } catch (const std::bad_alloc&) {
    return {.ending = Leap::Ending::no_memory};
  }
}

}  // namespace

void Leaps::aim_at(Aim aim) {
  if (aim == aim_) return;
  *this = {};
  aim_ = aim;
}

bool Leaps::holds_back(const Run& run, bool keeps_heat, std::size_t leaping_runs) {
  if (is_under_way()) return true;
  const Patience patience = keeps_heat && !run.has_leapt() ? patience_for_heat : usual_patience;
  if (has_tried_ || !run.can_leap() || run.progress().finished() ||
      run.progress().depth < aim_.floor || aim_.target - run.step() < patience.shortest_leap) {
    return false;
  }
  walked_ += run.batch();
  if (walked_ < patience.first_walked) return false;
  LeapRequest request{run.setup(), waypoint_of(run.search()), aim_.target, aim_.floor};
  request.limits.states /= leaping_runs;
  if (in_browser) request.limits.states /= 2;  // a phone ends a page that takes much more
  job_ = Job<Leap>::start(leap_as_job, std::move(request));
  has_tried_ = true;
  return true;
}

std::optional<Leap::Ending> Leaps::collect(Run& run) {
  if (!job_.ready()) return std::nullopt;
  const Leap made = job_.take();
  run.land(made.waypoints);
  return made.ending;
}

}  // namespace knights
