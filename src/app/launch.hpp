// What the window opens on, worked out from the flags or a link, and from the stored settings.
#pragma once

#include "app/lessons/lesson.hpp"
#include "app/options/fields.hpp"

namespace knights {

struct Launch {
  Options options;
  std::optional<OpenLesson> lesson;
  Scenario own_scenario = options.scenario;
};

// `flags` may hold any field, and also --lesson and --page. Throws InputError.
Launch launch_for(const FieldTexts& flags, const Options& stored);

// Whether any of the flags is about the board or the search.
bool has_setup(const FieldTexts& flags);

}  // namespace knights
