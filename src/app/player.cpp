#include "app/player.hpp"

#include <cmath>

namespace knights {
namespace {

constexpr double longest_glide = 0.3;  // seconds

bool at_dead_end(const Search& search) {
  const Progress& now = search.progress();
  return now.depth > 0 && !now.taken_back && search.untried(now.depth - 1).empty();
}

}  // namespace

void Player::start(const Scenario& scenario) {
  lanes_.clear();  // first, so that a huge board is never in memory twice
  const auto add = [&](const Strategy& strategy, const Setup& setup) {
    const double began = clock_();
    lanes_.push_back({Run(strategy, setup, history_budget / (scenario.rival ? 2 : 1))});
    // A constructed tour is built when its Run is made, so that counts as its computing time.
    if (!strategy.searches) lanes_.back().computing_seconds = clock_() - began;
  };
  add(*scenario.strategy, scenario.setup);
  if (scenario.rival) {
    Setup setup = scenario.setup;
    setup.order = scenario.rival->order;
    add(*scenario.rival->strategy, setup);
  }
  if (direction_ == Direction::backward) direction_ = Direction::forward;
  target_ = last_shown_ = {};
  goal_.reset();
  stretch_.reset();
  trace_line_ = 0;
  seeks_last_line_ = false;
  credit_ = elapsed_ = steps_per_second_ = placements_per_second_ = 0;
  sample_ = {};
}

// Uses brute force: every search places an opening in the same way, and this one is the cheapest.
void Player::lay_down(const Setup& setup, Steps moves) {
  start({setup});
  direction_ = Direction::paused;
  target_ = moves;
  move(lanes_.front(), target_);
}

void Player::toggle_backward() {
  set_direction(direction_ == Direction::backward ? Direction::paused : Direction::backward);
}

void Player::set_direction(Direction direction) {
  direction_ = direction;
  goal_.reset();
  // A seek past the furthest known step may never end, so it is given up. A replay of known steps,
  // or the placing of an opening, is left to finish.
  for (const Lane& lane : lanes_) {
    const Run& run = lane.run;
    if (!run.furthest().finished() && target_ > run.furthest().steps() + run.batch()) {
      target_ =
          std::max(run.furthest().steps(), std::min(target_, Steps{run.setup().opening.size()}));
    }
  }
}

void Player::set_speed(Speed speed) {
  speed_ = speed;
  sample_ = {};
}

void Player::set_line_by_line(bool on, CodeShape shape) {
  if (on != line_by_line_ || shape != shape_) trace_line_ = 0;
  line_by_line_ = on;
  shape_ = shape;
}

void Player::step(int by) {
  set_direction(Direction::paused);
  turn_line(by);
}

void Player::pause_at(Steps step) {
  set_direction(Direction::paused);
  seek(step);
}

void Player::pause_here() {
  stretch_.reset();
  pause_at(playhead());
}

void Player::play_to(Steps step) {
  if (step <= playhead()) {
    pause_at(step);
    return;
  }
  constexpr std::uint64_t batches_in_a_moment = 1024;
  const Steps reach{batch().value() * batches_in_a_moment};
  stretch_ = {step, step == Steps::unlimited() ? playhead() + reach : step};
  set_direction(Direction::forward);
  hurry_next_step();
}

bool Player::finish_playing_to() {
  const std::optional<Stretch> stretch = std::exchange(stretch_, std::nullopt);
  if (!stretch) return false;
  const bool has_stop = stretch->last != Steps::unlimited();
  pause_at(has_stop ? stretch->last : std::max(playhead(), stretch->shortcut));
  seeks_last_line_ = !has_stop;
  move_lanes();
  return true;
}

Steps Player::next_dead_end() const {
  const Steps last = run().step() + Steps{8 * run().batch().value()};
  const auto ahead = run().search().clone();
  do {
    ahead->advance(Steps{1});
  } while (!ahead->progress().finished() && !at_dead_end(*ahead) &&
           ahead->progress().steps() < last);
  return ahead->progress().steps();
}

int Player::line_count() const {
  return line_by_line_ && arrived() ? Trace(run(), shape_).size() : 1;
}

void Player::turn_line(int by) {
  if (const int line = trace_line_ + by; line >= 0 && line < line_count()) {
    trace_line_ = line;
  } else if (by > 0 && !is_finished()) {
    seek(target_ + Steps{1});
  } else if (by < 0 && target_ > Steps{}) {
    seek(target_ - Steps{1});
    trace_line_ = line_count() - 1;
  }
}

void Player::run_to(Stop stop) {
  set_direction(Direction::paused);
  if (!arrived()) return;
  goal_ = {stop, {}};
  if (stop == Stop::deepest) goal_->within.high = run().progress().deepest;
  if (stop == Stop::subtree_end) goal_->within.low = run().progress().depth;
}

void Player::run_past(int move) {
  run_to(Stop::subtree_end);
  if (goal_) goal_->within.low = std::clamp(move, 0, run().progress().depth);
}

void Player::seek(Steps step) {
  goal_.reset();
  target_ = std::min(step, limit_);
  trace_line_ = 0;
  seeks_last_line_ = false;
  move_lanes();  // a short seek is done at once, so the next command finds it there
}

void Player::look_for_next_tour() {
  lanes_.front().run.look_for_next_tour();
  stretch_.reset();
  trace_line_ = 0;
}

void Player::stop_seeking() {
  for (const Lane& lane : lanes_) {
    if (!lane.run.has_reached(target_)) target_ = std::min(target_, lane.run.step());
  }
}

void Player::tick(double frame_seconds, double budget_seconds, double frames) {
  const bool playing = is_playing();
  const bool was_seeking = is_seeking();
  const Steps step_before = playhead();
  const Placements placed_before = run().progress().placements;
  if (is_running()) elapsed_ += frame_seconds;
  work(playing && arrived() ? steps_owed(frames) : Steps{}, clock_() + budget_seconds);
  // Going back over a leap covers steps that nobody takes.
  const bool may_have_leapt =
      run().has_leapt() && (was_seeking || direction_ == Direction::backward);
  if (may_have_leapt) steps_per_second_ = placements_per_second_ = 0;
  if (playing && !may_have_leapt) {
    measure({frame_seconds, std::abs(playhead().as_double() - step_before.as_double()),
             std::abs(run().progress().placements.as_double() - placed_before.as_double())});
  }
  if (direction_ == Direction::backward && !is_playing()) direction_ = Direction::paused;
  ease(frame_seconds);
}

// Returns the forward steps due this frame, for work() to take in batches. Moves backward, and
// moves at one step a frame or slower, are started here instead, and it returns 0.
Steps Player::steps_owed(double frames) {
  const int sign = direction_ == Direction::forward ? 1 : -1;
  Steps owed = sign > 0 ? Steps::unlimited() : Steps{furthest().value() / 120 + 1};
  if (!speed_.is_max()) {
    credit_ += speed_.per_frame() * frames;
    const double whole = std::floor(credit_ + 1e-9);  // 120 times 1/120 must come to one
    credit_ -= whole;
    owed = Steps{static_cast<std::uint64_t>(whole)};
  }
  if (sign > 0)
    owed = std::min(owed, std::min(limit_, stretch_ ? stretch_->last : limit_) - target_);
  if (owed == Steps{}) return owed;
  if (speed_.per_frame() <= 1) {
    for (; owed > Steps{}; owed -= Steps{1}) turn_line(sign);
    return {};
  }
  trace_line_ = 0;
  if (sign > 0) return owed;
  seek(target_ - owed);
  return {};
}

void Player::work(Steps owed, double deadline) {
  do {
    if (arrived()) {
      if (goal_) {
        pursue_goal(*goal_);
      } else if (owed > Steps{} && !is_finished()) {
        const Steps slice = std::min(owed, batch());
        target_ += slice;
        owed -= slice;
      } else {
        break;
      }
    }
    move_lanes();
  } while (clock_() < deadline && playhead() < limit_ && !only_waits_for_leaps());
  if (arrived() && playhead() >= limit_) {
    set_direction(Direction::paused);
    limit_ = Steps::unlimited();
  }
  if (stretch_ && arrived() && (playhead() >= stretch_->last || is_over())) {
    stretch_.reset();
    if (!is_seeking()) direction_ = Direction::paused;
  }
}

void Player::pursue_goal(Goal goal) {
  const bool stepwise = goal.stop == Stop::dead_end;
  move(lanes_.front(), std::min(limit_, run().step() + (stepwise ? Steps{1} : batch())),
       goal.within);
  target_ = std::max(target_, run().step());
  trace_line_ = 0;
  const Progress& now = run().progress();
  if (now.finished() ||
      (stepwise ? at_dead_end(run().search()) : !goal.within.contains(now.depth))) {
    goal_.reset();
  }
}

void Player::move(Lane& lane, Steps target, DepthRange within) {
  lane.leaps.aim_at(aim_of(lane));
  const std::size_t leaping_runs = std::ranges::count_if(lanes_, [&](const Lane& any) {
    return &any == &lane || (any.run.can_leap() && !any.run.furthest().finished());
  });
  if (!lane.run.has_reached(target) && lane.leaps.holds_back(lane.run, keeps_heat_, leaping_runs)) {
    return;
  }
  const Steps known = lane.run.furthest().steps();
  const double began = clock_();
  lane.run.move_toward(target, within);
  if (lane.run.step() > known) lane.computing_seconds += clock_() - began;
}

void Player::move_lanes() {
  for (Lane& lane : lanes_) move(lane, target_);
  if (!is_finished()) return;
  target_ = playhead();
  if (std::exchange(seeks_last_line_, false)) trace_line_ = line_count() - 1;
}

Leaps::Aim Player::aim_of(const Lane& lane) const {
  const bool leaves_subtree = goal_ && goal_->stop == Stop::subtree_end && &lane == lanes_.data();
  return leaves_subtree ? Leaps::Aim{limit_, goal_->within.low} : Leaps::Aim{target_};
}

std::optional<Leap::Ending> Player::collect_leap() {
  for (Lane& lane : lanes_) {
    lane.leaps.aim_at(aim_of(lane));
    const std::optional<Leap::Ending> ending = lane.leaps.collect(lane.run);
    if (!ending) continue;
    if (goal_) target_ = std::max(target_, run().step());
    move_lanes();
    return ending;
  }
  return std::nullopt;
}

std::optional<double> Player::leap_progress() const {
  for (const Lane& lane : lanes_) {
    if (lane.leaps.is_under_way() && is_seeking()) return lane.leaps.fraction_done();
  }
  return std::nullopt;
}

bool Player::only_waits_for_leaps() const {
  return leap_progress() && std::ranges::all_of(lanes_, [&](const Lane& lane) {
           return lane.leaps.is_under_way() || lane.run.has_reached(target_);
         });
}

void Player::measure(Sample frame) {
  sample_ = {sample_.seconds + frame.seconds, sample_.steps + frame.steps,
             sample_.placements + frame.placements};
  // Slow speeds are given time for a few steps, or the rate would flicker between 0 and 2.
  const double long_enough = std::max(0.5, 4 / speed_.per_second());
  if (sample_.seconds <= 0 || (sample_.seconds < long_enough && elapsed_ > 0.5)) return;
  steps_per_second_ = sample_.steps / sample_.seconds;
  placements_per_second_ = sample_.placements / sample_.seconds;
  if (sample_.seconds >= long_enough) sample_ = {};
}

void Player::ease(double frame_seconds) {
  // Line by line, a speed of 1 is a line a frame, so the knight is still slow enough to glide.
  const bool too_quick = line_by_line_ ? speed_.per_frame() > 1 : speed_.per_frame() >= 1;
  const bool fast = is_seeking() || (is_playing() && too_quick);
  const Steps now = playhead();
  const bool one_step = (now - last_shown_) + (last_shown_ - now) == Steps{1};
  const double glide =
      is_playing() ? std::min(longest_glide, 0.75 / speed_.per_second()) : longest_glide;
  for (Lane& lane : lanes_) {
    const auto retreat = lane.run.take_retreat();
    if (fast && !lane.run.progress().finished()) {
      lane.motion.blur(lane.run.trail(), retreat);
    } else {
      lane.motion.glide(lane.run.trail(), one_step, glide, frame_seconds);
    }
  }
  last_shown_ = now;
}

Steps Player::playhead() const { return std::max(run().step(), lanes_.back().run.step()); }

Steps Player::furthest() const {
  return std::max(run().furthest().steps(), lanes_.back().run.furthest().steps());
}

Steps Player::batch() const { return std::min(run().batch(), lanes_.back().run.batch()); }

bool Player::arrived() const {
  return std::ranges::all_of(lanes_,
                             [&](const Lane& lane) { return lane.run.has_reached(target_); });
}

bool Player::is_finished() const {
  return arrived() && std::ranges::all_of(
                          lanes_, [](const Lane& lane) { return lane.run.progress().finished(); });
}

bool Player::is_over() const {
  return is_finished() && (speed_.per_frame() > 1 || trace_line_ + 1 == line_count());
}

bool Player::is_playing() const {
  if (direction_ == Direction::backward) return playhead() > Steps{};
  return direction_ == Direction::forward && !is_over();
}

bool Player::is_moving() const {
  return is_running() || last_shown_ != playhead() ||
         std::ranges::any_of(lanes_, [](const Lane& lane) {
           return lane.motion.gliding() || lane.motion.is_blurred();
         });
}

}  // namespace knights
