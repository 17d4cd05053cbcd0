#include "app/parts/stage.hpp"

#include <fmt/format.h>

#include "text/number_text.hpp"
#include "words/words.hpp"

namespace knights {
namespace {

// An opening that fills the board leaves nothing to search or to play.
Scenario with_room_to_move(Scenario scenario) {
  if (std::ssize(scenario.setup.opening) >= tour_length(scenario.setup)) {
    scenario.setup.opening.resize(1);
  }
  return scenario;
}

}  // namespace

void Stage::restart(Scenario scenario, std::unique_ptr<Mode> mode) {
  if (mode_ && mode_->can().run_search && !setup().script) {
    record_attempt(attempts_, scenario_, player_.run().furthest());
  }
  scenario_ = std::move(scenario);
  mode_ = std::move(mode);
  ++restarts_;
  awaiting_order_.reset();
  wanted_round_.reset();
  wants_tour_ = false;
  mode_->begin(scenario_, player_);
  set_view(view_);
}

void Stage::enter(std::unique_ptr<Mode> mode) {
  restart(scenario_.without_recording(), std::move(mode));
}

void Stage::change_scenario(Scenario edited, bool asks_for_search) {
  refuse_contradiction(edited.setup, naming());
  // A bug shows only in a search, so planting one ends playing by hand.
  const bool plants_bug = edited.strategy->bug && edited.strategy != scenario_.strategy;
  auto next = asks_for_search || plants_bug ? searching() : mode_->after_edit(nullptr, {});
  restart(with_room_to_move(std::move(edited)), std::move(next));
  player_.hurry_next_step();
}

void Stage::change_moves(Scenario edited) {
  refuse_contradiction(edited.setup, naming());
  auto next = mode_->after_edit(&setup().opening, edited.setup.opening);
  restart(std::move(edited), std::move(next));
}

void Stage::show(const Snapshot& snapshot) {
  const bool awaits_luck = snapshot.scenario.awaits_luck();
  Scenario scenario = snapshot.scenario;
  scenario.use_lucky_order(scenario.setup.order);  // until a lucky one is found
  view_ = snapshot.view;
  restart(std::move(scenario),
          snapshot.by_hand ? playing_by_hand(snapshot.hand_record) : searching());
  on(act::SetSpeed{snapshot.speed});
  const bool plays = !snapshot.paused && !snapshot.by_hand && !awaits_luck;
  player_.set_direction(plays ? Direction::forward : Direction::paused);
  wanted_round_ = snapshot.practice;
  if (awaits_luck) {
    awaiting_order_ = snapshot;
  } else if (!snapshot.by_hand) {
    player_.seek(snapshot.at_step, snapshot.at_line);
    ask_to_show_tour(snapshot.shows_tour);
  }
}

void Stage::show_program(const Snapshot& snapshot, Listing source) {
  program_listing_ = std::move(source);
  show(snapshot);
}

void Stage::show_with_own_view(Snapshot snapshot) {
  View own = settings_.as_options().shown.view;
  own.heat = snapshot.view.heat;
  own.line_by_line = snapshot.view.line_by_line;
  own.hide_answers = snapshot.view.hide_answers;
  snapshot.view = std::move(own);
  show(snapshot);
}

void Stage::use_lucky_order(const MoveOrder& order) {
  if (!awaiting_order_) return;
  Snapshot snapshot = *awaiting_order_;
  snapshot.scenario.use_lucky_order(order);
  snapshot.view = view_;  // these two may have been changed meanwhile
  snapshot.speed = player_.speed();
  if (settings_.scenario == awaiting_order_->scenario) settings_.scenario = snapshot.scenario;
  show(snapshot);
}

void Stage::offer_solutions(bool are_offered) {
  if (std::exchange(offers_solutions_, are_offered) != are_offered && mode_) set_view(view_);
}

Snapshot Stage::snapshot() const {
  if (const std::optional<Round> round = mode_->round()) return {.paused = true, .practice = round};
  return {.scenario = scenario_.without_recording(),
          .view = view_,
          .by_hand = mode_->can().take_moves,
          .speed = player_.speed(),
          .paused = !player_.is_playing(),
          .at_step = player_.playhead(),
          .at_line = player_.line_number(),
          .shows_tour = wants_tour_,
          .hand_record = mode_->hand_record()};
}

void Stage::set_view(View view) {
  view_ = std::move(view);
  std::erase_if(view_.pointed, [&](Square square) { return !setup().size.contains(square); });
  if (view_.hide_answers) ask_to_show_tour(false);
  // A page about the code that names no listing is shown in the reader's own.
  const bool is_open_choice = view_.code.name.empty() && view_.panel == Panel::code;
  const Strategy& strategy = player_.run().strategy();
  const CodeChoice& code = is_open_choice ? settings_.code : view_.code;
  listing_ =
      listing_for(offers_solutions_ || code.is_own() ? code : CodeChoice{}, strategy, setup());
  if (scenario_.strategy->can.replay_a_program && !program_listing_.lines.empty())
    listing_ = program_listing_;
  // The note that stands in for a missing line would give the answer away.
  if (hides_answers() && strategy.bug == Bug::no_undo) {
    std::erase_if(listing_.lines,
                  [](const Listing::Line& line) { return line.has(Role::unplace); });
  }
  player_.set_line_by_line(view_.line_by_line && !mode_->can().ask_questions, listing_.shape);
  player_.set_keeps_heat(view_.heat);
}

void Stage::ask_to_show_tour(bool is_wanted) {
  if (!mode_->can().run_search) return;
  wants_tour_ = is_wanted && !view_.hide_answers;
  if (!wants_tour_) mode_ = searching();
}

void Stage::show_tour_if_asked(const Path& tour) {
  if (wants_tour_ && mode_->can().show_search) mode_ = previewing(setup(), tour);
}

void Stage::return_to_search() {
  ask_to_show_tour(false);
  if (mode_->can().run_search) return;
  enter(searching());
  player_.seek(Steps{setup().opening.size()});
}

Naming Stage::naming() const {
  if (mode_->can().ask_questions) return Naming::chess;
  const bool needs_numbers =
      listing_.uses_rows_and_columns() || setup().script || !mode_->can().use_chess_names;
  return naming_on(setup().size, needs_numbers ? Naming::numbers : view_.names, view_.base);
}

bool Stage::can_pass_tours() const {
  const Strategy& working = player_.run().strategy();
  return mode_->can().show_search && !scenario_.rival && working.searches() && working.backtracks &&
         !working.bug && !working.can.replay_a_program &&
         std::ssize(setup().opening) < tour_length(setup());
}

// A search that had ended stays at its beginning, or at Max it would end again before it was seen.
void Stage::steer(act::Reset /*action*/) {
  const bool was_playing = player_.is_playing();
  steer(act::Retry{{setup().for_first_tour(), scenario_.strategy, scenario_.rival}});
  if (!was_playing) player_.set_direction(Direction::paused);
}

void Stage::steer(act::PlayPause /*action*/) {
  const bool moving = player_.is_running();
  if (moving) player_.stop_seeking();
  return_to_search();
  if (player_.is_over()) player_.seek({});
  player_.set_direction(moving ? Direction::paused : Direction::forward);
  player_.hurry_next_step();
}

void Stage::steer(act::RandomStart /*action*/) {
  const Size size = setup().size;
  const int other = std::uniform_int_distribution(1, std::max(1, size.area() - 1))(random_);
  const Square drawn = size.square_at((size.index_of(setup().start()) + other) % size.area());
  steer(act::SetStart{next_possible_start(setup(), drawn).value_or(setup().start())});
}

void Stage::steer(act::NextTour action) {
  player_.look_for_next_tour();
  scenario_.setup.nth = player_.run().setup().nth;
  set_view(view_);
  action.by_one_step ? player_.step(1) : player_.seek(Steps::unlimited());
}

void Stage::prepare_to_skip() {
  const auto leaps = [&](const Strategy* strategy) { return can_leap(*strategy, setup().size); };
  if (!leaps(scenario_.strategy) && !(scenario_.rival && leaps(scenario_.rival->strategy))) {
    throw InputError(fmt::format("only brute force can skip ahead, on up to {}",
                                 counted(max_leaping_area, "square")));
  }
  return_to_search();
  if (const Run* walker = player_.endless_walker()) {
    throw InputError(
        fmt::format("{} cannot skip ahead, and has not finished; run brute force alone",
                    walker->strategy().title));
  }
}

void Stage::steer(act::SkipBy action) {
  prepare_to_skip();
  player_.skip_by(action.steps);
}

void Stage::steer(act::SkipPast action) {
  prepare_to_skip();
  player_.skip_past(action.move);
}

void Stage::steer(act::PlayByHand action) {
  if (action.on == mode_->can().take_moves) return;
  action.on ? restart(with_room_to_move(scenario_.without_recording()), playing_by_hand())
            : return_to_search();
}

void Stage::steer(const act::ReplayBug& action) {
  steer(act::Retry{{action.setup.value_or(setup().with_opening({setup().start()})),
                    &brute_force_with(action.bug)}});
  if (!view_.has_panel()) view_.panel = Panel::code;  // which outlines the wrong line
  player_.set_direction(Direction::forward);
}

void Stage::on(act::SetSpeed action) {
  if (!action.speed.is_max()) speed_before_max_ = action.speed;
  player_.set_speed(action.speed);
}

void Stage::on(act::ToggleMax /*action*/) {
  player_.set_speed(player_.speed().is_max() ? speed_before_max_ : Speed::max());
}

void Stage::on(const act::SetView& action) {
  settings_.remember(view_, action.view);
  set_view(action.view);
}

void Stage::on(act::PointAt action) {
  std::vector<Square>& pointed = view_.pointed;
  if (std::erase(pointed, action.square) > 0 || !setup().size.contains(action.square)) return;
  if (pointed.size() == most_pointed) pointed.erase(pointed.begin());
  pointed.push_back(action.square);
}

}  // namespace knights
