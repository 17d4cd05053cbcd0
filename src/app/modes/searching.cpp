#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/explain/code_words.hpp"
#include "app/explain/phrases.hpp"
#include "app/explain/waits.hpp"
#include "search/completion.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

std::string event_of(const Explorer& explorer) {
  const Lane& lane = explorer.player().lanes().front();
  const Progress& now = lane.run.progress();
  if (!lane.motion.is_blurred()) {
    if (explorer.view().line_by_line) {
      const Brief words = line_words(explorer);
      return words.so.empty() ? words.what : words.what + " " + words.so;
    }
    if (const auto diagnosis = just_pruned(lane.run, explorer.naming()))
      return fmt::format("Pruned: {}.", diagnosis->text);
  }
  if (!lane.run.strategy().searches || lane.run.bug() != nullptr) return "";
  if (!lane.motion.is_blurred() && !now.finished() && now.depth == tour_length(explorer.setup())) {
    return full_board_words(explorer);
  }
  if (std::string words = trouble_words(explorer); !words.empty()) return words;
  if (now.finished() || now.depth == 0) return "";
  if (now.tours > Tours{})
    return fmt::format("It has passed {}.", counted(now.tours.value(), "tour"));
  if (now.backtracks() == Backtracks{}) {
    return lane.run.strategy().backtracks ? "No move has been taken back yet."
                                          : "It never takes a move back.";
  }
  if (now.settled == 1) return "Only the start has never been taken back.";
  return fmt::format("Moves 1–{} have never been taken back.", with_commas(now.settled));
}

std::string latest_step_words(const Explorer& explorer) {
  const Lane& lane = explorer.player().lanes().front();
  const Progress& now = lane.run.progress();
  if (now.steps() <= Steps{1})
    return fmt::format("Ready on {}.", explorer.name_of(explorer.setup().start()));
  if (lane.motion.is_blurred()) {
    return now.backtracks() == Backtracks{}
               ? "Placing one knight after another."
               : fmt::format("Retrying the moves after {}.", with_commas(now.settled));
  }
  if (const BugEffects* effects = lane.run.bug()) {
    if (effects->base_case_holds) return "The base case holds.";
    if (now.taken_back && !effects->took_back) {
      return fmt::format("The call on {} returns.", explorer.name_of(*now.taken_back));
    }
  }
  if (now.depth == tour_length(explorer.setup())) return full_board_words(explorer);
  const std::string depth = with_commas(now.depth);
  if (now.depth > now.settled + 1 && now.backtracks() > Backtracks{100}) {
    return fmt::format("Retrying moves {} to {}.", with_commas(now.settled + 1), depth);
  }
  if (now.taken_back) return fmt::format("Move {} is taken back.", with_commas(now.depth + 1));
  if (lane.run.search().untried(now.depth - 1).empty())
    return fmt::format("A dead end at move {}.", depth);
  return fmt::format("Move {} is on {}.", depth, explorer.name_of(lane.run.trail().tip()));
}

Brief brief_of(const Explorer& explorer, const Narration& whole) {
  const Lane& lane = explorer.player().lanes().front();
  if (!lane.motion.is_blurred()) {
    if (explorer.view().line_by_line) return line_words(explorer);
    if (const auto diagnosis = just_pruned(lane.run, explorer.naming())) {
      return {fmt::format("Move {} is hopeless:", lane.run.progress().depth),
              diagnosis->text + "."};
    }
  }
  if (explorer.player().is_finished()) return {whole.headline, whole.brief.so};
  if (explorer.reason_for_no_tour()) {
    return {latest_step_words(explorer),
            explorer.setup().end ? "There is no such tour." : "No tour starts here."};
  }
  return {latest_step_words(explorer), wrong_move_in_brief(explorer)};
}

std::string time_needed(const Explorer& explorer, const Forecast& forecast) {
  const Player& player = explorer.player();
  const double final_depth = forecast.status == Status::found ? tour_length(explorer.setup()) : 0;
  const double steps = 2 * forecast.placements - final_depth - player.playhead().as_double();
  if (steps <= 0) {
    return forecast.kind == Certainty::estimate
               ? "It has passed the estimate, so it should be close."
               : "How much longer it needs is not known.";
  }
  const double full_speed = explorer.forecaster().full_speed();
  const auto at = [&](double rate) {
    const std::string_view hedge = forecast.kind == Certainty::at_least ? "at least " : "about ";
    if (steps / rate >= 1) return std::string(hedge) + rough_duration(steps / rate);
    return std::string(forecast.kind == Certainty::at_least ? "an unknown time" : "under a second");
  };
  // Line by line, the speed counts lines and says little about steps.
  if (player.speed().per_second() >= full_speed || explorer.view().line_by_line) {
    return fmt::format("To go: {} at full speed.", at(full_speed));
  }
  return fmt::format("To go: {} at this speed, {} at full speed.", at(player.speed().per_second()),
                     at(full_speed));
}

