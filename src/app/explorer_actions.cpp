// What each action does to the explorer, once the mode has said what the action means.
#include "app/explorer.hpp"

namespace knights {

void Explorer::on(const EditsScenario auto& action) {
  using Kind = std::remove_cvref_t<decltype(action)>;
  const bool asks_for_search = std::same_as<Kind, act::SetRival> || std::same_as<Kind, act::Retry>;
  record_attempt();
  action.edit(scenario_);
  if (!lesson_ && !std::same_as<Kind, act::Reset>) own_scenario_ = scenario_;
  restart(mode<PlayingByHand>() && !asks_for_search ? Mode(PlayingByHand{}) : Searching{});
  player_.hurry_next_step();
}

void Explorer::on(const DrivesPlayer auto& action) {
  return_to_search();
  action.drive(player_);
}

void Explorer::apply(const Action& action) {
  const Action meaning =
      std::visit([&](const auto& now) { return now.interpret(*this, action); }, mode_);
  std::visit([this](const auto& specific) { this->on(specific); }, meaning);
}

void Explorer::on(act::PlayPause /*action*/) {
  const bool moving = player_.is_playing() || player_.is_seeking();
  if (moving) player_.stop_seeking();
  return_to_search();
  if (player_.is_finished()) player_.seek({});
  player_.set_direction(moving ? Direction::paused : Direction::forward);
}

void Explorer::on(act::ClickSquare action) { on(act::SetStart{action.square}); }

void Explorer::on(act::RandomStart /*action*/) {
  const Size size = setup().size;
  const int other = std::uniform_int_distribution(1, std::max(1, size.area() - 1))(random_);
  on(act::SetStart{size.square_at((size.index_of(setup().start()) + other) % size.area())});
}

void Explorer::on(act::SetSpeed action) { player_.set_speed(action.speed); }

void Explorer::on(act::SetView action) {
  if (action.view.line_by_line != view_.line_by_line) {
    player_.set_line_by_line(action.view.line_by_line);
  }
  view_ = action.view;
  ask_forecaster();
}

void Explorer::on(act::SetAppearance action) {
  appearance_ = action.appearance;
  appearance_.scale_percent =
      std::clamp(appearance_.scale_percent, Appearance::least_scale, Appearance::most_scale);
}

void Explorer::on(act::PlayByHand action) {
  if (action.on == (mode<PlayingByHand>() != nullptr)) return;
  if (!action.on) {
    return_to_search();
    return;
  }
  record_attempt();
  // A full board leaves nothing to play.
  if (std::ssize(setup().opening) == tour_length(setup())) scenario_.setup.opening.resize(1);
  restart(PlayingByHand{});
}

void Explorer::on(act::ShowHint action) {
  if (mode<PlayingByHand>() != nullptr) mode_ = PlayingByHand{action.shown};
}

void Explorer::on(act::ShowTour action) {
  if (mode<Previewing>() != nullptr) mode_ = Searching{};
  const Forecast* forecast = forecaster_.forecast();
  if (!action.shown || mode<Searching>() == nullptr || forecast == nullptr ||
      forecast->status != Status::found) {
    return;
  }
  Run tour(backtrack_strategy, setup().with_opening(forecast->path), 0);
  tour.seek(Steps::unlimited());
  mode_ = Previewing{{std::move(tour)}};
}

// A file may be slow to read, so only the shipped lesson opens at once.
void Explorer::on(const act::LoadLesson& action) {
  if (action.name_or_file == shipped_lesson_name) {
    open_lesson(load_lesson(action.name_or_file));
  } else {
    loading_ = start_loading_lesson(action.name_or_file);
  }
}

void Explorer::on(const act::Open& action) {
  appearance_ = action.launch.options.appearance;
  own_scenario_ = action.launch.own_scenario;
  lesson_ = action.launch.lesson;
  player_.set_limit(action.launch.options.max_steps);
  show(action.launch.options);
}

void Explorer::on(act::CloseLesson /*action*/) { lesson_.reset(); }

void Explorer::on(act::TurnPage action) {
  if (!lesson_) {
    apply(action.by > 0 ? Action(act::StepForward{}) : act::StepBack{});
  } else if (const int page = lesson_->page + action.by;
             page >= 0 && page < std::ssize(lesson_->lesson.pages)) {
    lesson_->page = page;
    show(lesson_->shown().options);
  }
}

void Explorer::on(const act::CheckFiles& action) {
  checking_ = judge_files(action.files, appearance_.origin);
}

void Explorer::on(const act::CheckText& action) {
  checking_ = judge_pasted(action.text, appearance_.origin);
}

void Explorer::on(act::TurnSubmission action) {
  auto* reviewing = std::get_if<Reviewing>(&mode_);
  if (reviewing == nullptr) return;
  const int count = static_cast<int>(reviewing->submissions.size());
  reviewing->index = (reviewing->index + count + action.by) % count;
  restart(std::move(*reviewing));
}

void Explorer::on(const act::Notify& action) {
  notice_ = action;
  notice_seconds_ = action.is_error ? 20 : 8;
}

}  // namespace knights
