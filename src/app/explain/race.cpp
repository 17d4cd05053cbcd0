// Describes a race between two searches in words: who is racing, and how it ended.
#include <fmt/format.h>

#include "app/explain/phrases.hpp"
#include "search/bugs/buggy_search.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

std::string outcome(const Explorer& explorer, const Lane& lane) {
  const Progress& now = lane.run.progress();
  const std::string who = lane_title(explorer.player(), lane);
  const Setup& setup = explorer.setup();
  const std::string after =
      setup.opening.size() > 1 ? fmt::format(" {}", from_where(explorer)) : "";
  switch (now.status) {
    case Status::found:
      return fmt::format("{} found {}{} in {}", who,
                         setup.nth > Tours{1} ? wanted_tour(setup) : "a tour", after,
                         placements_made(now));
    case Status::none:
      if (now.placements == Placements{})
        return who + " knows without searching that there is no tour";
      if (now.tours > Tours{})
        return fmt::format("{} ran out after {}", who, counted(now.tours.value(), "tour"));
      return fmt::format("{} ruled out every path{} in {}", who, after, placements_made(now));
    case Status::stuck:
      return fmt::format("{} got stuck after {}", who, counted(now.depth, "square"));
    case Status::buggy:
      return fmt::format("{} returned {} after {}", who, returned_true(now), placements_made(now));
    case Status::searching: break;
  }
  return who + " has not finished";
}

std::string what_to_watch(const Explorer& explorer) {
  if (const BugEffects* effects = explorer.player().run().bug()) {
    return explorer.view().hide_answers ? "They go step for step. Watch for the first difference."
                                        : mistake_words(effects->bug);
  }
  const auto reason = explorer.reason_for_no_tour();
  return reason ? no_tour_headline(explorer) + " " + *reason
                : "They go at the same pace, so the one that needs fewer steps wins.";
}

// While neither has finished.
Narration narrate_racing(const Explorer& explorer) {
  const Player& player = explorer.player();
  Narration racing{player.is_running() ? Tone::working : Tone::resting,
                   fmt::format("{}. {} races {} {}.", activity(player),
                               lane_title(player, player.lanes().front()),
                               lane_title(player, player.lanes().back()), from_where(explorer)),
                   what_to_watch(explorer)};
  racing.brief = {player.is_running() ? "Racing at the same pace." : "Neither has finished yet."};
  return racing;
}

}  // namespace

Narration narrate_race(const Explorer& explorer) {
  const Player& player = explorer.player();
  const Lane* first = &player.lanes().front();
  const Lane* second = &player.lanes().back();
  const auto rank = [](const Lane* lane) {
    const Progress& now = lane->run.progress();
    return std::tuple(!now.finished(), now.status == Status::stuck || now.status == Status::buggy,
                      now.steps());
  };
  if (rank(second) < rank(first)) std::swap(first, second);
  const Progress& won = first->run.progress();
  const Progress& lost = second->run.progress();
  if (!won.finished()) return narrate_racing(explorer);
  const auto reason = explorer.reason_for_no_tour();
  Narration narration{won.status == Status::found ? Tone::success : Tone::failure,
                      outcome(explorer, *first) + ".", outcome(explorer, *second),
                      reason.value_or("")};
  if (won.status == Status::none && won.tours == Tours{} && !explorer.view().hide_answers &&
      player.run().theory().existence_from(explorer.setup().start()) == Existence::yes)
    narration.event = "It is the opening that has no completion.";
  const Forecast* forecast = explorer.forecast();
  if (!lost.finished() && forecast != nullptr && &second->run == &player.run() &&
      &second->run.strategy() == &backtrack_strategy) {
    narration.detail += fmt::format(", and needs {}", placements_in_words(*forecast));
  } else if (lost.status == won.status && won.status != Status::stuck &&
             won.placements > Placements{}) {
    const double times = lost.placements.as_double() / won.placements.as_double();
    if (times == 1) narration.detail += ": a dead heat";
    if (times >= 2) narration.detail += fmt::format(", about {} times as many", rounded(times));
  }
  narration.detail += ".";
  narration.brief = {narration.headline, lost.finished() ? outcome(explorer, *second) + "." : ""};
  return narration;
}

}  // namespace knights
