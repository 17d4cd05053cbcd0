#include "app/launch.hpp"

#include <algorithm>

namespace knights {

bool has_setup(const FieldTexts& flags) {
  return std::ranges::any_of(fields(), [&](const Field& field) {
    return field.group == FieldGroup::setup && flags.contains(field.flag);
  });
}

Launch launch_for(const FieldTexts& flags, const Options& stored) {
  Options options = stored;
  if (!flags.contains("--lesson")) {
    if (flags.contains("--page")) {
      throw InputError("--page is a page of a lesson; give --lesson too");
    }
    // A setup in the flags replaces the stored one whole. If they were mixed, a command would not
    // mean the same twice, and nothing could undo a stored --closed.
    if (has_setup(flags)) options.scenario = {};
    return {with_fields(std::move(options), flags)};
  }
  if (has_setup(flags)) {
    throw InputError("--lesson sets up each page itself; leave out --size, --start and the like");
  }

  OpenLesson open{load_lesson(flags.at("--lesson"))};
  if (flags.contains("--page")) {
    const int pages = static_cast<int>(open.lesson.pages.size());
    open.page = parse_number(flags.at("--page"), "--page", 1, pages) - 1;
  }
  // Flags win over the first page that is shown, and a step that was asked for stays on screen.
  options = open.lesson.pages[open.page].options;
  options.appearance = stored.appearance;
  options.window = stored.window;
  options.paused = options.paused || flags.contains("--at-step");
  return {with_fields(std::move(options), flags), std::move(open), stored.scenario};
}

}  // namespace knights
