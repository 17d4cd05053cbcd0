// Turns fingers into what the window knows: one finger is the mouse, and two pinch.
#pragma once

#include <SDL.h>

#include <map>
#include <vector>

#include "gui/backend/input_events.hpp"

namespace knights {

class Touch {
 public:
  // `at` is in pixels. A finger that moves less than `slack` pixels is a tap.
  std::vector<InputEvent> events_for(const SDL_TouchFingerEvent& finger, Point at, float slack);

 private:
  enum class Gesture : unsigned char { tap, drag, pinch };

  std::vector<InputEvent> press(SDL_FingerID finger, Point at);
  std::vector<InputEvent> move(SDL_FingerID finger, Point at, float slack);
  std::vector<InputEvent> lift(SDL_FingerID finger);

  std::map<SDL_FingerID, Point> fingers_;  // those that are down
  Gesture gesture_ = Gesture::tap;
};

}  // namespace knights