// The quick way to an answer, for a search that may never end.
std::optional<Narration::Offer> short_cut(const Explorer& explorer) {
  if (explorer.setup().nth > Tours{1}) return std::nullopt;
  if (explorer.player().run().theory().existence() == Existence::yes) {
    return {{"Construct a tour", act::SetStrategy{&construct_strategy}}};
  }
  return {{"Let Auto answer", act::SetStrategy{&auto_strategy}}};
}

// Only a variant is said to be open: theory settles a plain board, and an opening has its own
// words.
bool is_open_question(const Explorer& explorer) {
  return is_variant(explorer.setup()) && explorer.existence() == Existence::unknown;
}

constexpr const char* open_question =
    "Whether there is a tour is unknown until a search settles it.";

// For a strategy that has no forecast.
void add_word_on_length(Narration& narration, const Explorer& explorer) {
  const Run& run = explorer.player().run();
  const bool is_chosen_for_user = &run.strategy() != explorer.scenario().strategy;
  const auto warning = warning_of_long_search(run.setup(), explorer.existence(), run.furthest());
  if (is_chosen_for_user && warning) {
    narration.detail = *warning + (explorer.player().is_running() ? " Pause stops it." : "");
    return;
  }
  const bool is_long = run.furthest().backtracks() > Backtracks{100'000};
  if (is_long) narration.offer = short_cut(explorer);
  if (is_open_question(explorer)) {
    narration.detail = open_question;
  } else if (is_long) {
    narration.detail += explorer.existence() == Existence::yes
                            ? " There is no telling how long it needs here, but a tour exists."
                            : " There is no telling how long it needs here.";
  }
}

std::string_view failure_foreseen(const Setup& setup) {
  if (setup.nth > Tours{1}) return " It will run out of tours first.";
  return setup.opening.size() > 1 ? " It will find that this opening has no completion."
                                  : " It will find that there is no tour.";
}

void add_forecast(Narration& narration, const Explorer& explorer, const Forecast& forecast) {
  const Setup& setup = explorer.setup();
  narration.headline +=
      fmt::format("Brute force needs {} {}{}.", placements_needed(forecast), from_where(explorer),
                  setup.nth > Tours{1} ? " for " + wanted_tour(setup) : "");
  narration.detail = is_open_question(explorer) ? open_question : time_needed(explorer, forecast);
  if (forecast.status == Status::found) narration.offer = {"Show its tour", act::ShowTour{true}};
  if (forecast.status == Status::searching) narration.offer = short_cut(explorer);
  if (forecast.status == Status::none) narration.detail += failure_foreseen(setup);
}

Narration narrate_search(const Explorer& explorer) {
  const Player& player = explorer.player();
  const Setup& setup = explorer.setup();
  const Strategy& strategy = player.run().strategy();
  Narration narration{player.is_running() ? Tone::working : Tone::resting,
                      fmt::format("{}. ", activity(player))};
  const Forecast* forecast = &strategy == &backtrack_strategy ? explorer.forecast() : nullptr;
  if (forecast != nullptr && forecast->kind != Certainty::at_least) {
    narration.fraction_done =
        std::min(1.0, player.run().progress().placements.as_double() / forecast->placements);
  }
  if (const auto reason = explorer.reason_for_no_tour()) {
    narration.tone = Tone::failure;
    narration.headline = no_tour_headline(explorer) +
                         (player.is_running() ? " The search cannot know that." : " Paused.");
    narration.detail = *reason;
    if (forecast != nullptr) {
      narration.detail += fmt::format(" Running out takes {}.", placements_needed(*forecast));
    }
  } else if (forecast != nullptr) {
    add_forecast(narration, explorer, *forecast);
  } else if (!strategy.searches) {
    if (!player.is_seeking() && player.direction() == Direction::forward)
      narration.headline = "Drawing. ";
    narration.headline += fmt::format("This {} {} was built without searching the board.",
                                      tour_noun(setup), from_where(explorer));
    narration.detail =
        fmt::format("{}; now it is laid down move by move.", strategy.method.building);
  } else {
    narration.headline += fmt::format("{} looks for {} {}.", strategy.title, wanted_tour(setup),
                                      from_where(explorer));
    const bool is_hidden = explorer.view().hide_answers;
    const char* no_forecast = explorer.forecaster().is_working()
                                  ? "Working out how long that will take…"
                                  : "How long that will take is not known.";
    if (is_hidden) no_forecast = "Answers are hidden: you see only what the search knows.";
    narration.detail = &strategy == &backtrack_strategy
                           ? no_forecast
                           : fmt::format("{}: {}.", strategy.title, strategy.summary);
    if (!is_hidden && &strategy != &backtrack_strategy) add_word_on_length(narration, explorer);
  }
  return narration;
}

// It is empty unless a chosen strategy is unable to do what the setup asks.
std::string what_it_cannot(const Explorer& explorer) {
  const Scenario& scenario = explorer.scenario();
  if (explorer.reason_for_no_tour()) return "";
  for (const Lane& lane : explorer.player().lanes()) {
    const bool is_rival = scenario.rival && &lane.run != &explorer.player().run();
    const Strategy& asked = *(is_rival ? scenario.rival->strategy : scenario.strategy);
    const auto clause = why_it_cannot(asked, scenario.setup);
    if (!clause) continue;
    const Strategy& working = lane.run.strategy();
    return fmt::format(
        "{} {}.{}", asked.title, *clause,
        &working == &asked ? "" : fmt::format(" {} stands in for it.", working.title));
  }
  return "";
}

void offer_parting(Narration& narration, const Explorer& explorer) {
  const BugEffects* effects = explorer.player().run().bug();
  if (effects == nullptr || !effects->parting) return;
  const Steps step = effects->parting->step;
  if (step == explorer.player().playhead()) return;
  narration.offer = {"Go to step " + with_commas(step), act::Seek{step}};
}

Narration narrate_alone(const Explorer& explorer) {
  if (const BugEffects* effects = explorer.player().run().bug())
    return narrate_bug(explorer, *effects);
  return explorer.player().is_finished() ? narrate_result(explorer) : narrate_search(explorer);
}

}  // namespace

