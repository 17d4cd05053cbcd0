#include "gui/backend/keyboard.hpp"

#include <array>

namespace knights {
namespace {

bool layout_has(SDL_Keycode code) { return SDL_GetScancodeFromKey(code) != SDL_SCANCODE_UNKNOWN; }

SDL_Keycode keypad_code(const SDL_Keysym& pressed) {
  constexpr auto without_num_lock =
      std::to_array<SDL_Keycode>({SDLK_END, SDLK_DOWN, SDLK_PAGEDOWN, SDLK_LEFT, SDLK_UNKNOWN,
                                  SDLK_RIGHT, SDLK_HOME, SDLK_UP, SDLK_PAGEUP});
  const int index = pressed.sym - SDLK_KP_1;
  return (pressed.mod & KMOD_NUM) != 0 ? SDLK_1 + index : without_num_lock.at(index);
}

SDL_Keycode code_of(const SDL_Keysym& pressed, bool shift) {
  const SDL_Keycode code = pressed.sym;
  if (code >= SDLK_KP_1 && code <= SDLK_KP_9) return keypad_code(pressed);
  if (code == SDLK_KP_0) return SDLK_0;
  if (code == SDLK_KP_ENTER) return SDLK_RETURN;
  // SDL reports what a key types without Shift, except that the top row always gives digits. So
  // it hides the Swiss plus, which is Shift+1, and the French minus, which is on the 6.
  const bool is_plus =
      code == SDLK_1 && shift && !layout_has(SDLK_PLUS) && !layout_has(SDLK_EQUALS);
  if (is_plus || code == SDLK_KP_PLUS || code == SDLK_EQUALS) return SDLK_PLUS;
  if (code == SDLK_KP_MINUS || (code == SDLK_6 && !shift && !layout_has(SDLK_MINUS))) {
    return SDLK_MINUS;
  }
  // A layout without Latin letters, such as Russian or Greek, has them printed in the US places.
  if (pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z) {
    const SDL_Keycode printed = SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
    if (!layout_has(printed)) return printed;
  }
  return code;
}

}  // namespace

std::optional<Key> key_of(const SDL_Keysym& pressed) {
  if ((pressed.mod & (KMOD_ALT | KMOD_GUI)) != 0) return std::nullopt;
  const bool shift = (pressed.mod & KMOD_SHIFT) != 0;
  return Key{code_of(pressed, shift), (pressed.mod & KMOD_CTRL) != 0, shift};
}

}  // namespace knights
