// The playhead: it moves one run, or the two of a race, to the same step, a frame's worth at a
// time. Work that does not fit in a frame waits for the next, so nothing here blocks the window.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "app/explain/trace.hpp"
#include "app/history/leaps.hpp"
#include "app/history/run.hpp"
#include "app/motion.hpp"
#include "app/options/options.hpp"
#include "search/forecast/forecast.hpp"
#include "tour/rules.hpp"

namespace knights {

// A run as it is shown.
struct Lane {
  Run run;
  Motion motion;
  double computing_seconds = 0;  // spent on setting up and on new steps, not on replays
  Leaps leaps;
};

enum class Direction : unsigned char { paused, forward, backward };
// Where "run to" stops: at the next dead end, at the next deepest point, or past this subtree.
enum class Stop : unsigned char { dead_end, deepest, subtree_end };

class Player {
 public:
  // Whatever moves the playhead pauses at step `limit`. After that, the limit is lifted.
  Player(Clock clock, Steps limit) : clock_(std::move(clock)), limit_(limit) {}

  // Goes back to step 0 with no history. The speed and the direction stay as they are.
  void start(const Scenario& scenario);
  // Shows the first moves of the setup's opening, paused. No limit applies to them.
  void lay_down(const Setup& setup, Steps moves);

  void set_direction(Direction direction);
  void toggle_backward();
  void set_limit(Steps limit) { limit_ = limit; }
  void set_keeps_heat(bool on) { keeps_heat_ = on; }
  void set_speed(Speed speed);
  void set_line_by_line(bool on, CodeShape shape);
  // Makes the next step due on the next frame, so a click gets a prompt answer at slow speeds.
  void hurry_next_step() { credit_ = std::max(0.0, 1 - speed_.per_frame()); }
  // These five pause play. `by` is 1 or -1: a step, or a line of the trace in line-by-line mode.
  void step(int by);
  void run_to(Stop stop);
  void pause_at(Steps step);
  // Runs until this move of the path has been taken back.
  void run_past(int move);
  // Also forgets where play_to was going.
  void pause_here();
  // Heads for `step` without pausing or changing the direction of play.
  void seek(Steps step);
  // Plays forward at the present speed, and pauses at `step`, which may be unlimited.
  void play_to(Steps step);
  // Goes straight to where play_to would end, and returns whether there was such a place. A search
  // that has no end in reach is left a good many steps on.
  bool finish_playing_to();
  // The only run must be at its tour. It stays there, but is no longer finished.
  void look_for_next_tour();
  // Gives up a seek, and stays where it has got to.
  void stop_seeking();

  // One frame: `frame_seconds` have passed, and up to `budget_seconds` may be spent on searching.
  // It takes the steps of `frames` frames, which is more than 1 only on a screen below 60 Hz.
  void tick(double frame_seconds, double budget_seconds, double frames);
  // Works on a seek that is under way, but plays no further steps.
  void catch_up(double budget_seconds) { work({}, clock_() + budget_seconds); }

  // Takes the result of a leap, if one has ended.
  std::optional<Leap::Ending> collect_leap();

  std::span<const Lane> lanes() const { return lanes_; }
  const Run& run() const { return lanes_.front().run; }
  Steps playhead() const;
  Steps furthest() const;
  // Where a seek is going; otherwise the playhead.
  Steps target() const { return target_; }
  // The line of code that has just run.
  TraceLine line() const { return Trace(run(), shape_)[trace_line_]; }
  // The step at which the knight next has nowhere to go, or a good many steps on if that is sooner.
  Steps next_dead_end() const;

  Direction direction() const { return direction_; }
  Speed speed() const { return speed_; }
  bool is_playing() const;
  bool is_seeking() const { return goal_ || !arrived(); }
  bool is_running() const { return is_playing() || is_seeking(); }
  // How much of it is done, while a seek waits for a leap.
  std::optional<double> leap_progress() const;
  bool is_finished() const;
  // Whether it is finished, and line by line has also passed the result up the stack.
  bool is_over() const;
  // Whether the next frame would differ from this one.
  bool is_moving() const;

  double elapsed_seconds() const { return elapsed_; }
  // The measured rates, over the last half second, or longer at slow speeds.
  double steps_per_second() const { return steps_per_second_; }
  double placements_per_second() const { return placements_per_second_; }

 private:
  struct Goal {
    Stop stop;
    DepthRange within;
  };
  struct Stretch {
    Steps last;
    Steps shortcut;  // where to go if a play with no stop must be finished at once
  };
  struct Sample {
    double seconds = 0;
    double steps = 0;
    double placements = 0;
  };

  bool arrived() const;
  bool only_waits_for_leaps() const;
  Leaps::Aim aim_of(const Lane& lane) const;
  Steps batch() const;
  void move(Lane& lane, Steps target, DepthRange within = {});
  void move_lanes();
  void pursue_goal(Goal goal);
  int line_count() const;
  void turn_line(int by);
  Steps steps_owed(double frames);
  void work(Steps owed, double deadline);
  void measure(Sample frame);
  void ease(double frame_seconds);

  Clock clock_;
  Steps limit_;
  std::vector<Lane> lanes_;
  Steps target_;
  std::optional<Goal> goal_;
  std::optional<Stretch> stretch_;  // what play_to asked for
  Direction direction_ = Direction::forward;
  Speed speed_;
  double credit_ = 0;  // the part of a step that slow speeds have saved up
  bool keeps_heat_ = false;
  bool line_by_line_ = false;
  CodeShape shape_ = CodeShape::call_places;
  int trace_line_ = 0;
  bool seeks_last_line_ = false;
  Steps last_shown_;

  double elapsed_ = 0;
  Sample sample_;
  double steps_per_second_ = 0;
  double placements_per_second_ = 0;
};

}  // namespace knights
