// The last few searches, to compare with. A click retries one.
#include <fmt/format.h>

#include "app/explain/phrases.hpp"
#include "render/views/views.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

void draw_attempt(Canvas& canvas, Rect rect, const Attempt& attempt, int number) {
  const Palette& palette = canvas.palette;
  const Rect whole = rect.inset(-canvas.px(5), 0);
  const Interaction state = canvas.viewer.control(fmt::format("Attempt {}", number), whole);
  const std::string what = attempt_name(attempt, canvas.explorer.naming());
  if (state.hovered) {
    canvas.fill(whole, palette.control, canvas.px(4));
    canvas.viewer.show_tip(fmt::format("Click to retry: {}, {}, {}", what,
                                       attempt.scenario.strategy->title,
                                       counted(attempt.placements.value(), "placement")));
  }
  if (state.pressed) canvas.viewer.send(act::Retry{attempt.scenario});
  const std::string count = attempt.placements < Placements{10'000'000}
                                ? with_commas(attempt.placements)
                                : abbreviated(attempt.placements.as_double());
  canvas.text(rect.cut_right(canvas.px(62)), count, canvas.small(), palette.text, Align::right);
  Colour colour = attempt.status == Status::found ? palette.good : palette.bad;
  if (attempt.status == Status::searching) colour = palette.muted;
  canvas.text(rect.cut_right(canvas.px(56)), attempt_result(attempt), canvas.small(), colour);
  if (Canvas::width_of(what, canvas.small()) < canvas.px(88)) {
    canvas.text(rect.cut_right(canvas.px(72)), attempt.scenario.strategy->title, canvas.small(),
                palette.muted);
  }
  canvas.text(rect, what, canvas.small(), palette.cool);
}

}  // namespace

void draw_attempts(Canvas& canvas, Rect& room) {
  const int rows = room.h < canvas.px(420) ? 3 : 5;
  Rect list = room.cut_bottom(canvas.px(22) + to_float(rows) * canvas.px(19), canvas.px(6));
  const auto& attempts = canvas.explorer.attempts();
  if (attempts.empty() || canvas.explorer.view().hide_answers) return;
  canvas.heading(list, "EARLIER ATTEMPTS");
  for (int index = 0; index < std::min<std::ptrdiff_t>(rows, std::ssize(attempts)); ++index) {
    draw_attempt(canvas, list.cut_top(canvas.px(19)), attempts[index], index + 1);
  }
}

}  // namespace knights
