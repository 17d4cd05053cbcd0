// One line of output, split into squares, cells and words; the caller decides which matter. A row
// in brackets counts as a line of its own, wherever the real line breaks are.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "check/lines/phrases.hpp"

namespace knights::reading {

struct Line {
  std::size_t number = 0;  // in the file, from 1
  std::string_view text;
  std::vector<Token> tokens;  // the first hundred or so that are neither brackets nor separators
  Path squares;
  bool names_squares = false;      // as b1 rather than (0,1)
  Axes axes = Axes::unnamed;       // of its last square
  bool may_be_count = false;       // its one square is spelled like a number, such as 1,003
  std::optional<int> move_number;  // the first number outside a square
  std::vector<int> cells;          // the longest run of them that no word interrupts
  std::size_t cells_position = 0;  // index in `tokens` of the first of them
  std::uint64_t wording = 0;       // a hash of the set of words; 0 if there are none
  bool opens_list = false;         // a bracket begins a list of squares or of rows
  bool is_blank = false;           // nothing but spaces
  std::optional<Lexer> object;     // set if the line ends at a JSON "{"; reads on from there

  bool has_words() const { return wording != 0; }
};

class LineReader {
 public:
  explicit LineReader(Lexer lexer) : lexer_(lexer) {}

  // The next line, valid until the next call; null at the end of the text.
  Line* next();

  // Carries on after an object that was read by other means.
  void resume_at(const Lexer& lexer);
  // Passes over the indented lines under a crash. They quote code, which is not output. It
  // returns them, with the crash's own line.
  std::string_view skip_stack_trace();
  // Reads the text up to here as lines, whatever objects it holds.
  void ignore_objects_before(const Lexer& lexer) { objects_from_ = lexer.position(); }

 private:
  enum class Flow : unsigned char { goes_on, line_ends };

  void begin_line();
  void end_line();
  Flow accept(const Token& token);
  Flow accept_open(const Token& token);
  void accept_number(const Token& token);
  void accept_separator(char separator);
  void accept_word(const Token& token);
  void accept_square(const Token& token);
  void add_cell(int cell);
  void end_run();
  void keep(const Token& token);
  void settle_squares();
  Flow accept_bracketed_cells();
  bool accept_keyed_square(const Token& key);
  bool accept_word_cell();

  Lexer lexer_;
  Line line_;
  std::vector<int> run_;  // cells since the last word
  std::size_t run_position_ = 0;
  BracketedCells bracketed_;
  Lexer line_start_ = lexer_;
  std::size_t row_width_ = 0;  // of the last row, unless prose has come since
  bool words_are_cells_ = false;
  char last_separator_ = 0;  // 0 if a cell came after it
  bool opens_inner_list_ = false;
  bool has_rule_ = false;
  bool has_comma_ = false;
  bool has_semicolon_ = false;
  std::size_t depth_ = 0;
  std::size_t objects_from_ = 0;
};

}  // namespace knights::reading
