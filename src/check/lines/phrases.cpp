#include "check/lines/phrases.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;

bool is_cell(const Token& token) {
  return token.kind == number || token.kind == mark || token.kind == hash || token.kind == rule;
}

// A grid may have a word for its first move and another for its last.
constexpr std::size_t most_word_cells = 2;

struct RowShape {
  std::size_t cells = 0;
  std::size_t words = 0;
  std::size_t width() const { return cells + words; }
};

// Reads one line. Nothing if it holds more than cells and a word or two.
std::optional<RowShape> take_row_shape(Lexer& lexer) {
  RowShape shape;
  for (Token token = lexer.next(); token.kind != newline && token.kind != end;
       token = lexer.next()) {
    if (token.kind == word && shape.words < most_word_cells) {
      ++shape.words;
    } else if (is_cell(token)) {
      shape.cells += token.kind == rule ? 0 : 1;
    } else if (token.kind != separator) {
      return std::nullopt;
    }
  }
  return shape;
}

// Looks past rules, blank lines and one more row with a word for a plain row of this width.
bool has_plain_row_ahead(Lexer lexer, std::size_t width) {
  std::size_t worded_rows = 1;
  for (int lines = 0; lines < 6 && worded_rows <= most_word_cells; ++lines) {
    const std::optional<RowShape> shape = take_row_shape(lexer);
    if (!shape || (shape->width() != 0 && shape->width() != width)) return false;
    if (shape->words > 0) ++worded_rows;
    if (shape->cells == width) return true;
  }
  return false;
}

// The next token that is not the punctuation of `"row": 2, "col": 3`.
Token next_key_or_value(Lexer& lexer, bool may_wrap = false) {
  Token token = lexer.next();
  if (token.kind != colon && token.kind != separator) return token;
  token = lexer.next();
  return may_wrap && token.kind == newline ? lexer.next() : token;
}

int value_in_brackets(const Token& cell) {
  if (cell.kind == number) return cell.number;
  return cell.kind == hash ? blocked_cell : marked_cell;
}

}  // namespace

std::optional<Token> take_spaced_size(Lexer& lexer, const Token& rows, bool follows_words) {
  if (lexer.at(0) != ' ' || (lexer.at(1) != 'x' && lexer.at(1) != 'X')) return std::nullopt;
  Lexer ahead = lexer;
  ahead.next();
  const Token cols = ahead.next();
  const Token after = ahead.peek();
  const bool is_in_prose = after.kind == word || (follows_words && !is_cell(after));
  if (cols.kind != number || !is_in_prose) return std::nullopt;
  lexer = ahead;
  return Token{.kind = size, .pair = {rows.number, cols.number}};
}

std::optional<Token> take_bracketed_size(Lexer& lexer) {
  Lexer ahead = lexer;
  const Token rows = ahead.next();
  if (rows.kind != number || !ahead.next().is_any_of({"x"})) return std::nullopt;
  const Token cols = ahead.next();
  if (cols.kind != number || ahead.next().kind != close) return std::nullopt;
  lexer = ahead;
  return Token{.kind = size, .pair = {rows.number, cols.number}, .is_bracketed = true};
}

std::optional<Token> take_keyed_square(Lexer& lexer, const Token& key) {
  const bool row_first = is_row_key(key);
  if (!row_first && !is_column_key(key)) return std::nullopt;
  Lexer ahead = lexer;
  const Token first = next_key_or_value(ahead);
  const Token other_key = next_key_or_value(ahead, true);
  const Token second = next_key_or_value(ahead);
  if (first.kind != number || second.kind != number) return std::nullopt;
  if (!(row_first ? is_column_key(other_key) : is_row_key(other_key))) return std::nullopt;
  lexer = ahead;
  return Token{
      .kind = pair,
      .pair = row_first ? Square{first.number, second.number} : Square{second.number, first.number},
      .axes = axes_of(key)};
}

std::optional<SquareObject> take_square_object(Lexer& lexer) {
  Lexer ahead = lexer;
  Mention square;
  std::optional<int> move;
  Token key;
  Token token = ahead.next();
  for (int count = 0; token.kind != close; token = ahead.next(), ++count) {
    if (token.kind == open || token.kind == end || count > 32) return std::nullopt;
    if (token.kind == word || token.kind == mark) key = token;
    if (token.kind != number) continue;
    if (is_row_key(key)) square.axes = axes_of(key);
    std::optional<int>& unless_row = is_column_key(key) ? square.col : move;
    std::optional<int>& value = is_row_key(key) ? square.row : unless_row;
    if (value) return std::nullopt;
    value = token.number;
  }
  const std::optional<Square> written = square.written();
  if (!written) return std::nullopt;
  lexer = ahead;
  return SquareObject{{.kind = pair, .pair = *written, .axes = square.axes}, move};
}

bool begins_object(Lexer lexer) {
  Token key = lexer.next();
  if (key.kind == newline) key = lexer.next();
  const char before = lexer.at(-1 - std::ssize(key.text));
  return key.kind == word && !is_row_key(key) && !is_column_key(key) &&
         (before == '"' || before == '\'');
}

bool take_bracketed_cells(Lexer& lexer, bool is_nested, BracketedCells& taken) {
  std::vector<int>& cells = taken.cells;
  cells.clear();
  Lexer ahead = lexer;
  bool may_wrap = true;
  std::size_t words = 0;
  const bool is_list = lexer.at(-1) == '[';
  for (Token token = ahead.next(); token.kind != close; token = ahead.next()) {
    if (is_cell(token)) {
      // (0-7) and (0..7) are ranges, not squares.
      if (ahead.at(0) == '-' || (ahead.at(0) == '.' && ahead.at(1) == '.')) return false;
      cells.push_back(value_in_brackets(token));
      refuse_past(max_entries, cells.size(), "numbers in a table");
      taken.may_be_count = token.text.size() == 3 && ahead.at(-4) == ',' && cells.front() > 0;
    } else if (token.kind == word && is_list && may_wrap && words < most_word_cells &&
               (ahead.peek().kind == separator || ahead.peek().kind == close)) {
      ++words;
      cells.push_back(word_cell);
    } else if (token.kind == newline) {
      // One pair of brackets round a whole grid leaves its lines as rows.
      if (!may_wrap && !is_nested && cells.size() != 2) return false;
    } else if (token.kind != separator || (token.text == ";" && cells.size() > 1)) {
      return false;
    }
    may_wrap = token.kind == separator;
  }
  if (words > 0 && cells.size() < 3) return false;
  if (cells.empty()) cells.push_back(marked_cell);
  lexer = ahead;
  return true;
}

bool words_stand_for_cells(Lexer line, std::size_t width_before) {
  const std::optional<RowShape> shape = take_row_shape(line);
  return shape && shape->cells > 0 && shape->width() >= 3 &&
         (shape->width() == width_before || has_plain_row_ahead(line, shape->width()));
}

}  // namespace knights::reading
