// Turns a key press on any keyboard layout into the key that the table of commands knows.
#pragma once

#include <SDL.h>

#include <optional>

#include "gui/backend/input_events.hpp"

namespace knights {

// Returns nothing for a key that is pressed with Alt or Super, since those belong to the desktop.
std::optional<Key> key_of(const SDL_Keysym& pressed);

}  // namespace knights
