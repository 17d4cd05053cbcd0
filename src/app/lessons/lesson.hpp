// A lesson: pages of a few sentences, each with the options that it puts on screen.
#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "app/options/options.hpp"
#include "platform/job.hpp"

namespace knights {

struct Page {
  std::string title;
  std::string text;
  Options options;
};

struct Lesson {
  std::string title;
  std::vector<Page> pages;  // never empty
  bool is_shipped = false;
};

// A lesson that is on screen.
struct OpenLesson {
  Lesson lesson;
  int page = 0;

  const Page& shown() const { return lesson.pages.at(page); }
};

inline constexpr std::string_view shipped_lesson_name = "backtracking";

// Throws InputError naming the page and the field.
Lesson parse_lesson(std::string_view json);

// Loads the shipped lesson if this is its name, or else a file. Throws InputError.
Lesson load_lesson(const std::string& name_or_file, const std::stop_token& stop = {});
Job<Lesson> start_loading_lesson(const std::string& file);

}  // namespace knights