Action Searching::interpret(const Explorer& explorer, const Action& action) {
  const bool steps_past_tour = std::holds_alternative<act::StepForward>(action) &&
                               explorer.player().is_over() && explorer.can_go_to_next_tour();
  return steps_past_tour ? act::NextTour{true} : action;
}

Narration Searching::narrate(const Explorer& explorer) {
  if (explorer.scenario().rival) {
    Narration narration = narrate_race(explorer);
    if (narration.event.empty()) narration.event = what_it_cannot(explorer);
    if (std::string words = parting_event(explorer); !words.empty()) {
      narration.event = std::move(words);
      offer_parting(narration, explorer);
    }
    if (explorer.view().line_by_line) narration.brief = {narration.event = event_of(explorer)};
    return narration;
  }
  Narration narration = narrate_alone(explorer);
  if (std::string event = event_of(explorer); !event.empty()) narration.event = std::move(event);
  if (std::string words = what_it_cannot(explorer); !words.empty()) {
    narration.detail = std::move(words);
  }
  narration.brief = brief_of(explorer, narration);
  return narration;
}

std::vector<Mark> Searching::marks(const Explorer& explorer, const Lane& lane) {
  const View& view = explorer.view();
  std::vector<Mark> all = marks_of(lane, view.hide_answers);
  const bool follows_lines =
      view.line_by_line && &lane.run == &explorer.player().run() && !lane.motion.is_blurred();
  // Line by line, the code has not looked at the other candidates yet. On a slide they are shown
  // only where the choice among them is the subject.
  const bool is_about_choices =
      view.panel == Panel::code || view.panel == Panel::tree || lane.run.strategy().ranks_moves;
  if (follows_lines || (explorer.appearance().presenting && !is_about_choices)) {
    std::erase_if(all, [](const Mark& mark) {
      return mark.kind == Mark::Kind::candidate || mark.kind == Mark::Kind::next;
    });
  }
  if (!follows_lines) return all;

  using enum TraceLine::Event;
  const TraceLine line = explorer.player().line();
  const bool is_free = lane.run.passes_test(line.square);
  if (line.event == succeed) all.push_back({Mark::Kind::running, line.square});
  if (line.event == test && !is_free) all.push_back({Mark::Kind::rejected, line.square});
  if ((line.event == test || line.event == call || line.event == follow_opening) && is_free) {
    const bool is_empty = line.event == test && lane.run.array().is_empty(line.square);
    all.push_back({Mark::Kind::next, line.square, is_empty ? "empty" : "next"});
  }
  return all;
}

}  // namespace knights
