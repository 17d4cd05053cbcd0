// What the words round a tour say: the board, the start, and claims that there is no tour.
#pragma once

#include <span>

#include "check/finding.hpp"
#include "check/text/lexer.hpp"

namespace knights::reading {

// Records "8x8", "Enter number of rows: 5", "starting at (1,3)" and the like; false if none.
bool read_statements(std::span<const Token> tokens, Stated& stated);

// "No solution found", "A tour does not exist"; but not "no tour found within the time limit".
bool claims_no_tour(std::span<const Token> tokens);

bool mentions_closed(std::span<const Token> tokens);

// Judges the claim that there is no tour of the board and start that are stated, or else asked for.
Finding judge_claim(bool closed, const Context& context);

}  // namespace knights::reading
