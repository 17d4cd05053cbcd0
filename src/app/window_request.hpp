// What the command line asks of the window, and what it gets back. These types live here because
// cli/ and gui/ do not know each other.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>

#include "app/explorer.hpp"

namespace knights {

struct WindowRequest {
  WindowSize size;
  int display = 0;                                  // as in Options
  std::optional<std::filesystem::path> screenshot;  // of the last frame; it needs no display
  std::optional<std::uint64_t> frames;
  const std::atomic<bool>* interrupted = nullptr;
};

// Where a control was in the last frame, in pixels, so that a test can click it.
struct ControlPlace {
  std::string name;
  float x, y, width, height;
};

struct WindowResult {
  WindowSize size;  // the last size that it had while it was not full screen
  std::uint64_t frames = 0;
  double seconds = 0;
  double first_frame_seconds = 0;  // the part of `seconds` that also started the graphics driver
  double frame_ms_p50 = 0;
  double frame_ms_p99 = 0;
  double work_ms_max = 0;  // the longest that any frame kept the window busy
  bool took_screenshot = false;
  std::string last_export;  // what became of an export that was running when the window closed
  std::vector<ControlPlace> controls;
  std::vector<std::string> texts;    // the lines of text in the last frame
  std::vector<std::string> clipped;  // those that did not fit
};

using OpenWindow = std::function<WindowResult(Explorer&, const WindowRequest&)>;

}  // namespace knights
