#include "cli/progress_line.hpp"

#include <fmt/format.h>

#include "text/number_text.hpp"
#include "tour/rules.hpp"

namespace knights {

constexpr std::string_view erase_line = "\r\033[K";

void ProgressLine::update(const Words& words) {
  if (!console_.err_is_terminal || seconds() < next_due_) return;
  // A line that wrapped could not be rewritten, so wrapping is off while it is printed.
  console_.err << erase_line << "\033[?7l" << words() << "; Ctrl+C stops" << "\033[?7h"
               << std::flush;
  shown_ = true;
  next_due_ = seconds() + 0.2;
}

void ProgressLine::clear() {
  if (shown_) console_.err << erase_line << std::flush;
  shown_ = false;
}

void ProgressLine::follow_search(const Setup& setup, const Progress& now, Steps limit,
                                 const std::function<void()>& advance) {
  while (!now.finished() && now.steps() < limit && !console_.interrupted) {
    advance();
    update([&] {
      return fmt::format("{}, {} a second, depth {}, deepest {} of {}, {}",
                         counted(now.placements.value(), "placement"),
                         abbreviated(now.placements.as_double() / seconds()),
                         with_commas(now.depth), with_commas(now.deepest),
                         with_commas(tour_length(setup)), stopwatch(seconds()));
    });
  }
  clear();
}

}  // namespace knights
