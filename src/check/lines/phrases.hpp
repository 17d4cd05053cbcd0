// What takes several tokens to recognise: a size, a square with keys, or a row of cells. Each take_
// function moves the lexer past its phrase, and leaves it alone if that phrase does not come next.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "check/lines/lexer.hpp"

namespace knights::reading {

// Cells that hold no number: a mark such as ".", a #, a word such as "end" that stands for a move,
// and nothing at all between two separators.
inline constexpr int marked_cell = std::numeric_limits<int>::min();
inline constexpr int blocked_cell = marked_cell + 1;
inline constexpr int word_cell = marked_cell + 2;
inline constexpr int absent_cell = marked_cell + 3;
constexpr bool is_number(int cell) { return cell > absent_cell; }

// After a number: " x 6". In prose that is a size, but in a row the x is an empty square.
std::optional<Token> take_spaced_size(Lexer& lexer, const Token& rows, bool follows_words);
// After a round bracket: "3 x 4)".
std::optional<Token> take_bracketed_size(Lexer& lexer);
// After its first key: "row 2, col 3" or "y=3 x=2".
std::optional<Token> take_keyed_square(Lexer& lexer, const Token& key);

struct SquareObject {
  Token square;
  std::optional<int> move_number;
};

// After a brace: `"row": 2, "col": 3}`, on any number of lines and perhaps with a move's number.
std::optional<SquareObject> take_square_object(Lexer& lexer);
// After a brace: whether `"key":` comes next, and the object is more than a square.
bool begins_object(Lexer lexer);

struct BracketedCells {
  std::vector<int> cells;
  bool may_be_count = false;  // they are spelled like a number: (1,517)
};

// After an opening bracket: only cells, up to the closing one. `taken` is reused to spare a long
// list an allocation for each square, and it means nothing if this returns false.
bool take_bracketed_cells(Lexer& lexer, bool is_nested, BracketedCells& taken);

// Some programs mark the first or the last square of a grid with a word. Unlike a label or a
// heading, it makes its row just as wide as the row before or after.
bool words_stand_for_cells(Lexer line, std::size_t width_before);

}  // namespace knights::reading
