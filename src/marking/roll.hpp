// Who handed in what. Every file of a download is some student's, or is listed as nobody's.
#pragma once

#include "marking/course_names.hpp"
#include "marking/download.hpp"

namespace knights {

inline constexpr std::size_t most_students = 2000;

struct HandIn {
  Student student;
  Items files;  // of the latest attempt, under the paths that the student gave them
  std::size_t attempts = 1;
  bool is_latest_certain = true;
  bool may_be_part = false;  // files with similar names are in other rows
};

struct Roll {
  std::vector<HandIn> hand_ins;  // by name, and then by id
  std::vector<std::string> strays;
  bool is_from_course_system = false;
};

// Throws InputError.
Roll take_roll(Items items);

}  // namespace knights
