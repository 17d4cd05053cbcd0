// The parts of Display that are the same everywhere. The others are in desktop/ and browser/.
#include "gui/backend/display.hpp"

#include <cmath>

#include "text/input_error.hpp"

namespace knights {

Display::Video::~Video() {
  SDL_VideoQuit();  // SDL_Quit leaves a driver running that was started by name
  SDL_Quit();
}

void Display::create_renderer() {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // Touch does that, and knows a tap from a drag
  renderer_.reset();                              // a window can have only one
  renderer_ = own(SDL_CreateRenderer(window_.get(), -1, 0), "a renderer");
  if (should_wait_for_refresh(renderer())) SDL_RenderSetVSync(renderer(), 1);
  SDL_GetRendererInfo(renderer(), &info_);
  keeps_pixels_ = finds_pixels_kept(renderer());
}

void Display::resize(WindowSize size, float scale) {
  scale_ = scale;
  SDL_SetWindowSize(window_.get(), size.width, size.height);
}

Point Display::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer(), &width, &height);
  return {to_float(std::max(1, width)), to_float(std::max(1, height))};
}

float Display::density() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return pixels().x / to_float(std::max(1, width));
}

bool Display::is_minimised() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

WindowSize Display::windowed_size() {
  if (!full_screen_) {
    WindowSize now;
    SDL_GetWindowSize(window_.get(), &now.width, &now.height);
    const auto unscaled = [&](int length) {
      return static_cast<int>(std::lround(to_float(length) / scale_));
    };
    windowed_size_ = {
        std::clamp(unscaled(now.width), smallest_window.width, largest_window.width),
        std::clamp(unscaled(now.height), smallest_window.height, largest_window.height)};
  }
  return windowed_size_;
}

int Display::vsync_rate() const {
  SDL_DisplayMode mode{};
  if ((info_.flags & SDL_RENDERER_PRESENTVSYNC) == 0) return 0;
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : static_cast<int>(frames_per_second);
}

void Display::set_typing(bool on) {
  if (std::exchange(typing_, on) == on) return;
  on ? SDL_StartTextInput() : SDL_StopTextInput();
  tell_system_of_typing(on);
}

void Display::keep_awake(bool on) {
  if (std::exchange(awake_, on) != on) tell_system_to_stay_awake(on);
}

void Display::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::set_full_screen(bool on) {
  if (on == full_screen_) return;
  windowed_size();
  full_screen_ = on;
  tell_system_of_full_screen(window_.get(), on);
}

Image Display::read_pixels() const {
  Image image{static_cast<int>(pixels().x), static_cast<int>(pixels().y), {}};
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                           image.width * int{sizeof(Colour)}) != 0) {
    throw InputError(std::string("cannot read the window's pixels: ") + SDL_GetError());
  }
  for (Colour& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace knights
