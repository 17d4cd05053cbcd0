// What the command line asks of the window, and what it gets back. These types live here because
// cli/ and gui/ do not know each other.
#pragma once

#include <atomic>
#include <cmath>
#include <filesystem>
#include <functional>
#include <set>

#include "app/explorer.hpp"
#include "app/meaning.hpp"

namespace knights {

struct WindowRequest {
  WindowSize size;
  int display = 0;                                  // as in Options
  std::optional<std::filesystem::path> screenshot;  // of the last frame; it needs no display
  std::optional<std::uint64_t> frames;
  const std::atomic<bool>* interrupted = nullptr;
  bool is_reported = false;  // a script will read what the last frame says
  bool welcomes = false;     // it opens on the card for newcomers
  std::function<void()> after_frame = [] {};
};

// Where a control was in the last frame, in pixels. A test clicks it by this, and the page lays a
// real element over it.
struct ControlPlace {
  std::string name;
  float x, y, width, height;
  Meaning meaning;
  std::uint32_t id = 0;  // by which it takes the focus, or 0 if it does not
  int depth = 0;         // how many parts it lies inside
};

// The words of a frame.
struct Wording {
  std::vector<std::string> lines;
  std::vector<std::string> sentences;  // whole, however they were broken into lines
  std::vector<std::string> clipped;    // what did not fit
  std::set<char32_t> missing;          // the characters that no font has
  float smallest_type = INFINITY;      // the em of the smallest words in a view or on a slide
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
  Wording wording;  // of the last frame
};

using OpenWindow = std::function<WindowResult(Explorer&, const WindowRequest&)>;

}  // namespace knights
