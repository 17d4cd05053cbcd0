// SDL's video system, window and renderer, from start to shutdown.
#pragma once

#include <string>

#include "app/window_request.hpp"
#include "render/painters/sdl_handles.hpp"
#include "render/shapes.hpp"

namespace knights {

class Display {
 public:
  // Throws InputError if there is no display, unless a screenshot is wanted.
  explicit Display(const WindowRequest& request);

  SDL_Renderer* renderer() const { return renderer_.get(); }
  Point pixels() const;
  // Pixels for each of the window system's points.
  float density() const;
  bool is_minimised() const;
  // The size that it has when it is not full screen.
  WindowSize windowed_size();

  void set_title(const std::string& title);
  void set_full_screen(bool on);
  // What has been drawn and not yet presented.
  Image read_pixels() const;

 private:
  struct Video {
    explicit Video(const WindowRequest& request);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  SdlHandle<SDL_Window> window_;
  SdlHandle<SDL_Renderer> renderer_;
  WindowSize windowed_size_;
  std::string title_;
  bool full_screen_ = false;
};

}  // namespace knights
