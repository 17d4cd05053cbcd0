#include "gui/backend/input_queue.hpp"

#include <cfloat>

#include "gui/backend/imgui_versions.hpp"

namespace knights {
namespace {

// Keys that mean the same get one code.
Key key_of(const SDL_Keysym& symbol) {
  Key key{symbol.sym, (symbol.mod & KMOD_CTRL) != 0, (symbol.mod & KMOD_SHIFT) != 0};
  if (key.code == SDLK_KP_ENTER) key.code = SDLK_RETURN;
  if (key.code == SDLK_KP_PLUS || key.code == SDLK_EQUALS) key.code = SDLK_PLUS;
  if (key.code == SDLK_KP_MINUS) key.code = SDLK_MINUS;
  if (key.code >= SDLK_KP_1 && key.code <= SDLK_KP_9) key.code += SDLK_1 - SDLK_KP_1;
  return key;
}

// Holding a key may repeat a step or a zoom, but must not make a switch flicker or answer a
// question that it has just raised.
bool repeats(SDL_Keycode code) {
  return code == SDLK_LEFT || code == SDLK_RIGHT || code == SDLK_UP || code == SDLK_DOWN ||
         code == SDLK_TAB || code == SDLK_PLUS || code == SDLK_MINUS || code == SDLK_BACKSPACE ||
         code == SDLK_DELETE;
}

}  // namespace

void InputQueue::push(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button == SDL_BUTTON_LEFT) events_.push_back(event);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE) events_.push_back(event);
      break;
    case SDL_KEYDOWN:
      if (event.key.repeat == 0 || repeats(key_of(event.key.keysym).code)) events_.push_back(event);
      break;
    case SDL_KEYUP:  // other keys are released by release_key
      if (event.key.keysym.sym >= SDLK_LCTRL && event.key.keysym.sym <= SDLK_RGUI)
        events_.push_back(event);
      break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_TEXTINPUT: events_.push_back(event); break;
    default: break;
  }
}

std::optional<Key> InputQueue::feed(float density) {
  const auto point_at = [&](int x, int y) {
    send_mouse_position(to_float(x) * density, to_float(y) * density);
  };
  bool moved = false;
  for (; !events_.empty(); events_.pop_front(), moved = true) {
    const SDL_Event& event = events_.front();
    if (event.type == SDL_MOUSEMOTION) {
      point_at(event.motion.x, event.motion.y);
    } else if (event.type != SDL_WINDOWEVENT) {
      break;
    } else if (!ImGui::GetIO().MouseDown[0]) {  // the pointer has left, and drags nothing
      send_mouse_position(-FLT_MAX, -FLT_MAX);
    }
  }
  // A drag must see where the pointer went before it sees the release.
  if (moved || events_.empty()) return std::nullopt;

  const SDL_Event event = events_.front();
  events_.pop_front();
  if (event.type == SDL_MOUSEWHEEL) {
    send_wheel(to_float(event.wheel.y));
  } else if (event.type == SDL_TEXTINPUT) {
    ImGui::GetIO().AddInputCharactersUTF8(event.text.text);
  } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    send_modifiers(event.key.keysym.mod);
    if (event.type == SDL_KEYUP) return std::nullopt;
    key_down_ = event.key.keysym.sym;
    send_key(key_down_, true);
    // A presenter's remote sends these keys. They hide the tooltip of a mouse left on the board.
    const bool clicker =
        key_down_ == SDLK_F5 || key_down_ == SDLK_PAGEDOWN || key_down_ == SDLK_PAGEUP;
    if (clicker && !ImGui::GetIO().MouseDown[0]) send_mouse_position(-FLT_MAX, -FLT_MAX);
    return key_of(event.key.keysym);
  } else {
    point_at(event.button.x, event.button.y);
    send_mouse_button(0, event.type == SDL_MOUSEBUTTONDOWN);
  }
  return std::nullopt;
}

void InputQueue::release_key() { send_key(std::exchange(key_down_, SDLK_UNKNOWN), false); }

}  // namespace knights
