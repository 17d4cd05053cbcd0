// The forms of result that are read in one go. Tables and lists, which are gathered a line at a
// time, have headers of their own.
#pragma once

#include <algorithm>
#include <span>

#include "check/finding.hpp"
#include "check/lines/line.hpp"

namespace knights::reading {

inline std::span<const Token> first_few(std::span<const Token> tokens, std::size_t count) {
  return tokens.first(std::min(count, tokens.size()));
}
inline bool is_square(const Token& token) {
  return token.kind == Token::Kind::pair || token.kind == Token::Kind::name;
}

struct Grid {
  Size size;
  std::vector<int> cells;                 // as printed, the top line first; negative is empty
  std::optional<Origin> labelled_origin;  // where the row labels put the first row
};

// Whether the cells are mostly different numbers that the board has room for.
bool looks_like_moves(const std::vector<int>& cells, StopCheck& check_stop);

Finding judge_grid(Grid grid, const Context& context);

// Marks the sizes and squares that a prompt only suggests as hints: "(at least 4x4)".
void blank_out_hints(Line& line);

// What a square is, if no word such as "starting" says so.
enum class Subject : unsigned char { unknown, start };

// What one line says: "8x8", "Enter number of rows: 5", "starting at (1,3)" and the like.
Stated statements_in(std::span<const Token> tokens, Subject usual = Subject::unknown);

// Whether the word is in the line, and not in a prompt's hint.
bool mentions(std::span<const Token> tokens, std::initializer_list<std::string_view> words);
bool mentions_tour(std::span<const Token> tokens);
// Whether the line asks the user for something.
bool is_prompt(std::span<const Token> tokens);
// A banner such as "boards from 3x3 to 9x9" is about none of them.
bool names_several_boards(std::span<const Token> tokens);

enum class Denial : unsigned char {
  none,  // also "no tour found within the time limit"
  // "Could not complete the tour", "Solved: false". It may be about one attempt, and so is a claim
  // only where that claim is right.
  vague,
  plain,  // "No solution found", "A tour does not exist"
};
Denial denial_in(std::span<const Token> tokens);

// What a claim itself says of the puzzle.
struct Claim {
  std::optional<int> blocked_count;
  bool has_end = false;
  Stated named;
};
Claim claim_in(const Line& line, std::span<const Token> prose);

// Judges the claim that there is no tour. What it does not name is as the user asked, or failing
// that, as the text before it states.
Finding judge_claim(const Claim& claim, const Context& context);
// A program that takes every knight back and prints its board has made the same claim.
Finding judge_blank_board(const Judgement& board, const Context& context);

// Whether it is what a runtime or a shell prints when a program dies.
bool reports_crash(const Line& line);
// Adds what a part of a report says. One crash may be reported by a runtime and then by a shell.
void learn_of_crash(std::string_view report, Crash& crash);
// `line` is the one that says the most, and is quoted.
Finding judge_crash(std::string_view line, const Crash& crash, const Context& context);

// Moves `lexer` from just inside an object to its end. Nothing if it is some other object.
std::optional<Finding> judge_solve_object(Lexer& lexer, const Context& context);

}  // namespace knights::reading
