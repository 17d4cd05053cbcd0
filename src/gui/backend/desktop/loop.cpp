// The loop on a desktop: it sleeps while nothing can change, and otherwise draws 60 frames a
// second.
#include "gui/window.hpp"
#include "platform/system.hpp"

namespace knights {

WindowResult open_window(Explorer& explorer, const WindowRequest& request) {
  Window window(explorer, request);
  close_unwanted_console();
  while (window.is_open()) {
    for (double idle = 0; !window.needs_frame(idle);) {
      idle = std::min(window.longest_rest(), 0.25);  // a signal does not end the wait
      SDL_WaitEventTimeout(nullptr, static_cast<int>(idle * 1000));
    }
    sleep_for(window.seconds_until_due());
    window.frame();
    request.after_frame();
  }
  return window.finish();
}

}  // namespace knights
