// Pictures and text for slides, in the window's shapes and theme. None of it needs a display.
#pragma once

#include <filesystem>
#include <functional>

#include "render/board_scene.hpp"

namespace knights {

enum class ExportFormat : unsigned char { png, svg, gif, text };

// The format that the file's extension names. Throws InputError if it names none.
ExportFormat export_format(const std::filesystem::path& file);

// Called with the fraction that is done, from 0 to 1. It returns false to cancel.
using ExportProgress = std::function<bool(double)>;

// It owns all that it needs, so it can run on another thread while the search goes on. It returns
// false if it was cancelled, throws InputError if it failed, and either way leaves no file behind.
using ExportTask = std::function<bool(const ExportProgress&)>;

// The board as it stands, or for a GIF the search from its beginning up to there.
ExportTask prepare_export(const std::filesystem::path& file, const BoardSubject& subject,
                          const Appearance& appearance);

// The last step that a GIF may show. There is a limit because making one replays the search.
Steps longest_gif(const Run& run);

}  // namespace knights
