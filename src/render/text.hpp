// Fitting users' text to the fonts and to the room, for the widgets and the views alike.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace knights {

using Measure = std::function<float(std::string_view)>;

// The character's number as text, such as "[U+738B]".
std::string name_of_character(char32_t code);
// A character that no font has is written by its name, so that two such texts still differ. It is
// also added to `missing`, if that is given.
std::string drawable(std::string_view text, std::set<char32_t>* missing = nullptr);

// As many whole characters from the front as fit, and at least one.
std::string_view fitting(std::string_view text, float width, const Measure& width_of);
// Breaks at \n, and at spaces where it must. "8,250,733" and "1.6 × 10¹⁶" stay in one piece.
std::vector<std::string_view> wrapped(std::string_view text, float width, const Measure& width_of);

}  // namespace knights
