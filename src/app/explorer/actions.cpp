// What each action does to the explorer, once the mode has said what the action means.
#include "app/explorer.hpp"

namespace knights {

void Explorer::on(const EditsScenario auto& action) {
  using Kind = std::remove_cvref_t<decltype(action)>;
  const bool asks_for_search = std::same_as<Kind, act::SetRival> || std::same_as<Kind, act::Retry>;
  Scenario edited = scenario_;
  // Another puzzle has other tours, and Reset goes back to the first.
  if (!std::same_as<Kind, act::SetRival> && !std::same_as<Kind, act::SetStrategy>) {
    edited.setup.nth = Tours{1};
  }
  action.edit(edited);
  if (const auto cause = contradiction_in(edited.setup, naming())) throw InputError(*cause);
  record_attempt();
  stray_from_lesson();
  const Path before = std::exchange(scenario_, std::move(edited)).setup.opening;
  if (!lesson_ && !std::same_as<Kind, act::Reset>) own_scenario_ = scenario_;
  Mode next;
  if (const auto* by_hand = mode<PlayingByHand>(); by_hand != nullptr && !asks_for_search) {
    next = std::same_as<Kind, act::SetOpening> ? by_hand->after(before, setup().opening)
                                               : PlayingByHand{};
  }
  restart(std::move(next));
  player_.hurry_next_step();
}

void Explorer::on(const DrivesPlayer auto& action) {
  stray_from_lesson();
  return_to_search();
  skipped_from_.reset();
  action.drive(player_);
}

void Explorer::apply(const Action& action) {
  const bool loses_lesson =
      holds_any_of<act::LoadLesson, act::NewLesson, act::Open, act::CloseLesson, act::Quit>(action);
  if (loses_lesson && has_unsaved_work()) {
    action_awaiting_save_ = action;  // a save that is under way will let it go ahead
    return;
  }
  try {
    perform(action);
  } catch (const InputError& error) {
    on(act::Notify{error.what(), true});
  }
  follow_up();
}

void Explorer::perform(const Action& action) {
  const Action meaning =
      std::visit([&](const auto& now) { return now.interpret(*this, action); }, mode_);
  std::visit([this](const auto& specific) { this->on(specific); }, meaning);
}

void Explorer::on(act::PlayPause /*action*/) {
  const bool moving = player_.is_running();
  if (moving) player_.stop_seeking();
  stray_from_lesson();
  return_to_search();
  if (player_.is_over()) player_.seek({});
  player_.set_direction(moving ? Direction::paused : Direction::forward);
}

// A class must never lose its search because the teacher pointed at a square.
void Explorer::on(act::ClickSquare action) {
  appearance_.presenting ? on(act::PointAt{action.square}) : on(act::SetStart{action.square});
}

void Explorer::on(act::PointAt action) {
  std::vector<Square>& pointed = view_.pointed;
  if (std::erase(pointed, action.square) > 0 || !setup().size.contains(action.square)) return;
  if (pointed.size() == most_pointed) pointed.erase(pointed.begin());
  pointed.push_back(action.square);
}

void Explorer::on(act::RefuseSquare action) {
  if (auto* by_hand = std::get_if<PlayingByHand>(&mode_)) by_hand->refused = action.square;
}

void Explorer::on(act::RandomStart /*action*/) {
  const Size size = setup().size;
  const int other = std::uniform_int_distribution(1, std::max(1, size.area() - 1))(random_);
  const Square drawn = size.square_at((size.index_of(setup().start()) + other) % size.area());
  on(act::SetStart{next_possible_start(setup(), drawn).value_or(setup().start())});
}

void Explorer::on(act::NextTour action) {
  if (!can_go_to_next_tour()) return;
  stray_from_lesson();
  player_.look_for_next_tour();
  scenario_.setup.nth = player_.run().setup().nth;
  set_view(view_);
  action.by_one_step ? player_.step(1) : player_.seek(Steps::unlimited());
}

void Explorer::on(act::SetSpeed action) { player_.set_speed(action.speed); }

void Explorer::on(const act::SetView& action) {
  if (action.view.code != view_.code) own_view_.code = action.view.code;
  if (action.view.names != view_.names) own_view_.names = action.view.names;
  if (action.view.base != view_.base) own_view_.base = action.view.base;
  set_view(action.view);
}

void Explorer::on(const act::LoadCode& action) {
  loading_code_ = Job<CodeChoice>::start(
      +[](const std::string& name, const JobControl& job) { return load_code(name, job.stop); },
      action.name_or_file);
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
  stray_from_lesson();
  // A full board leaves nothing to play.
  if (std::ssize(setup().opening) == tour_length(setup())) scenario_.setup.opening.resize(1);
  restart(PlayingByHand{});
}

void Explorer::on(act::ShowHint action) {
  if (auto* by_hand = std::get_if<PlayingByHand>(&mode_)) by_hand->shows_hint = action.shown;
}

void Explorer::on(act::ShowTour action) {
  if (mode<Previewing>() != nullptr) mode_ = Searching{};
  const Forecast* known = forecast();
  if (!action.shown || mode<Searching>() == nullptr || known == nullptr ||
      known->status != Status::found) {
    return;
  }
  Run tour(backtrack_strategy, setup().with_opening(known->path).for_first_tour(), 0);
  tour.seek(Steps::unlimited());
  mode_ = Previewing{{std::move(tour)}};
}

void Explorer::on(const act::CheckFiles& action) {
  checking_ = judge_files(action.files, {.origin = appearance_.origin, .base = view_.base});
}

void Explorer::on(const act::CheckText& action) {
  checking_ = judge_pasted(action.text, {.origin = appearance_.origin, .base = view_.base});
}

void Explorer::on(act::TurnSubmission action) {
  auto* reviewing = std::get_if<Reviewing>(&mode_);
  if (reviewing == nullptr) return;
  const int count = static_cast<int>(reviewing->submissions.size());
  reviewing->index = (reviewing->index + count + action.by) % count;
  restart(std::move(*reviewing));
}

void Explorer::on(act::ReplayBug action) {
  on(act::Retry{{setup().with_opening({setup().start()}), &brute_force_with(action.bug)}});
  player_.set_direction(Direction::forward);
}

void Explorer::on(const act::Notify& action) {
  notice_ = action;
  notice_seconds_ = action.is_error ? 20 : 8;
}

}  // namespace knights
