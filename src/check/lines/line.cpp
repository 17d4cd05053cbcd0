#include "check/lines/line.hpp"

#include <algorithm>

namespace knights::reading {
namespace {

using enum Token::Kind;

constexpr std::size_t kept_tokens = 128;
constexpr char line_start = '\n';

bool is_cell(const Token& token) {
  return token.kind == number || token.kind == mark || token.kind == hash || token.kind == rule;
}

bool is_row_key(const Token& token) { return token.is_any_of({"row", "r", "x", "i"}); }
bool is_column_key(const Token& token) { return token.is_any_of({"col", "column", "c", "y", "j"}); }

// The next token that is not the punctuation of `"row": 2, "col": 3`.
Token next_key_or_value(Lexer& lexer, bool may_wrap = false) {
  Token token = lexer.next();
  if (token.kind != colon && token.kind != separator) return token;
  token = lexer.next();
  return may_wrap && token.kind == newline ? lexer.next() : token;
}

// Whether `"key":` comes next, and the object is more than a square.
bool begins_object(Lexer lexer) {
  Token key = lexer.next();
  if (key.kind == newline) key = lexer.next();
  const char before = lexer.at(-1 - std::ssize(key.text));
  return key.kind == word && !is_row_key(key) && !is_column_key(key) &&
         (before == '"' || before == '\'');
}

// "3,0;6,0;11,0" is a row with decimal commas: no list of squares stays in one column.
void drop_decimal_zeros(std::vector<int>& cells) {
  if (cells.size() < 6 || cells.size() % 2 == 1) return;
  for (std::size_t i = 1; i < cells.size(); i += 2) {
    if (cells[i] != 0) return;
  }
  for (std::size_t i = 0; i < cells.size(); i += 2) cells[i / 2] = cells[i];
  cells.resize(cells.size() / 2);
}

}  // namespace

Line* LineReader::next() {
  begin_line();
  const std::size_t start = lexer_.position();
  Token token = lexer_.next();
  if (token.kind == end) return nullptr;
  line_.is_blank = token.kind == newline && (lexer_.position() - start == token.text.size() ||
                                             lexer_.at(-1 - std::ssize(token.text)) == ' ');
  while (accept(token) == Flow::goes_on) token = lexer_.next();
  end_line();
  return &line_;
}

void LineReader::resume_at(const Lexer& lexer) {
  lexer_ = lexer;
  depth_ -= std::min<std::size_t>(depth_, 1);
}

void LineReader::begin_line() {
  line_.number = lexer_.line();
  line_.tokens.clear();
  line_.squares.clear();
  line_.cells.clear();
  line_.move_number.reset();
  line_.object.reset();
  line_.names_squares = line_.opens_list = has_rule_ = has_comma_ = has_semicolon_ = false;
  line_.may_be_count = opens_inner_list_ = false;
  line_.wording = 0;
  run_position_ = 0;
  const bool starts_real_line = lexer_.at(-1) == '\n' || lexer_.at(-1) == '\r';
  last_separator_ = starts_real_line ? line_start : '\0';
}

void LineReader::end_line() {
  const bool trails = last_separator_ == ',' || last_separator_ == ';' || last_separator_ == '\t';
  if (trails && !run_.empty()) add_cell(absent_cell);
  end_run();
  if (has_rule_ && std::ranges::none_of(line_.cells, is_number)) line_.cells.clear();
  if (has_comma_ && has_semicolon_) drop_decimal_zeros(line_.cells);
  // In "R1: 3 6 11 8", R1 is a label.
  if (line_.names_squares && line_.squares.size() == 1 && line_.tokens.front().kind == name &&
      std::ranges::count_if(line_.cells, is_number) >= 3) {
    line_.squares.clear();
  }
  // Prose may leave brackets open, and they must not add up to the nesting limit.
  if (line_.has_words() && !line_.object) depth_ = std::min<std::size_t>(depth_, 1);
  settle_squares();
  // In a list of boards each has brackets of its own. So has each move of a list, which goes on.
  if (opens_inner_list_ && line_.squares.empty()) line_.opens_list = true;
}

void LineReader::settle_squares() {
  Path& squares = line_.squares;
  // A table's row may give its move twice: "1 | a1 | c2 | a1 -> c2".
  if (line_.move_number && squares.size() == 4 && squares[0] == squares[2] &&
      squares[1] == squares[3]) {
    squares.resize(2);
  }
  // Two numbers among words are a square, as in "Square 2, 3 is move 7".
  const std::vector<int>& cells = line_.cells;
  if (!line_.has_words() || !squares.empty() || cells.size() != 2 ||
      !std::ranges::all_of(cells, is_number)) {
    return;
  }
  squares.push_back({cells[0], cells[1]});
  line_.move_number.reset();
  const std::size_t second = line_.cells_position + 1;
  line_.may_be_count =
      cells[0] > 0 && second < line_.tokens.size() && line_.tokens[second].text.size() >= 3;
  // "1,517 placements, 0 backtracks" is no move 0, which a list could follow on from.
  if (line_.may_be_count && has_comma_) return;
  for (std::size_t at = 0; at < line_.tokens.size() && !line_.move_number; ++at) {
    const bool is_in_square = at == line_.cells_position || at == line_.cells_position + 1;
    if (line_.tokens[at].kind == number && !is_in_square)
      line_.move_number = line_.tokens[at].number;
  }
}

LineReader::Flow LineReader::accept(const Token& token) {
  switch (token.kind) {
    case newline:
    case end: return Flow::line_ends;
    case open: return accept_open(token);
    case close: depth_ -= std::min<std::size_t>(depth_, 1); break;
    case number: accept_number(token); break;
    case separator:
      // "[1 2 3; 4 5 6]" has rows, but "1;2;3" has cells.
      if (token.text == ";" && depth_ > 0 && run_.size() >= 2) return Flow::line_ends;
      accept_separator(token.text.front());
      break;
    case hash: add_cell(blocked_cell); break;
    case rule: has_rule_ = true; [[fallthrough]];
    case mark:
      if (!take_keyed_square(token)) add_cell(marked_cell);
      break;
    case word:
      if (!take_keyed_square(token) && !take_word_cell(token)) accept_word(token);
      break;
    case hint:
    case size: accept_word(token); break;
    case name:
    case pair: accept_square(token); break;
    case colon:
      if (line_.has_words() && run_.size() > 1) run_.clear();  // the range in "Row (0-7): 3"
      keep(token);
      break;
  }
  return Flow::goes_on;
}

LineReader::Flow LineReader::accept_open(const Token& token) {
  if (token.text == "(" && take_bracketed_size()) return Flow::goes_on;
  if (take_bracketed_cells()) {
    if (bracketed_.size() == 2 && is_number(bracketed_[0]) && is_number(bracketed_[1])) {
      accept_square({.kind = pair, .pair = {bracketed_[0], bracketed_[1]}});
      return Flow::goes_on;
    }
    if (bracketed_.size() == 1 && !line_.move_number && is_number(bracketed_[0])) {
      line_.move_number = bracketed_[0];
    }
    if (bracketed_.size() > 1 && (run_.size() != 1 || !is_number(run_[0]))) {
      run_.clear();  // only a label may come before a row
    }
    for (const int cell : bracketed_) add_cell(cell);
    return bracketed_.size() > 1 && line_.squares.empty() ? Flow::line_ends : Flow::goes_on;
  }
  if (lexer_.peek().kind == open) (depth_ == 0 ? line_.opens_list : opens_inner_list_) = true;
  refuse_past(max_nesting, ++depth_, "brackets inside each other");
  if (token.text != "{" || lexer_.position() < objects_from_ || !begins_object(lexer_)) {
    return Flow::goes_on;
  }
  line_.object = lexer_;
  return Flow::line_ends;
}

void LineReader::accept_number(const Token& token) {
  // In prose, "5 x 6" is a size; in a row, the x is an empty square.
  if (run_.empty() && lexer_.at(0) == ' ' && (lexer_.at(1) == 'x' || lexer_.at(1) == 'X')) {
    Lexer ahead = lexer_;
    ahead.next();
    const Token cols = ahead.next();
    const Token after = ahead.peek();
    if (cols.kind == number && (after.kind == word || (line_.has_words() && !is_cell(after)))) {
      lexer_ = ahead;
      accept_word({.kind = size, .pair = {token.number, cols.number}});
      return;
    }
  }
  if (!line_.move_number) line_.move_number = token.number;
  add_cell(token.number);
  keep(token);
}

void LineReader::accept_separator(char separator) {
  has_semicolon_ = has_semicolon_ || separator == ';';
  has_comma_ = has_comma_ || separator == ',';
  const bool leads = last_separator_ == line_start && separator != '|';
  if (leads || last_separator_ == separator) add_cell(absent_cell);
  last_separator_ = separator;
}

void LineReader::accept_word(const Token& token) {
  keep(token);
  end_run();
  // Timings and sizes all hash as "#", so lines that differ only in them count as worded alike.
  const bool spelled = token.kind == word && token.text.front() > '9';
  std::uint64_t sum = 0;
  for (const char c : spelled ? token.text : "#") sum = (sum + c) * 1'000'003;
  // Each word sets two bits, so the order of the words and any repeats make no difference.
  line_.wording |= std::uint64_t{1} << sum % 61 | std::uint64_t{1} << sum % 59;
}

void LineReader::accept_square(const Token& token) {
  keep(token);
  end_run();
  line_.squares.push_back(token.pair);
  refuse_past(max_entries, line_.squares.size(), "squares in a list");
  if (token.kind == name) line_.names_squares = true;
}

void LineReader::add_cell(int cell) {
  if (run_.empty()) run_position_ = line_.tokens.size();
  run_.push_back(cell);
  refuse_past(max_entries, run_.size(), "numbers in a table");
  last_separator_ = 0;
}

void LineReader::end_run() {
  // Beside a word, ",,," is a spreadsheet's padding.
  const auto written = [](int cell) { return cell != absent_cell; };
  const bool beside_word = line_.has_words() || !line_.tokens.empty();
  if (run_.size() >= line_.cells.size() && (!beside_word || std::ranges::any_of(run_, written))) {
    line_.cells.swap(run_);
    line_.cells_position = run_position_;
  }
  run_.clear();
  last_separator_ = 0;
}

void LineReader::keep(const Token& token) {
  if (line_.tokens.size() == kept_tokens) return;
  line_.tokens.push_back(token);
  if (depth_ > 0) line_.tokens.back().is_bracketed = true;
}

// After a word and a round bracket: "3 x 4)".
bool LineReader::take_bracketed_size() {
  if (!line_.has_words()) return false;
  Lexer ahead = lexer_;
  const Token rows = ahead.next();
  if (rows.kind != number || !ahead.next().is_any_of({"x"})) return false;
  const Token cols = ahead.next();
  if (cols.kind != number || ahead.next().kind != close) return false;
  lexer_ = ahead;
  accept_word({.kind = size, .pair = {rows.number, cols.number}, .is_bracketed = true});
  return true;
}

// Some programs mark the first or the last square of a grid with a word. It must stand inside a
// row, or in a box of its own, because beside a row it is more likely a label.
bool LineReader::take_word_cell(const Token& token) {
  if (line_.has_words() || !token.is_any_of({"start", "end", "knight", "s", "e", "k", "n"})) {
    return false;
  }
  Lexer ahead = lexer_;
  Token after = ahead.next();
  const bool is_boxed = last_separator_ == '|' && after.text == "|";
  if (after.kind == separator) after = ahead.next();
  const bool is_inside = !run_.empty() && is_cell(after);
  const bool is_at_edge = run_.empty() ? is_cell(after) && token.text.size() > 1 : run_.size() > 1;
  if (!is_inside && !(is_boxed && is_at_edge)) return false;
  add_cell(word_cell);
  return true;
}

// After an opening bracket: reads to the closing one, if there are only cells between the two.
bool LineReader::take_bracketed_cells() {
  bracketed_.clear();
  Lexer ahead = lexer_;
  bool may_wrap = true;
  for (Token token = ahead.next(); token.kind != close; token = ahead.next()) {
    if (is_cell(token)) {
      // (0-7) and (0..7) are ranges, not squares.
      if (ahead.at(0) == '-' || (ahead.at(0) == '.' && ahead.at(1) == '.')) return false;
      const int empty = token.kind == hash ? blocked_cell : marked_cell;
      bracketed_.push_back(token.kind == number ? token.number : empty);
      refuse_past(max_entries, bracketed_.size(), "numbers in a table");
    } else if (token.kind == newline) {
      // One pair of brackets round a whole grid leaves its lines as rows.
      if (!may_wrap && depth_ == 0 && bracketed_.size() != 2) return false;
    } else if (token.kind != separator || (token.text == ";" && bracketed_.size() > 1)) {
      return false;
    }
    may_wrap = token.kind == separator;
  }
  if (bracketed_.empty()) bracketed_.push_back(marked_cell);
  lexer_ = ahead;
  return true;
}

// "row 2, col 3" or "y=3 x=2"
bool LineReader::take_keyed_square(const Token& key) {
  const bool row_first = is_row_key(key);
  if (!row_first && !is_column_key(key)) return false;
  Lexer ahead = lexer_;
  const Token first = next_key_or_value(ahead);
  const Token other_key = next_key_or_value(ahead, true);
  const Token second = next_key_or_value(ahead);
  if (first.kind != number || second.kind != number) return false;
  if (!(row_first ? is_column_key(other_key) : is_row_key(other_key))) return false;
  lexer_ = ahead;
  accept_square({.kind = pair,
                 .pair = row_first ? Square{first.number, second.number}
                                   : Square{second.number, first.number}});
  return true;
}

}  // namespace knights::reading
