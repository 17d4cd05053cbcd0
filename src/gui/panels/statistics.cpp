// The counters, and the last few attempts to compare them with.
#include <fmt/format.h>

#include <cmath>

#include "gui/panels/panels.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

constexpr float row_height = 20;

int attempts_shown(const Ui& ui) {
  return std::min(static_cast<int>(ui.explorer.attempts().size()),
                  ui.screen.h < ui.px(800) ? 3 : 5);
}

void row(Ui& ui, Rect& room, std::string_view name, const std::string& value) {
  const Rect rect = room.cut_top(ui.px(row_height));
  ui.text(rect, name, Font::body, ui.palette.muted);
  ui.text(rect, value, Font::body, ui.palette.text, Align::right);
}

std::string share_words(double fraction, Certainty kind) {
  const std::string_view hedge = kind == Certainty::exact ? "" : "about ";
  if (fraction >= 1 && kind != Certainty::exact) return "past the estimate";
  if (fraction == 0 || fraction >= 0.001)
    return fmt::format("{}{:.1f}%", hedge, std::floor(fraction * 1000) / 10);
  return fmt::format("about 1 part in {}", rounded(1 / fraction));
}

void draw_attempt(Ui& ui, Rect rect, const Attempt& attempt, int number) {
  const Interaction state =
      blank_button(ui, fmt::format("Attempt {}", number), rect.inset(-ui.px(5), 0), ui.palette.card,
                   ui.palette.control);
  const std::string what = attempt_name(attempt);
  if (state.hovered) {
    tooltip(ui, fmt::format("Click to retry: {}, {}, {}", what, attempt.scenario.strategy->title,
                            counted(attempt.placements.value(), "placement")));
  }
  if (state.pressed) ui.send(act::Retry{attempt.scenario});
  const std::string count = attempt.placements < Placements{10'000'000}
                                ? with_commas(attempt.placements)
                                : abbreviated(attempt.placements.as_double());
  ui.text(rect.cut_right(ui.px(66)), count, Font::small, ui.palette.text, Align::right);
  Colour colour = attempt.status == Status::found ? ui.palette.good : ui.palette.bad;
  if (attempt.status == Status::searching) colour = ui.palette.muted;
  ui.text(rect.cut_right(ui.px(58)), attempt_result(attempt), Font::small, colour);
  if (ui.width_of(what, Font::small) < ui.px(88)) {
    ui.text(rect.cut_right(ui.px(76)), attempt.scenario.strategy->title, Font::small,
            ui.palette.muted);
  }
  ui.text(rect, what, Font::small, ui.palette.cool);
}

}  // namespace

void draw_main_counter(Ui& ui, Rect& room, Align align) {
  const Explorer& explorer = ui.explorer;
  std::string title = align == Align::left ? "PLACEMENTS (NODES VISITED)" : "PLACEMENTS";
  if (explorer.player().lanes().size() > 1) {
    title = "PLACEMENTS · " + lane_title(explorer.player(), explorer.player().lanes().front());
  }
  ui.text(room.cut_top(ui.px(18)), title, Font::caption, ui.palette.muted, align);
  const std::string count = with_commas(explorer.player().run().progress().placements);
  ui.text(room.cut_top(ui.px(42)), count,
          ui.width_of(count, Font::figure) < room.w ? Font::figure : Font::heading, ui.palette.text,
          align);
}

float statistics_height(const Ui& ui) {
  const int attempts = attempts_shown(ui);
  return ui.px(60) + 7 * ui.px(row_height) +
         (attempts > 0 ? ui.px(26) + to_float(attempts) * ui.px(19) : 0);
}

void draw_statistics(Ui& ui, Rect room, const Narration& narration) {
  const Player& player = ui.explorer.player();
  const Progress& now = player.run().progress();
  const std::string of_area = " of " + with_commas(tour_length(ui.explorer.setup()));
  const double rate = player.is_playing() ? player.placements_per_second() : 0;
  draw_main_counter(ui, room, Align::left);
  row(ui, room, "Backtracks", with_commas(now.backtracks()));
  row(ui, room, "Depth", with_commas(now.depth) + of_area);
  row(ui, room, "Deepest", with_commas(now.deepest) + of_area);
  std::string progress = now.finished() ? "done" : "–";
  if (const Forecast* forecast = ui.explorer.forecaster().forecast();
      narration.fraction_done && forecast != nullptr) {
    progress = share_words(*narration.fraction_done, forecast->kind);
  } else if (!now.finished() && !player.run().strategy().searches) {
    progress = share_words(1.0 * now.depth / tour_length(ui.explorer.setup()), Certainty::exact);
  }
  row(ui, room, "Progress", progress);
  row(ui, room, "Elapsed",
      stopwatch(player.elapsed_seconds() < 0.1 ? 0 : player.elapsed_seconds()));
  row(ui, room, "Placements / s", rate < 1e6 ? with_commas(std::llround(rate)) : rounded(rate));
  row(ui, room, "Frames / s",
      player.is_playing() ? fmt::format("{:.0f}", ui.window.frames_per_second) : "resting");

  if (attempts_shown(ui) == 0) return;
  room.cut_top(ui.px(6));
  ui.text(room.cut_top(ui.px(20)), "EARLIER ATTEMPTS", Font::caption, ui.palette.muted);
  for (int i = 0; i < attempts_shown(ui); ++i) {
    draw_attempt(ui, room.cut_top(ui.px(19)), ui.explorer.attempts()[i], i + 1);
  }
}

}  // namespace knights
