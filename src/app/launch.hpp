// What the window opens on, worked out from the flags and the stored settings.
#pragma once

#include "app/lessons/lesson.hpp"
#include "app/options/fields.hpp"

namespace knights {

struct Launch {
  Options options;
  std::optional<OpenLesson> lesson;
};

// `flags` may hold any field, and also --lesson and --page. Throws InputError.
Launch launch_for(const FieldTexts& flags, const Options& stored);

}  // namespace knights
