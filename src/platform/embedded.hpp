// Files that the build puts inside the program, so that it runs from anywhere.
// cmake/embed.cmake writes these functions.
#pragma once

#include <string_view>

namespace knights::embedded {

std::string_view backtracking_lesson();
std::string_view short_lesson();
std::string_view construction_lesson();
std::string_view bug_lesson();

// These are empty in a handout that was saved without them.
std::string_view java_listing();
std::string_view python_listing();
std::string_view cpp_listing();
std::string_view loop_listing();

std::string_view java_recorder();
std::string_view python_recorder();
std::string_view c_recorder();
// It starts a Java program that is run with no recorder.
std::string_view java_typist();

std::string_view regular_font();
std::string_view medium_font();
std::string_view mono_font();  // it also has the knight, and the symbols that Roboto lacks

}  // namespace knights::embedded
