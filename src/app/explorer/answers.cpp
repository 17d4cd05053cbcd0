// What the window knows and the search does not: whether there is a tour, and where the path went
// wrong. One switch hides it here. Code that asks the theory directly must test that switch itself.
#include "app/explorer.hpp"
#include "tour/existence.hpp"

namespace knights {

// Beyond this many squares, even a path made by hand is not judged.
constexpr int largest_judged_area = 1024 * 1024;

std::optional<std::string> Explorer::reason_for_no_tour() const {
  return view_.hide_answers ? std::nullopt : player_.run().theory().reason(naming());
}

Existence Explorer::existence() const {
  if (view_.hide_answers) return Existence::unknown;
  if (player_.run().furthest().tours > Tours{}) return Existence::yes;
  const Existence by_theory = player_.run().theory().existence();
  const Forecast* known = setup().nth == Tours{1} ? forecast() : nullptr;
  return known != nullptr ? as_settled_by(*known, by_theory) : by_theory;
}

std::optional<Tours> Explorer::tour_total() const {
  return view_.hide_answers ? std::nullopt : forecaster_.total();
}

bool Explorer::can_pass_tours() const {
  const Strategy& working = player_.run().strategy();
  return mode<Searching>() != nullptr && !scenario_.rival && working.searches &&
         working.backtracks && !working.bug && std::ssize(setup().opening) < tour_length(setup());
}

bool Explorer::can_go_to_next_tour() const {
  const Progress& now = player_.run().progress();
  return can_pass_tours() && now.status == Status::found && tour_total() != now.tours;
}

Path Explorer::judged_path() const {
  const Lane& lane = player_.lanes().front();
  if (view_.hide_answers || !lane.run.strategy().searches) return {};
  if (mode<PlayingByHand>() != nullptr && setup().size.area() <= largest_judged_area) {
    return setup().opening;
  }
  return mode<Searching>() != nullptr ? steady_path(lane) : Path{};
}

Standing Explorer::standing() const {
  const Path path = judged_path();
  if (path.empty()) return {};
  if (player_.run().progress().status == Status::found) return {static_cast<int>(path.size())};
  if (player_.run().theory().existence() == Existence::no) return {0, 1};
  // Brute force ends on the first tour in its order, so no branch that it tries earlier has one.
  if (const Forecast* known = forecast(); known != nullptr && known->status == Status::found &&
                                          setup().nth == Tours{1} &&
                                          &player_.run().strategy() == &backtrack_strategy) {
    const int sound = common_moves(known->path, path);
    return {sound, sound < std::ssize(path) ? sound + 1 : 0};
  }
  return blame_.prospect().standing_of(path);
}

std::optional<int> Explorer::wrong_move() const {
  const auto* by_hand = mode<PlayingByHand>();
  return by_hand == nullptr || by_hand->may_blame(*this) ? standing().wrong_move() : std::nullopt;
}

std::vector<Rung> Explorer::ladder() const {
  if (!wrong_move() || forecast() == nullptr || mode<Searching>() == nullptr ||
      &player_.run().strategy() != &backtrack_strategy) {
    return {};
  }
  return blame_.ladder(judged_path(), player_.lanes().front().motion.is_blurred());
}

std::optional<Square> Explorer::hint() const {
  const Path path = judged_path();
  const Path& tour = blame_.prospect().tour;
  const bool leads_on =
      !path.empty() && path.size() < tour.size() && common_moves(path, tour) == std::ssize(path);
  return leads_on ? std::optional(tour[path.size()]) : std::nullopt;
}

void Explorer::ask_forecaster() {
  const bool is_brute_force = &player_.run().strategy() == &backtrack_strategy;
  const bool is_searched = mode<Searching>() != nullptr || mode<Previewing>() != nullptr;
  // These views take seconds, so a page that will show one has it made while the class is asked.
  const auto wants = [&](Panel panel) {
    const auto shows = [&](const Beat& beat) { return beat.view.panel == panel; };
    return view_.panel == panel || (lesson_ && std::ranges::any_of(lesson_->shown().beats, shows));
  };
  forecaster_.ask(setup(), is_brute_force && is_searched, wants(Panel::starts));
  growth_.ask(setup(), wants(Panel::growth));
}

void Explorer::ask_for_blame() {
  const bool is_by_hand = mode<PlayingByHand>() != nullptr;
  if (player_.is_seeking() || forecaster_.is_forecasting()) return;
  if (!is_by_hand && setup().size.area() > max_surveyed_area) return;
  const Path path = judged_path();
  if (path.empty()) return;
  const bool is_patient = player_.lanes().front().motion.is_blurred();
  const Standing known = standing();
  if (known.hopeless == 0 && (is_by_hand || known.sound < std::ssize(path))) {
    blame_.ask_about(path, is_patient);
  }
  if (const auto move = known.wrong_move(); move && view_.panel == Panel::time && !is_by_hand &&
                                            &player_.run().strategy() == &backtrack_strategy) {
    blame_.ask_for_ladder(path, *move, is_patient);
  }
}

}  // namespace knights
