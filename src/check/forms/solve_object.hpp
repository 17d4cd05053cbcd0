// The JSON object that `solve` prints, read straight from the text so that a path of millions of
// squares is never held as a tree. Keys may come in any order, and unknown ones are skipped.
#pragma once

#include "check/finding.hpp"
#include "check/text/lexer.hpp"

namespace knights::reading {

// Moves `lexer` from just inside an object to its end. Nothing if it is some other object.
std::optional<Finding> judge_solve_object(Lexer& lexer, const Context& context);

}  // namespace knights::reading
