// Owning handles for SDL's objects.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace knights {

struct SdlRelease {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(char* text) const { SDL_free(text); }
};

template <class Object>
using SdlHandle = std::unique_ptr<Object, SdlRelease>;

// Takes what an SDL function created, or throws with SDL's reason why it did not.
template <class Object>
SdlHandle<Object> own(Object* created, const std::string& what) {
  if (created == nullptr) throw std::runtime_error("cannot create " + what + ": " + SDL_GetError());
  return SdlHandle<Object>(created);
}

}  // namespace knights
