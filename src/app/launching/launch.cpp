#include "app/launching/launch.hpp"

#include <algorithm>

#include "app/lessons/lesson_file.hpp"

namespace knights {

bool has_setup(const FieldTexts& flags) {
  return std::ranges::any_of(fields(), [&](const Field& field) {
    return field.group == FieldGroup::setup && flags.contains(field.flag);
  });
}

Launch launch_for(const FieldTexts& flags, const Options& stored) {
  if (flags.contains("--lesson") && has_setup(flags)) {
    throw InputError("--lesson sets up each page itself; leave out --size, --start and the like");
  }
  std::optional<Lesson> lesson;
  if (flags.contains("--lesson")) lesson = load_lesson(flags.at("--lesson"));
  return launch_with(flags, stored, std::move(lesson),
                     flags.contains("--code") ? load_code(flags.at("--code")).source : "");
}

Launch launch_with(const FieldTexts& flags, const Options& stored, std::optional<Lesson> lesson,
                   const std::string& listing) {
  const auto with_flags = [&](Options options) {
    options = with_fields(std::move(options), flags);
    if (flags.contains("--code")) options.view.code.source = listing;
    return options;
  };
  Options own = stored;
  // A setup in the flags replaces the stored one whole. If they were mixed, a command would not
  // mean the same twice, and nothing could undo a stored --closed.
  if (has_setup(flags)) own.scenario = {};
  if (!lesson) {
    for (const std::string flag : {"--page", "--beat"}) {
      if (!flags.contains(flag)) continue;
      throw InputError(flag + " is a " + flag.substr(2) + " of a lesson; give --lesson too");
    }
    return {with_flags(std::move(own))};
  }

  OpenLesson open{std::move(*lesson)};
  if (flags.contains("--page")) {
    const int pages = static_cast<int>(open.lesson.pages.size());
    open.at.page = parse_number(flags.at("--page"), "--page", 1, pages) - 1;
  }
  if (flags.contains("--beat")) {
    const int beats = static_cast<int>(open.shown().beats.size());
    open.at.beat = parse_number(flags.at("--beat"), "--beat", 0, beats);
  }
  // Flags win over the first page that is shown, and a step that was asked for stays on screen.
  // With a setup of their own, the page gives only its words.
  open.has_strayed = has_setup(flags) || flags.contains("--at-step");
  Options options = has_setup(flags) ? Options{} : open.moment().options;
  options.appearance = stored.appearance;
  options.window = stored.window;
  options.paused = options.paused || (flags.contains("--at-step") && !has_setup(flags));
  options = with_flags(std::move(options));
  View own_view = stored.view;
  if (flags.contains("--code")) own_view.code = options.view.code;
  if (flags.contains("--base")) own_view.base = options.view.base;
  return {std::move(options), std::move(open), stored.scenario, std::move(own_view)};
}

}  // namespace knights
