#include "search/leap/leap.hpp"

#include <cmath>

#include "search/forecast/forecast.hpp"
#include "search/forecast/tree_sampler.hpp"
#include "search/leap/sweep.hpp"
#include "search/strategies/strategy.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

// Walking this many steps takes about as long as one state of a sweep.
constexpr std::uint64_t steps_per_state = 16;

// Roughly how many steps the leap has to cover.
double length_of(const LeapRequest& request, const Search& search, const std::stop_token& stop) {
  const double now = search.progress().steps().as_double();
  double length = request.target.as_double() - now;
  if (request.floor > 0) {
    Path branch = search.path();
    branch.resize(request.floor);
    length = std::min(length, 2 * forecast_subtree(request.setup, branch, stop).placements);
  }
  if (length <= longest_leap.as_double()) return length;
  const std::optional<Forecast> whole = forecast_brute_force(request.setup, stop);
  const bool has_end = whole && whole->kind != Certainty::at_least;
  return has_end ? std::min(length, 2 * whole->placements - now) : length;
}

// Whether a tour begins with this path, as far as a short pruned search can tell.
Existence tour_under(const Setup& setup, const Path& path) {
  const auto search =
      begin_search(prune_strategy, setup.with_opening(path).for_first_tour()).search;
  search->advance(Steps{path.size() * 2 + 4000});
  if (!search->progress().finished()) return Existence::unknown;
  return search->progress().status == Status::found ? Existence::yes : Existence::no;
}

class Leaper {
 public:
  Leaper(const LeapRequest& request, const std::stop_token& stop,
         const std::function<void(double)>& report)
      : request_(request),
        stop_(stop),
        report_(report),
        search_(search_at(request.setup, request.from)),
        now_(search_->progress()),
        sweeper_(request.limits.states),
        length_(length_of(request, *search_, stop)) {}

  Leap run() && {
    if (length_ > longest_leap.as_double()) return {Leap::Ending::too_far};
    while (!has_arrived() && may_go_on(0)) {
      search_->advance(Steps{1});
      const bool is_new_branch =
          !now_.taken_back && now_.depth >= std::ssize(request_.setup.opening);
      if (is_new_branch && !has_arrived()) deal_with_branch();
    }
    waypoints_.push_back(waypoint_of(*search_));
    return {has_arrived() ? Leap::Ending::arrived : Leap::Ending::gave_up, std::move(waypoints_)};
  }

 private:
  bool has_arrived() const {
    return now_.finished() || now_.steps() >= request_.target || now_.depth < request_.floor;
  }
  Steps steps_left() const { return request_.target - now_.steps(); }

  // `counted` estimates the steps that the unfinished count stands for. Only the report uses it.
  bool may_go_on(double counted) const {
    const double done = (now_.steps() - request_.from.progress.steps()).as_double() + counted;
    if (report_) report_(std::clamp(done / std::max(length_, 1.0), 0.0, 1.0));
    return !stop_.stop_requested() && sweeper_.work() + other_work_ < request_.limits.work;
  }

  // The knight has just been placed. Doing nothing here goes down into its branch, which is always
  // right, so the estimate decides only how long the leap takes.
  void deal_with_branch() {
    const Path path = search_->path();
    const double estimate = estimate_branch(path);
    const double walked = request_.limits.walked.as_double();
    if (estimate <= walked || steps_left().as_double() <= 2 * walked) {
      walk_branch();
      return;
    }
    if (2 * estimate > steps_left().as_double()) return;
    const Existence tour = tour_under(request_.setup, path);
    if (tour == Existence::yes) return;
    const std::optional<BranchSize> size = count_branch(path, estimate);
    if (!size) return;
    const int deepest = now_.depth + size->most_jumps;
    const bool may_hold_tour = tour != Existence::no && deepest == tour_length(request_.setup);
    // Walking the branch would take a step for each placement, and another to take it back.
    const Steps each_way{size->placements.value()};
    if (may_hold_tour || each_way + each_way > steps_left()) return;
    search_->pass_over(size->placements, deepest);
    leave_waypoint();
  }

  double estimate_branch(const Path& path) {
    constexpr int sampled = 8000;
    other_work_ += sampled;
    const TreeSampler sampler(request_.setup.with_opening(path), path, true, stop_);
    return 1 + sampler.sample(sampled, 1, stop_);
  }

  void walk_branch() {
    const Steps before = now_.steps();
    const Steps most{8 * request_.limits.walked.value()};
    search_->advance(std::min(steps_left(), most), {.low = now_.depth});
    other_work_ += (now_.steps() - before).value() / steps_per_state;
  }

  std::optional<BranchSize> count_branch(const Path& path, double estimate) {
    const std::optional<Region> region = region_beyond(request_.setup, path);
    if (!region) return std::nullopt;
    // A better order is worth more, the larger the branch.
    const int beam = static_cast<int>(std::clamp(std::cbrt(estimate) / 10, 4.0, 1000.0));
    other_work_ += static_cast<std::uint64_t>(beam) * region->size() * region->size() / 2;
    return sweeper_.count(*region, sweeping_order(*region, beam),
                          [&](double done) { return may_go_on(done * 2 * estimate); });
  }

  // A later seek can begin from these, so that stepping back from the landing is quick.
  void leave_waypoint() {
    constexpr std::size_t most_waypoints = 100;
    if (waypoints_.size() == most_waypoints)
      waypoints_.erase(waypoints_.begin() + most_waypoints / 2);
    waypoints_.push_back(waypoint_of(*search_));
  }

  const LeapRequest& request_;
  const std::stop_token& stop_;
  const std::function<void(double)>& report_;
  std::unique_ptr<StackSearch> search_;
  const Progress& now_;
  Sweeper sweeper_;
  double length_;
  std::uint64_t other_work_ = 0;
  std::vector<Waypoint> waypoints_;
};

}  // namespace

Leap leap(const LeapRequest& request, const std::stop_token& stop,
          const std::function<void(double)>& report) {
  if (request.setup.size.area() > max_leaping_area) return {Leap::Ending::too_far};
  return Leaper(request, stop, report).run();
}

}  // namespace knights
