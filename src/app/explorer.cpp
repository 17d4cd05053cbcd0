#include "app/explorer.hpp"

namespace knights {

constexpr std::size_t most_attempts = 5;
constexpr std::size_t longest_opening_remembered = 4096;

Explorer::Explorer(Launch launch, Clock clock, std::uint32_t seed)
    : own_scenario_(std::move(launch.own_scenario)),
      appearance_(launch.options.appearance),
      random_(seed),
      player_(std::move(clock), launch.options.max_steps),
      lesson_(std::move(launch.lesson)) {
  show(launch.options);
}

bool Explorer::tick(double frame_seconds, double budget_seconds, double frames) {
  bool changed = player_.is_moving();
  player_.tick(frame_seconds, budget_seconds, frames);
  notice_seconds_ -= frame_seconds;
  if (notice_seconds_ <= 0 && !notice_.text.empty()) {
    notice_ = {};
    changed = true;
  }
  return changed;
}

bool Explorer::collect_answers() {
  try {
    if (!checking_.ready() && !loading_.ready()) return forecaster_.poll();
    checking_.ready() ? review(checking_.take()) : open_lesson(loading_.take());
  } catch (const InputError& error) {
    on(act::Notify{error.what(), true});
  }
  return true;
}

Narration Explorer::narration() const {
  if (checking_.pending()) return {Tone::working, "Checking…"};
  return std::visit([&](const auto& now) { return now.narrate(*this); }, mode_);
}

std::vector<Mark> Explorer::marks(const Lane& lane) const {
  return std::visit([&](const auto& now) { return now.marks(*this, lane); }, mode_);
}

std::span<const Lane> Explorer::shown_lanes() const {
  const auto* preview = mode<Previewing>();
  return preview != nullptr ? std::span(&preview->tour, 1) : player_.lanes();
}

Options Explorer::options() const {
  return {.scenario = scenario_,
          .view = view_,
          .by_hand = mode<PlayingByHand>() != nullptr,
          .speed = player_.speed(),
          .paused = !player_.is_playing(),
          .at_step = player_.playhead(),
          .appearance = appearance_};
}

// Puts a launch or a lesson's page on screen. The appearance stays as it is.
void Explorer::show(const Options& options) {
  record_attempt();
  scenario_ = options.scenario;
  view_ = options.view;
  player_.set_speed(options.speed);
  player_.set_line_by_line(view_.line_by_line);
  player_.set_direction(options.paused ? Direction::paused : Direction::forward);
  restart(options.by_hand ? Mode(PlayingByHand{}) : Searching{});
  if (!options.by_hand) player_.seek(options.at_step);
}

void Explorer::open_lesson(Lesson lesson) {
  lesson_ = {std::move(lesson)};
  show(lesson_->shown().options);
}

void Explorer::review(std::vector<Submission> submissions) {
  if (const auto& [source, judgement] = submissions.at(0);
      submissions.size() == 1 && !judgement.size) {
    throw InputError(source + ": " + judgement.message);  // there is nothing to draw
  }
  record_attempt();
  restart(Reviewing{std::move(submissions)});
}

// Enters a mode from its beginning. Jobs that were started before then no longer matter.
void Explorer::restart(Mode next) {
  mode_ = std::move(next);
  ++restarts_;
  checking_ = {};
  loading_ = {};
  if (const auto* reviewing = mode<Reviewing>()) {
    scenario_ = reviewing->scenario(scenario_);
    player_.lay_down(setup(), Steps{reviewing->shown().judgement.path.size()});
  } else if (mode<PlayingByHand>() != nullptr) {
    player_.lay_down(setup(), Steps{setup().opening.size()});
  } else {
    player_.start(scenario_);
  }
  ask_forecaster();
}

// After moves by hand or a checked tour, the search carries on from those moves.
void Explorer::return_to_search() {
  if (mode<Previewing>() != nullptr) mode_ = Searching{};
  if (mode<Searching>() != nullptr) return;
  restart(Searching{});
  player_.seek(Steps{setup().opening.size()});
}

void Explorer::record_attempt() {
  const bool was_searching = mode<Searching>() != nullptr || mode<Previewing>() != nullptr;
  if (restarts_ == 0 || !was_searching || setup().opening.size() > longest_opening_remembered)
    return;
  const Progress& got = player_.run().furthest();
  if (!got.finished() && got.placements <= Placements{1}) return;
  std::erase_if(attempts_, [&](const Attempt& earlier) { return earlier.scenario == scenario_; });
  attempts_.push_front({scenario_, got.status, got.placements});
  if (attempts_.size() > most_attempts) attempts_.pop_back();
}

void Explorer::ask_forecaster() {
  const bool is_brute_force = &player_.run().strategy() == &backtrack_strategy;
  forecaster_.ask(setup(), is_brute_force && mode<Reviewing>() == nullptr,
                  view_.panel == Panel::starts);
}

}  // namespace knights
