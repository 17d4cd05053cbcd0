// All that the user is doing, with no window in sight. Views only read it, and send actions.
// The player's runs and the forecasts always belong to scenario().
#pragma once

#include <deque>
#include <random>

#include "app/forecaster.hpp"
#include "app/modes/modes.hpp"

namespace knights {

// How far an earlier search got.
struct Attempt {
  Scenario scenario;
  Status status;
  Placements placements;
};

class Explorer {
 public:
  // `seed` is for random starts.
  Explorer(Launch launch, Clock clock, std::uint32_t seed);

  // A user's mistake never throws. It becomes the notice.
  void apply(const Action& action);
  // Plays one frame, as Player::tick does. Returns whether anything on screen may have changed.
  bool tick(double frame_seconds, double budget_seconds, double frames = 1);
  // Works on a seek without playing, for up to `budget_seconds`.
  void catch_up(double budget_seconds) { player_.catch_up(budget_seconds); }
  // Takes the result of a background job, if one has finished, and returns whether it did. Results
  // arrive in no other way, so the same calls in the same order always lead to the same state.
  bool collect_answers();
  // Whether an answer is still on its way from a background job.
  bool is_waiting() const {
    return forecaster_.is_working() || checking_.pending() || loading_.pending();
  }

  // The mode, if it is of this kind; otherwise null.
  template <class Kind>
  const Kind* mode() const {
    return std::get_if<Kind>(&mode_);
  }
  Narration narration() const;
  std::vector<Mark> marks(const Lane& lane) const;
  std::span<const Lane> shown_lanes() const;
  bool shows_heat() const { return view_.heat && mode<Previewing>() == nullptr; }

  const Scenario& scenario() const { return scenario_; }
  const Setup& setup() const { return scenario_.setup; }
  // The last scenario that the user chose. A lesson's page and a checked tour do not count.
  const Scenario& own_scenario() const { return own_scenario_; }
  const View& view() const { return view_; }
  const Appearance& appearance() const { return appearance_; }
  // The options that would open the window on what it shows now.
  Options options() const;
  // A view can tell from this that the search has begun again.
  std::uint64_t restarts() const { return restarts_; }

  const Player& player() const { return player_; }
  const Forecaster& forecaster() const { return forecaster_; }
  const std::deque<Attempt>& attempts() const { return attempts_; }  // newest first
  const std::optional<OpenLesson>& lesson() const { return lesson_; }
  const act::Notify& notice() const { return notice_; }

 private:
  void on(const EditsScenario auto& action);
  void on(const DrivesPlayer auto& action);
  void on(act::PlayPause action);
  void on(act::ClickSquare action);
  void on(act::RandomStart action);
  void on(act::SetSpeed action);
  void on(act::SetView action);
  void on(act::SetAppearance action);
  void on(act::PlayByHand action);
  void on(act::ShowHint action);
  void on(act::ShowTour action);
  void on(const act::LoadLesson& action);
  void on(const act::Open& action);
  void on(act::CloseLesson action);
  void on(act::TurnPage action);
  void on(const act::CheckFiles& action);
  void on(const act::CheckText& action);
  void on(act::TurnSubmission action);
  void on(const act::Notify& action);

  void show(const Options& options);
  void open_lesson(Lesson lesson);
  void review(std::vector<Submission> submissions);
  void restart(Mode next);
  void return_to_search();
  void record_attempt();
  void ask_forecaster();

  Scenario scenario_;
  Scenario own_scenario_;
  Mode mode_;
  View view_;
  Appearance appearance_;
  std::uint64_t restarts_ = 0;
  std::mt19937 random_;

  Player player_;
  Forecaster forecaster_;
  std::deque<Attempt> attempts_;
  std::optional<OpenLesson> lesson_;
  Job<Lesson> loading_;
  Job<std::vector<Submission>> checking_;

  act::Notify notice_;
  double notice_seconds_ = 0;
};

}  // namespace knights
