#include "check/lines/line.hpp"

#include <algorithm>

namespace knights::reading {
namespace {

using enum Token::Kind;

constexpr std::size_t kept_tokens = 128;
constexpr char line_start = '\n';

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
  line_start_ = lexer_;
  Token token = lexer_.next();
  if (token.kind == end) return nullptr;
  line_.is_blank = token.kind == newline && (lexer_.position() - start == token.text.size() ||
                                             lexer_.at(-1 - std::ssize(token.text)) == ' ');
  while (accept(token) == Flow::goes_on) token = lexer_.next();
  line_.text = lexer_.text_from(start);
  end_line();
  return &line_;
}

void LineReader::resume_at(const Lexer& lexer) {
  lexer_ = lexer;
  depth_ -= std::min<std::size_t>(depth_, 1);
}

std::string_view LineReader::skip_stack_trace() {
  if (lexer_.at(-1) != '\n' && lexer_.at(-1) != '\r') lexer_.skip_line();
  const auto is_indented = [&] { return lexer_.at(0) == ' ' || lexer_.at(0) == '\t'; };
  while (is_indented()) {
    Lexer ahead = lexer_;
    Token first = ahead.next();
    if (first.text == "\t") first = ahead.next();
    if (first.text == "[") first = ahead.next();  // Python's "[Previous line repeated ...]"
    if (!first.is_any_of({"at", "file", "from", "previous"})) break;
    lexer_.skip_line();
    // Python quotes a line of code under each frame.
    if (first.is_any_of({"file"}) && is_indented() && !lexer_.peek().is_any_of({"file"}))
      lexer_.skip_line();
    if (is_indented() && lexer_.peek().kind == newline) lexer_.skip_line();
  }
  depth_ = 0;
  return lexer_.text_from(line_start_.position());
}

void LineReader::begin_line() {
  line_.number = lexer_.line();
  line_.tokens.clear();
  line_.squares.clear();
  line_.cells.clear();
  line_.move_number.reset();
  line_.object.reset();
  line_.names_squares = line_.opens_list = has_rule_ = has_comma_ = has_semicolon_ = false;
  line_.may_be_count = opens_inner_list_ = words_are_cells_ = false;
  line_.axes = Axes::unnamed;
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
  // In "R1: 3 6 11 8", R1 is a label. So is x0 in "Rows: Columns: x0: y0: 3 6 11 8", which a run
  // with redirected input prints.
  const bool is_labelled =
      line_.names_squares && line_.squares.size() == 1 && line_.tokens.front().kind == name;
  const bool has_prompts = line_.has_words() && line_.squares.size() <= 4 &&
                           std::ranges::count(line_.tokens, colon, &Token::kind) == 4;
  if ((is_labelled || has_prompts) && std::ranges::count_if(line_.cells, is_number) >= 3)
    line_.squares.clear();
  // Prose may leave brackets open, and they must not add up to the nesting limit.
  if (line_.has_words() && !line_.object) depth_ = std::min<std::size_t>(depth_, 1);
  settle_squares();
  if (line_.has_words() || !line_.cells.empty()) {
    row_width_ =
        line_.has_words() ? 0 : line_.cells.size() - std::ranges::count(line_.cells, absent_cell);
  }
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
    case close:
      depth_ -= std::min<std::size_t>(depth_, 1);
      if (last_separator_ == line_start) last_separator_ = 0;  // "}," has no empty cell
      break;
    case number: accept_number(token); break;
    case separator:
      // "[1 2 3; 4 5 6]" has rows, but "1;2;3" has cells.
      if (token.text == ";" && depth_ > 0 && run_.size() >= 2) return Flow::line_ends;
      accept_separator(token.text.front());
      break;
    case hash: add_cell(blocked_cell); break;
    case rule: has_rule_ = true; [[fallthrough]];
    case mark:
      if (accept_keyed_square(token)) break;
      add_cell(marked_cell);
      if (line_.has_words() && is_row_key(token)) keep(token);  // as in "Starting x: 3"
      break;
    case word:
      if (!accept_keyed_square(token) && !accept_word_cell()) accept_word(token);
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
  const bool may_hold_size = token.text == "(" && line_.has_words();
  if (const auto board = may_hold_size ? take_bracketed_size(lexer_) : std::nullopt) {
    accept_word(*board);
    return Flow::goes_on;
  }
  if (const auto object = token.text == "{" ? take_square_object(lexer_) : std::nullopt) {
    if (!line_.move_number) line_.move_number = object->move_number;
    accept_square(object->square);
    return Flow::goes_on;
  }
  if (take_bracketed_cells(lexer_, depth_ > 0, bracketed_)) return accept_bracketed_cells();
  if (lexer_.peek().kind == open) (depth_ == 0 ? line_.opens_list : opens_inner_list_) = true;
  refuse_past(max_nesting, ++depth_, "brackets inside each other");
  if (token.text != "{" || lexer_.position() < objects_from_ || !begins_object(lexer_)) {
    return Flow::goes_on;
  }
  line_.object = lexer_;
  return Flow::line_ends;
}

LineReader::Flow LineReader::accept_bracketed_cells() {
  const std::vector<int>& cells = bracketed_.cells;
  if (cells.size() == 2 && is_number(cells[0]) && is_number(cells[1])) {
    accept_square(
        {.kind = pair, .pair = {cells[0], cells[1]}, .may_be_count = bracketed_.may_be_count});
    return Flow::goes_on;
  }
  if (cells.size() == 1 && !line_.move_number && is_number(cells[0])) line_.move_number = cells[0];
  if (cells.size() > 1 && (run_.size() != 1 || !is_number(run_[0]))) {
    run_.clear();  // only a label may come before a row
  }
  for (const int cell : cells) add_cell(cell);
  return cells.size() > 1 && line_.squares.empty() ? Flow::line_ends : Flow::goes_on;
}

void LineReader::accept_number(const Token& token) {
  if (const auto board =
          run_.empty() ? take_spaced_size(lexer_, token, line_.has_words()) : std::nullopt) {
    accept_word(*board);
    return;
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
  line_.axes = token.axes;
  line_.may_be_count = token.may_be_count;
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

bool LineReader::accept_keyed_square(const Token& key) {
  const std::optional<Token> square = take_keyed_square(lexer_, key);
  if (square) accept_square(*square);
  return square.has_value();
}

bool LineReader::accept_word_cell() {
  if (line_.has_words()) return false;
  words_are_cells_ = words_are_cells_ || words_stand_for_cells(line_start_, row_width_);
  if (words_are_cells_) add_cell(word_cell);
  return words_are_cells_;
}

}  // namespace knights::reading
