// All that the user is doing, with no window in sight. Views only read it, and send actions.
// The player's runs and the forecasts always belong to scenario().
#pragma once

#include <deque>
#include <random>

#include "app/explain/blame.hpp"
#include "app/explain/growth.hpp"
#include "app/forecaster.hpp"
#include "app/luck_finder.hpp"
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
  Explorer(const Launch& launch, Clock clock, std::uint32_t seed);

  // A user's mistake never throws. It becomes the notice.
  void apply(const Action& action);
  // Plays one frame, as Player::tick does. Returns whether anything on screen may have changed.
  bool tick(double frame_seconds, double budget_seconds, double frames = 1);
  // Works on a seek without playing, for up to `budget_seconds`.
  void catch_up(double budget_seconds);
  // Takes the result of a background job, if one has finished, and returns whether it did. Results
  // arrive in no other way, so the same calls in the same order always lead to the same state.
  bool collect_answers();
  // Whether an answer is still on its way from a background job.
  bool is_waiting() const;
  // The same, but only for what the sentence and the board say, which never takes long.
  bool is_waiting_for_words() const {
    return forecaster_.is_forecasting() || blame_.is_working() || is_finding_luck();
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

  // What the search itself does not know. While answers are hidden, none of these tells anything.
  const Forecast* forecast() const { return view_.hide_answers ? nullptr : forecaster_.forecast(); }
  std::optional<std::string> reason_for_no_tour() const;
  Existence existence() const;  // as far as theory or the forecast has settled it
  std::optional<Tours> tour_total() const;
  // These three are about the first search's path, as far as that is standing still.
  Standing standing() const;
  std::optional<int> wrong_move() const;  // as the board marks it
  std::vector<Rung> ladder() const;
  // By hand: a next move that leads to a tour, if one is known.
  std::optional<Square> hint() const;

  // Whether a tour is on the board, and the search could carry on to another.
  bool can_go_to_next_tour() const;
  bool is_finding_luck() const { return luck_wish_.has_value(); }
  // While the order is a lucky one that was asked for: the one that it replaced.
  std::optional<MoveOrder> order_before_luck() const;
  // The first search's counters. By hand they also count the moves that were undone.
  Progress progress() const;
  const Listing& listing() const { return listing_; }
  // Squares are named one way at a time, and that is the listing's way if it has one.
  Naming naming() const;
  std::string name_of(Square square) const { return square_name(square, setup().size, naming()); }

  const Scenario& scenario() const { return scenario_; }
  const Setup& setup() const { return scenario_.setup; }
  // What the user last chose, to be remembered. A lesson's page and a checked tour do not count.
  Options settings() const;
  const View& view() const { return view_; }
  const Appearance& appearance() const { return appearance_; }
  // The options that would open the window on what it shows now.
  Options options() const;
  // A view can tell from this that the search has begun again.
  std::uint64_t restarts() const { return restarts_; }

  const Player& player() const { return player_; }
  const Forecaster& forecaster() const { return forecaster_; }
  const Growth& growth() const { return growth_; }
  const std::deque<Attempt>& attempts() const { return attempts_; }  // newest first
  const std::optional<OpenLesson>& lesson() const { return lesson_; }
  const std::optional<Draft>& draft() const { return draft_; }  // once the lesson has been edited
  bool is_editing() const { return is_editing_; }
  bool has_unsaved_work() const {
    return draft_ && lesson_ && draft_->differs_from(lesson_->lesson);
  }
  // Whether an action is waiting for act::ResolveUnsaved.
  bool warns_of_unsaved_work() const { return action_awaiting_save_ && !saving_.pending(); }
  bool is_quitting() const { return is_quitting_; }
  const act::Notify& notice() const { return notice_; }

 private:
  void on(const EditsScenario auto& action);
  void on(const DrivesPlayer auto& action);
  void on(act::PlayPause action);
  void on(act::ClickSquare action);
  void on(act::RandomStart action);
  void on(act::NextTour action);
  void on(act::SetSpeed action);
  void on(const act::SetView& action);
  void on(act::SetAppearance action);
  void on(act::PlayByHand action);
  void on(act::ShowHint action);
  void on(act::ShowTour action);
  void on(act::RefuseSquare action);
  void on(act::PointAt action);
  void on(const act::LoadCode& action);
  void on(const act::CheckFiles& action);
  void on(const act::CheckText& action);
  void on(act::TurnSubmission action);
  void on(act::ReplayBug action);
  void on(const act::Notify& action);
  static void on(act::DoNothing /*action*/) {}
  void perform(const Action& action);

  // These are in explorer/lessons.cpp.
  void on(act::Advance action);
  void on(act::GoTo action);
  void on(act::Choose action);
  void on(act::ShowEditor action);
  void on(const act::EditLesson& action);
  void on(const act::SaveLesson& action);
  void on(act::ResolveUnsaved action);
  void on(const act::LoadLesson& action);
  void on(act::NewLesson action);
  void on(const act::Open& action);
  void on(act::CloseLesson action);
  void on(act::Quit action);
  void replace_lesson(std::optional<OpenLesson> lesson);
  void open_lesson(Lesson lesson);
  void open(const Launch& launch);
  void finish_saving();
  void begin_beat();
  void catch_up_with_beats();
  void drive(const Beat& beat);
  void stray_from_lesson();

  // These are in explorer/luck.cpp.
  struct LuckWish {
    bool is_for_rival = false;
    std::optional<Options> to_show;  // if a launch or a page asked, and not the user
  };
  void on(act::FindLuckyOrder action);
  void wish_for_luck(LuckWish wish);
  void grant_luck();

  // These are in explorer/skipping.cpp.
  void on(act::SkipAhead action);
  void on(act::SkipPast action);
  double full_speed() const;
  void begin_skip();
  void skip_to(Steps step);
  bool collect_leap();

  // These are in explorer/answers.cpp.
  bool can_pass_tours() const;
  Path judged_path() const;
  void ask_forecaster();
  void ask_for_blame();

  void show(const Options& options);
  void set_view(View view);
  void follow_up();
  void review(std::vector<Submission> submissions);
  void restart(Mode next);
  void return_to_search();
  void record_attempt();

  Scenario scenario_;
  Scenario own_scenario_;  // what the user chose, and not a lesson or a checked tour
  Mode mode_;
  View view_;
  View own_view_;  // likewise; only its listing, its naming and its base count
  Listing listing_;
  Appearance appearance_;
  std::uint64_t restarts_ = 0;
  std::mt19937 random_;

  Player player_;
  Forecaster forecaster_;
  Blame blame_;
  Growth growth_;
  LuckFinder luck_;
  std::optional<LuckWish> luck_wish_;
  std::optional<MoveOrder> order_before_luck_;
  std::optional<Steps> skipped_from_;  // while a skip is under way
  std::deque<Attempt> attempts_;
  Job<std::vector<Submission>> checking_;
  Job<CodeChoice> loading_code_;

  struct Saving {
    Lesson lesson;
    std::filesystem::path file;
  };
  std::optional<OpenLesson> lesson_;
  int beats_driven_ = 0;       // those of this page that have moved the search so far
  bool is_replaying_ = false;  // the page is being set up, so even its latest beat is hurried
  std::optional<Draft> draft_;
  bool is_editing_ = false;
  std::optional<Action> action_awaiting_save_;
  bool is_quitting_ = false;
  Job<Lesson> loading_;
  Job<Saving> saving_;

  act::Notify notice_;
  double notice_seconds_ = 0;
};

}  // namespace knights
