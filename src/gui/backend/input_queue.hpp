// SDL's events, handed on one change at a time. Ten quick clicks or keys then count as ten, however
// few frames they fall in.
#pragma once

#include <SDL.h>

#include <deque>
#include <optional>

#include "gui/widgets/ui.hpp"

namespace knights {

class InputQueue {
 public:
  // Keeps the event if it comes from the mouse or the keyboard.
  void push(const SDL_Event& event);
  bool empty() const { return events_.empty(); }

  // Gives ImGui all the pointer's moves that come next, or else one press, release or character.
  // `density` turns the window system's points into pixels. Returns the key, if one went down.
  std::optional<Key> feed(float density);
  // Call this after each pass. ImGui would repeat any key that it saw held.
  void release_key();

 private:
  std::deque<SDL_Event> events_;
  SDL_Keycode key_down_ = SDLK_UNKNOWN;
};

}  // namespace knights
