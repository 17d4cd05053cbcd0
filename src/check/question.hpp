// What a text says of its puzzle, and the question that a result must answer.
#pragma once

#include <optional>
#include <vector>

#include "check/check.hpp"

namespace knights::reading {

// What a text calls two numbers. Programs use x and y either way round.
enum class Axes : unsigned char { unnamed, rows_and_columns, x_and_y };

// A square as a text writes it. Prompts give its two numbers one at a time.
struct Mention {
  std::optional<int> row;
  std::optional<int> col;
  std::optional<Base> base;  // known for a name, for our own JSON, and from a prompt's range
  Axes axes = Axes::unnamed;

  std::optional<Square> written() const {
    return row && col ? std::optional(Square{*row, *col}) : std::nullopt;
  }
};

inline Mention exactly(Square square) {
  return {square.row, square.col, Base::zero, Axes::rows_and_columns};
}

// What the headings and prompts before a result say, or what a claim or an object says itself.
struct Stated {
  std::optional<int> rows;
  std::optional<int> cols;
  Axes sides = Axes::unnamed;
  Mention start;
  Mention end;
  std::optional<std::vector<Mention>> blocked;
  std::vector<Mention> opening;
  std::optional<bool> closed;
  bool is_whole = false;  // an end or an opening that it leaves out is absent, and not unknown
  // What may be about something else helps to read a result, but is never held against it.
  bool board_binds = true;
  bool start_binds = true;
  bool is_board_typed = false;  // side by side, as a program's answers are, and not as in a banner
  // The start of the last result, if its board was typed and nothing has begun another run since.
  std::optional<Square> start_of_open_run;

  std::optional<Size> size() const;  // only if it is one that a board can have
};

// Its squares are exact. What is missing was left open, and any value answers it.
struct Question {
  std::optional<Size> size;
  std::optional<Square> start;
  std::optional<Square> end;
  std::optional<std::vector<Square>> blocked;  // sorted, and each once
  Path opening;                                // empty, or more than the start
  std::optional<bool> closed;                  // false: a tour need not be closed
  bool is_whole = false;                       // as in Stated

  // Those of the blocked squares that lie on this board.
  std::vector<Square> blocked_on(Size board) const;
  friend bool operator==(const Question&, const Question&) = default;
};

enum class Form : unsigned char { grid, blank_grid, list, claim, crash };

// One way to understand a result and the words round it.
struct Interpretation {
  Question asked;  // the flags first, then the text before the result
  Question meant;  // what the result says itself first, then `asked`
  bool counts_from_one = false;
  bool has_column_first = false;
  bool is_turned = false;  // a grid the other way up, or a list with its x and y swapped
};

Question asked_by_flags(const Expected& expected, Form form);

// All that there are, the likeliest first. There is at least one.
std::vector<Interpretation> interpretations(const Expected& expected, const Stated& before,
                                            const Stated& own, Form form, bool may_turn);

// Whether a program could write this square so, however it counts.
bool may_write(const Mention& mention, Square square);
// The same, if it may also count the rows from the other edge.
bool may_mean(const Mention& mention, Square square, Size board);

}  // namespace knights::reading
