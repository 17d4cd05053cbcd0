#include "gui/backend/display.hpp"

#include <clocale>
#include <string_view>

#include "render/painters/image_files.hpp"
#include "render/palette.hpp"
#include "tour/input_error.hpp"

namespace knights {
namespace {

bool is_unseen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

Image icon_image(int side) {
  const Palette& palette = palette_for(Theme::dark);
  const Rect whole{0, 0, to_float(side), to_float(side)};
  const Scene scene{{whole,
                     {Box{whole.inset(whole.w / 16), palette.warm, whole.w},
                      Knight{whole.centre(), palette.on_colour, whole.w * 0.58F}}}};
  return paint_image(scene, side, side, palette.card);
}

void set_icon(SDL_Window* window) {
  Image icon = icon_image(64);
  const auto surface = own(
      SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width, icon.height, 32,
                                         icon.width * int{sizeof(Colour)}, SDL_PIXELFORMAT_RGBA32),
      "the icon");
  SDL_SetWindowIcon(window, surface.get());
}

}  // namespace

Display::Video::Video(const WindowRequest& request) {
#ifdef __linux__
  // In the plain C locale, SDL silently leaves an X11 title unchanged if it is not all ASCII.
  std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): no job uses the locale
  // With no Wayland to be had, merely trying it prints an error of its own.
  if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
    SDL_SetHint("SDL_VIDEODRIVER", "x11");
  }
#endif
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // The projector is often a second screen.
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  // A lone screenshot opens no window even where there is a display.
  const bool only_a_screenshot = request.screenshot && !request.frames;
  bool started = !only_a_screenshot && SDL_Init(SDL_INIT_VIDEO) == 0;
  if (!started && request.screenshot) {
    started = SDL_Init(SDL_INIT_EVENTS) == 0 &&
              (SDL_VideoInit("offscreen") == 0 || SDL_VideoInit("dummy") == 0);
  }
  if (started && (request.screenshot || !is_unseen())) return;
  SDL_Quit();
  throw InputError(
      "there is no display to open the window on; use \"knights-tour solve\" to print a "
      "tour here, or --screenshot FILE.png for a picture of the window");
}

Display::Video::~Video() {
  SDL_VideoQuit();  // SDL_Quit leaves a driver running that was started by name
  SDL_Quit();
}

Display::Display(const WindowRequest& request)
    : video_(request),
      window_(
          own(SDL_CreateWindow("Knight's Tour", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               request.size.width, request.size.height,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
              "the window")),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1, 0), "a renderer")),
      windowed_size_(request.size) {
  SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
  set_icon(window_.get());
  SDL_ShowWindow(window_.get());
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
    windowed_size_ = {std::clamp(now.width, smallest_window.width, largest_window.width),
                      std::clamp(now.height, smallest_window.height, largest_window.height)};
  }
  return windowed_size_;
}

void Display::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::set_full_screen(bool on) {
  if (on == full_screen_ || is_unseen()) return;
  windowed_size();
  full_screen_ = on;
  SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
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
