// Whether a tour exists, as far as that is known without searching.
// docs/construction.md proves every "no", and builds a tour for every "yes".
#pragma once

#include <optional>
#include <string>

#include "tour/rules.hpp"

namespace knights {

// `unknown` promises nothing, so test for `yes` before telling the user that there is a tour.
enum class Existence : unsigned char { yes, no, unknown };

// Whether some tour begins with the setup's opening.
Existence existence(const Setup& setup);
// Whether some tour of the setup's board begins on `start`. The setup's opening plays no part.
Existence existence_from(const Setup& setup, Square start);

// The argument that rules a tour out, so that a picture can show it.
enum class Obstacle : unsigned char {
  unreachable,   // some squares cannot be reached at all
  colours,       // there are more dark squares than light
  four_wide,     // the outer and inner lines of a board four wide would have to alternate
  searched_out,  // a small case with no short argument
};

// These two have a value exactly when existence(setup) is `no`. The words are for a student.
std::optional<Obstacle> obstacle_to_tour(const Setup& setup);
std::optional<std::string> why_no_tour(const Setup& setup);

// Every jump changes colour, so a tour needs the right number of squares of each colour.
bool colours_allow_tour(const Setup& setup, Square start);

// For Obstacle::four_wide: whether the square is on one of the two outer lines.
bool is_outer(Size size, Square square);

}  // namespace knights
