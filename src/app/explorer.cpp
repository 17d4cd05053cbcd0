#include "app/explorer.hpp"

namespace knights {

constexpr std::size_t most_attempts = 8;
constexpr std::size_t longest_opening_remembered = 4096;

Explorer::Explorer(const Launch& launch, Clock clock, std::uint32_t seed)
    : random_(seed), player_(std::move(clock), launch.options.max_steps) {
  open(launch);
  follow_up();
}

void Explorer::catch_up(double budget_seconds) {
  player_.catch_up(budget_seconds);
  follow_up();
}

// What has to be done whenever the search may have moved.
void Explorer::follow_up() {
  if (!player_.is_seeking()) skipped_from_.reset();
  catch_up_with_beats();
  ask_for_blame();
  if (can_pass_tours() && player_.run().furthest().tours > Tours{}) forecaster_.ask_for_total();
}

bool Explorer::tick(double frame_seconds, double budget_seconds, double frames) {
  bool changed = player_.is_moving();
  player_.tick(frame_seconds, budget_seconds, frames);
  follow_up();
  notice_seconds_ -= frame_seconds;
  if (notice_seconds_ <= 0 && !notice_.text.empty()) {
    notice_ = {};
    changed = true;
  }
  return changed;
}

bool Explorer::collect_answers() {
  try {
    if (checking_.ready()) {
      review(checking_.take());
    } else if (loading_.ready()) {
      open_lesson(loading_.take());
    } else if (saving_.ready()) {
      finish_saving();
    } else if (loading_code_.ready()) {
      View view = view_;
      view.panel = Panel::code;
      view.code = loading_code_.take();
      on(act::SetView{std::move(view)});
    } else if (luck_.poll()) {
      grant_luck();
    } else if (!forecaster_.poll() && !blame_.poll() && !growth_.poll() && !collect_leap()) {
      return false;
    }
  } catch (const InputError& error) {
    if (!luck_.is_working()) luck_wish_.reset();
    on(act::Notify{error.what(), true});
  }
  follow_up();
  return true;
}

bool Explorer::is_waiting() const {
  return forecaster_.is_working() || blame_.is_working() || growth_.is_working() ||
         luck_.is_working() || checking_.pending() || loading_.pending() ||
         loading_code_.pending() || saving_.pending() || player_.leap_progress();
}

Narration Explorer::narration() const {
  if (checking_.pending()) return {Tone::working, "Checking…"};
  if (is_finding_luck())
    return {Tone::working, "Looking for a lucky order…", "There are 40,320 to choose from."};
  if (const std::optional<double> done = player_.leap_progress()) {
    return {.tone = Tone::working,
            .headline = "Leaping ahead…",
            .detail = "Branches with no tour are counted exactly, not walked. Pause stops it.",
            .fraction_done = done,
            .brief = {"Leaping ahead…", std::to_string(static_cast<int>(100 * *done)) + "% done"}};
  }
  return std::visit([&](const auto& now) { return now.narrate(*this); }, mode_);
}

std::vector<Mark> Explorer::marks(const Lane& lane) const {
  std::vector<Mark> all =
      std::visit([&](const auto& now) { return now.marks(*this, lane); }, mode_);
  if (const auto move = &lane.run == &player_.run() ? wrong_move() : std::nullopt) {
    all.push_back({Mark::Kind::wrong, lane.run.trail().square_of(*move)});
  }
  for (const Square square : view_.pointed) all.push_back({Mark::Kind::pointed, square});
  return all;
}

Progress Explorer::progress() const {
  const auto* by_hand = mode<PlayingByHand>();
  return by_hand != nullptr ? by_hand->with_undone(player_.run().progress())
                            : player_.run().progress();
}

// A checked program's faults are described in rows and columns.
Naming Explorer::naming() const {
  const bool needs_numbers = listing_.uses_rows_and_columns() || mode<Reviewing>() != nullptr;
  return naming_on(setup().size, needs_numbers ? Naming::numbers : view_.names, view_.base);
}

Options Explorer::settings() const {
  Scenario scenario = own_scenario_;
  scenario.setup.nth = Tours{1};  // the next launch is to begin at the beginning
  scenario.strategy = &without_bug(*scenario.strategy);
  return {.scenario = std::move(scenario),
          .view = {.names = own_view_.names, .code = own_view_.code, .base = own_view_.base},
          .appearance = appearance_};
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
  const bool awaits_luck = options.scenario.awaits_luck();
  scenario_ = options.scenario;
  scenario_.grant_luck(setup().order);  // until a lucky one is found
  view_ = options.view;
  player_.set_speed(options.speed);
  player_.set_direction(options.paused || awaits_luck ? Direction::paused : Direction::forward);
  restart(options.by_hand ? Mode(PlayingByHand{}) : Searching{});
  if (awaits_luck) {
    wish_for_luck({.to_show = options});
  } else if (!options.by_hand) {
    player_.seek(options.at_step);
  }
}

void Explorer::set_view(View view) {
  view_ = std::move(view);
  std::erase_if(view_.pointed, [&](Square square) { return !setup().size.contains(square); });
  if (view_.hide_answers && mode<Previewing>() != nullptr) mode_ = Searching{};
  // A page about the code that names no listing is shown in the reader's own.
  const bool is_open_choice = view_.code.name.empty() && view_.panel == Panel::code;
  listing_ =
      listing_for((is_open_choice ? own_view_ : view_).code, player_.run().strategy(), setup());
  // The note that stands in for a missing line would give the answer away.
  if (view_.hide_answers && player_.run().strategy().bug == Bug::no_undo) {
    std::erase_if(listing_.lines,
                  [](const Listing::Line& line) { return line.has(Role::unplace); });
  }
  player_.set_line_by_line(view_.line_by_line, listing_.shape);
  player_.set_keeps_heat(view_.heat);
  ask_forecaster();
}

void Explorer::review(std::vector<Submission> submissions) {
  if (const auto& [source, judgement] = submissions.at(0);
      submissions.size() == 1 && !judgement.size) {
    throw InputError(source + ": " + judgement.message);  // there is nothing to draw
  }
  record_attempt();
  stray_from_lesson();
  restart(Reviewing{std::move(submissions)});
}

// Enters a mode from its beginning. Jobs that were started before then no longer matter.
void Explorer::restart(Mode next) {
  mode_ = std::move(next);
  ++restarts_;
  checking_ = {};
  loading_ = {};
  luck_.stop();
  luck_wish_.reset();
  skipped_from_.reset();
  if (const auto* reviewing = mode<Reviewing>()) {
    scenario_ = reviewing->scenario(scenario_);
    player_.lay_down(setup(), Steps{reviewing->shown().judgement.path.size()});
  } else if (mode<PlayingByHand>() != nullptr) {
    scenario_.setup.nth = Tours{1};
    player_.lay_down(setup(), Steps{setup().opening.size()});
  } else {
    player_.start(scenario_);
  }
  blame_.begin(setup());
  set_view(view_);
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

}  // namespace knights
