// The window. Whoever owns the event loop calls frame(), which does not wait for input or for time.
#pragma once

#include "gui/backend/display.hpp"
#include "gui/backend/frame_pacer.hpp"
#include "gui/backend/input_queue.hpp"
#include "gui/screen.hpp"
#include "render/painters/sdl_painter.hpp"

namespace knights {

class Window {
 public:
  // Both arguments must outlive the window. Throws InputError.
  Window(Explorer& explorer, const WindowRequest& request);

  // Whether anything on screen may have changed, after `idle_seconds` more without a frame.
  bool needs_frame(double idle_seconds);
  // Takes the input, lets the search use its share of the time, and paints.
  void frame();

  bool is_open() const { return !state_.quitting; }
  // How long the loop may sleep before it asks needs_frame again, if no event wakes it.
  double longest_rest() const;
  double seconds_until_due() const { return pacer_.seconds_until_due(); }
  WindowResult finish();

 private:
  bool is_interrupted() const { return request_.interrupted != nullptr && *request_.interrupted; }
  bool is_animated() const;
  void wait_for_request();
  void take_events();
  void take_input();
  void settle(std::optional<Key> key);
  Ui pass(std::optional<Key> key, double seconds, bool will_be_painted);
  void paint(double seconds);

  Explorer& explorer_;
  const WindowRequest& request_;
  Display display_;
  SdlPainter painter_;
  ImguiSurface surface_;
  InputQueue input_;
  FramePacer pacer_;
  WindowState state_;
  Screen screen_;
  act::CheckFiles dropped_files_;
  act::CheckText dropped_text_;
  double other_work_ = 0;  // seconds that the last frame spent on searching and painting
  bool stale_ = true;      // what is on screen may be out of date
  bool rested_ = false;    // frames were left out since the last one
  bool closing_ = false;
  bool cut_short_ = false;  // it was told to end before it had what a script asked for
  WindowResult result_;
};

// The desktop's loop. It shows the explorer until the user quits or the request is met.
WindowResult open_window(Explorer& explorer, const WindowRequest& request);

}  // namespace knights
