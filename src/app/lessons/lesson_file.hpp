// Lessons as JSON. Version 1 had no beats, and its pages play as soon as they are opened.
// Every function throws InputError, which names the page and the field.
#pragma once

#include <functional>

#include "app/lessons/lesson.hpp"

namespace knights {

struct ShippedLesson {
  std::string_view name;
  std::string_view (*json)();
};

std::span<const ShippedLesson> shipped_lessons();
bool is_shipped(std::string_view name);

// Gives the text of a listing that a lesson names and does not hold.
using ListingFinder = std::function<std::string(const std::string& name)>;

Lesson parse_lesson(std::string_view json, const ListingFinder& find_listing = {});

// What students get is compact, and has no notes.
enum class Audience : unsigned char { teacher, student };
// The result holds the teacher's own listings, and parse_lesson reads it back as the same lesson.
std::string lesson_to_json(const Lesson& lesson, Audience audience);

}  // namespace knights
