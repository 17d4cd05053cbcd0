#include "app/lessons/lesson.hpp"

#include <fmt/format.h>

#include "app/options/json_fields.hpp"
#include "platform/embedded.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace knights {
namespace {

constexpr int lesson_version = 1;
constexpr std::size_t most_pages = 200;
// What fits on a page in the smallest window.
constexpr std::size_t longest_title = 80;
constexpr std::size_t longest_text = 600;

Page parse_page(const Json& object) {
  Options options = options_from_json(object, {FieldGroup::page}, {"title", "text"});
  return {required_text(object, "title", longest_title),
          required_text(object, "text", longest_text), std::move(options)};
}

}  // namespace

Lesson parse_lesson(std::string_view json) {
  const Json file = parse_versioned(json, lesson_version);
  refuse_unknown_keys(file, {"version", "title", "pages"});
  Lesson lesson{required_text(file, "title", longest_title), {}};
  if (!file.contains("pages") || !file["pages"].is_array() || file["pages"].empty() ||
      file["pages"].size() > most_pages) {
    throw bad_field("pages", fmt::format("it must be a list of 1 to {} pages", most_pages));
  }
  for (const Json& page : file["pages"]) {
    try {
      lesson.pages.push_back(parse_page(page));
    } catch (const InputError& error) {
      throw InputError(fmt::format("page {}, {}", lesson.pages.size() + 1, error.what()));
    }
  }
  return lesson;
}

Lesson load_lesson(const std::string& name_or_file, const std::stop_token& stop) {
  if (name_or_file == shipped_lesson_name) {
    Lesson lesson = parse_lesson(embedded::backtracking_lesson());
    lesson.is_shipped = true;
    return lesson;
  }
  if (!file_exists(path_from(name_or_file))) {
    throw InputError(fmt::format("lesson {} was not found; give a lesson file, or the name {}",
                                 in_quotes(name_or_file), shipped_lesson_name));
  }
  const std::string json = read_file(path_from(name_or_file), max_json_bytes, stop);
  try {
    return parse_lesson(json);
  } catch (const InputError& error) {
    throw InputError(fmt::format("lesson {}: {}", printable(name_or_file), error.what()));
  }
}

Job<Lesson> start_loading_lesson(const std::string& file) {
  return Job<Lesson>::start(
      +[](const std::string& name, const JobControl& job) { return load_lesson(name, job.stop); },
      file);
}

}  // namespace knights
