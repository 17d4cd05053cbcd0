#include "gui/backend/desktop/screens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include "text/input_error.hpp"
#include "text/number_text.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

// Reads X11's resources, in which every desktop records its scale. SDL has loaded the library
// already, so the program need not link to it.
std::string x11_resources() {
  const std::unique_ptr<void, decltype(&SDL_UnloadObject)> library(SDL_LoadObject("libX11.so.6"),
                                                                   SDL_UnloadObject);
  if (!library) return "";
  const auto load = [&](const char* name) { return SDL_LoadFunction(library.get(), name); };
  const auto open = reinterpret_cast<void* (*)(const char*)>(load("XOpenDisplay"));
  const auto close = reinterpret_cast<int (*)(void*)>(load("XCloseDisplay"));
  const auto resources = reinterpret_cast<char* (*)(void*)>(load("XResourceManagerString"));
  const std::unique_ptr<void, decltype(close)> display(open(nullptr), close);
  const char* text = display ? resources(display.get()) : nullptr;
  return text != nullptr ? text : "";
}

}  // namespace

int choose_screen(int number) {
  const int count = SDL_GetNumVideoDisplays();
  if (number > count) {
    throw InputError(fmt::format("--display {} is out of range; this desktop has {}", number,
                                 counted(count, "screen")));
  }
  if (number > 0) return number - 1;
  SDL_Point pointer{};
  SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
  for (int screen = 0; screen < count; ++screen) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(screen, &bounds);
    if (SDL_PointInRect(&pointer, &bounds) == SDL_TRUE) return screen;
  }
  return 0;
}

SDL_Rect centred_on_screen(int screen, SDL_Point size, SDL_Window* decorated) {
  SDL_Rect room{0, 0, size.x, size.y};
  SDL_GetDisplayUsableBounds(screen, &room);
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;
  if (decorated != nullptr) SDL_GetWindowBordersSize(decorated, &top, &left, &bottom, &right);
  room = {room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
  size = {std::min(size.x, room.w), std::min(size.y, room.h)};
  return {room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) / 2, size.x, size.y};
}

float desktop_scale() {
  constexpr std::string_view key = "\nXft.dpi:";
  constexpr double unscaled_dpi = 96;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
  const std::string resources = "\n" + x11_resources();
  const auto at = resources.find(key);
  if (at == std::string::npos) return 1;
  const std::string_view rest = std::string_view(resources).substr(at + key.size());
  const double dpi = decimal(trimmed(rest.substr(0, rest.find('\n')))).value_or(unscaled_dpi);
  return static_cast<float>(std::clamp(dpi / unscaled_dpi, 1.0, 4.0));
}

bool has_graphics_card(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  if ((info.flags & SDL_RENDERER_ACCELERATED) == 0) return false;
  if (!std::string_view(info.name).starts_with("opengl")) return true;
  constexpr unsigned gl_renderer = 0x1F01;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
  return name != nullptr &&
         std::ranges::none_of(std::array{"llvmpipe", "softpipe", "SwiftShader"},
                              [&](const char* soft) { return SDL_strstr(name, soft) != nullptr; });
}

}  // namespace knights
