#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/explain/phrases.hpp"
#include "app/explain/trace.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

std::string event_of(const Explorer& explorer) {
  const Lane& lane = explorer.player().lanes().front();
  const Progress& now = lane.run.progress();
  if (!lane.motion.is_blurred()) {
    if (explorer.view().line_by_line)
      return trace(lane.run).at(explorer.player().trace_line()).text;
    if (const auto diagnosis = just_pruned(lane.run))
      return fmt::format("Pruned: {}.", diagnosis->text);
  }
  if (now.finished() || !lane.run.strategy().searches) return "";
  if (std::string words = stranding_words(lane); !words.empty()) return words;
  if (now.backtracks() == Backtracks{})
    return now.depth > 0 ? "No move has been taken back yet." : "";
  if (now.settled == 1) return "Only the start has never been taken back.";
  return fmt::format("Moves 1–{} have never been taken back.", with_commas(now.settled));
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

void add_forecast(Narration& narration, const Explorer& explorer, const Forecast& forecast) {
  narration.headline += fmt::format("Brute force needs {} {}.", placements_needed(forecast),
                                    from_where(explorer.setup()));
  narration.detail = time_needed(explorer, forecast);
  if (forecast.status == Status::found) narration.offer = {"Show its tour", act::ShowTour{true}};
  if (forecast.status == Status::searching && existence(explorer.setup()) == Existence::yes) {
    narration.offer = {"Construct a tour", act::SetStrategy{&construct_strategy}};
  }
  if (forecast.status == Status::none)
    narration.detail += " It will find that this opening has no completion.";
}

Narration narrate_search(const Explorer& explorer) {
  const Player& player = explorer.player();
  const Setup& setup = explorer.setup();
  const Strategy& strategy = player.run().strategy();
  Narration narration{player.is_playing() || player.is_seeking() ? Tone::working : Tone::resting,
                      fmt::format("{}. ", activity(player))};
  const Forecast* forecast =
      &strategy == &backtrack_strategy ? explorer.forecaster().forecast() : nullptr;
  if (forecast != nullptr && forecast->kind != Certainty::at_least) {
    narration.fraction_done =
        std::min(1.0, player.run().progress().placements.as_double() / forecast->placements);
  }
  if (const auto reason = why_no_tour(setup)) {
    narration.tone = Tone::failure;
    narration.headline = no_tour_headline(setup) +
                         (player.is_playing() ? " The search cannot know that." : " Paused.");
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
                                      tour_noun(setup), from_where(setup));
    narration.detail =
        "Tours of small blocks were spliced together; now it is laid down move by move.";
  } else {
    narration.headline +=
        fmt::format("{} looks for a {} {}.", strategy.title, tour_noun(setup), from_where(setup));
    const char* no_forecast = explorer.forecaster().is_working()
                                  ? "Working out how long that will take…"
                                  : "How long that will take is not known.";
    narration.detail = &strategy == &backtrack_strategy
                           ? no_forecast
                           : fmt::format("{}: {}.", strategy.title, strategy.summary);
    const bool struggles = player.run().furthest().backtracks() > Backtracks{100'000};
    if (struggles && &strategy != &backtrack_strategy && existence(setup) == Existence::yes) {
      narration.detail += " There is no telling how long it needs here, but a tour exists.";
      narration.offer = {"Construct a tour", act::SetStrategy{&construct_strategy}};
    }
  }
  return narration;
}

// The search gets no credit for the moves of an opening.
std::string how_found(const Run& run) {
  if (!run.strategy().searches)
    return "It was built from small blocks without searching the board.";
  const std::size_t given = run.setup().opening.size();
  const std::string effort = fmt::format("took {} and {}", placements_made(run.progress()),
                                         counted(run.progress().backtracks().value(), "backtrack"));
  if (given == 1) return fmt::format("{} {}.", run.strategy().title, effort);
  if (std::cmp_equal(given, tour_length(run.setup())))
    return "Every move was given, so nothing was searched.";
  return fmt::format("The first {} moves were given. With them, {} {}.", with_commas(given),
                     run.strategy().title, effort);
}

Narration narrate_result(const Explorer& explorer) {
  const Run& run = explorer.player().run();
  const Progress& now = run.progress();
  const Setup& setup = run.setup();
  const auto reason = why_no_tour(setup);
  const Narration::Offer again{"Random start", act::RandomStart{}};
  if (now.status == Status::found) {
    const bool closed = is_knight_jump(run.trail().tip() - setup.start());
    return {Tone::success,
            fmt::format("Found a {}tour of {} from {}.", closed ? "closed " : "",
                        size_name(setup.size), square_name(setup.start(), setup.size)),
            how_found(run), "", again};
  }
  if (now.status == Status::stuck) {
    return {Tone::failure,
            fmt::format("{} is stuck after {} of {} squares.", run.strategy().title,
                        with_commas(now.depth), with_commas(tour_length(setup))),
            reason ? no_tour_headline(setup) + " " + *reason
                   : "It never takes a move back, so this proves nothing about the board."};
  }
  if (existence_from(setup, setup.start()) == Existence::yes) {
    return {
        Tone::failure,
        fmt::format("This opening of {} moves has no completion.", setup.opening.size()),
        fmt::format("Every way on was ruled out in {}. Other openings from {} do lead to a {}.",
                    placements_made(now), square_name(setup.start(), setup.size), tour_noun(setup)),
        "", Narration::Offer{"Change it by hand", act::PlayByHand{true}}};
  }
  return {Tone::failure, no_tour_headline(setup), reason.value_or(""),
          now.placements > Placements{}
              ? fmt::format("The search ran out after {}.", placements_made(now))
              : "",
          again};
}

}  // namespace

Narration Searching::narrate(const Explorer& explorer) {
  if (explorer.scenario().rival) {
    Narration narration = narrate_race(explorer);
    if (explorer.view().line_by_line) narration.event = event_of(explorer);
    return narration;
  }
  Narration narration =
      explorer.player().is_finished() ? narrate_result(explorer) : narrate_search(explorer);
  if (std::string event = event_of(explorer); !event.empty()) narration.event = std::move(event);
  return narration;
}

std::vector<Mark> Searching::marks(const Explorer& explorer, const Lane& lane) {
  std::vector<Mark> all = marks_of(lane);
  const Player& player = explorer.player();
  if (explorer.view().line_by_line && &lane.run == &player.run() && !lane.motion.is_blurred()) {
    // The code has not looked at the other candidates yet, so the board does not show them.
    std::erase_if(all, [](const Mark& mark) {
      return mark.kind == Mark::Kind::candidate || mark.kind == Mark::Kind::next;
    });
    if (const TraceLine line = trace(lane.run).at(player.trace_line()); line.candidate) {
      all.push_back({line.rejected ? Mark::Kind::rejected : Mark::Kind::next, *line.candidate,
                     line.rejected ? "" : "next"});
    }
  }
  return all;
}

}  // namespace knights
