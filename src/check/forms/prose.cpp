// What the words round a tour say: the board, the start, and whether it is closed.
#include <algorithm>
#include <cmath>

#include "check/forms/forms.hpp"
#include "tour/notation.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;
using Tokens = std::span<const Token>;

// The words that may stand between a key and its square or number.
bool is_filler(const Token& token) {
  return token.is_any_of({"at", "on", "in", "is", "to", "square", "cell", "position", "pos",
                          "point", "location", "coordinate", "coordinates", "number", "index",
                          "knight"});
}

// What follows a key, from its answer on: "rows 5", "rows: 5", or "row (0-7): 5".
Tokens answer_in(Tokens after_key) {
  while (!after_key.empty() && after_key.front().kind == hint) after_key = after_key.subspan(1);
  for (std::size_t i = 0; i < first_few(after_key, 8).size(); ++i) {
    const Token& token = after_key[i];
    if (token.kind == colon) return after_key.subspan(i + 1);
    const bool is_wordy = is_filler(token) || token.is_any_of({"of", "the", "board", "chessboard"});
    if (token.kind != number && token.kind != hint && !is_wordy) break;
  }
  return after_key;
}

// If the user's typing is not in the text, a list's first move may follow the prompt: "1: (0,0)".
std::optional<int> value_in(Tokens after_key) {
  const Tokens answer = answer_in(after_key);
  if (answer.empty() || answer[0].kind != number) return std::nullopt;
  const bool is_move =
      answer[0].number <= 1 && std::ranges::any_of(first_few(answer, 3), is_square);
  if (is_move || (answer.size() > 1 && answer[1].kind == number)) return std::nullopt;
  return answer[0].number;
}

// "size: 5 6", "board (5, 6)"
std::optional<Square> sides_in(Tokens after_key) {
  const Tokens answer = answer_in(after_key);
  std::optional<Square> sides;
  if (answer.size() == 1 && answer[0].kind == pair) sides = answer[0].pair;
  if (answer.size() == 2 && answer[0].kind == number && answer[1].kind == number) {
    sides = {answer[0].number, answer[1].number};
  }
  return sides && std::min(sides->row, sides->col) > 2 ? sides : std::nullopt;
}

// In "rows 3 columns 4", the 3 belongs to "rows" and must not be read as "3 columns".
std::optional<int> count_before(Tokens tokens, std::size_t at, bool has_value_after) {
  if (at == 0 || tokens[at - 1].kind != number) return std::nullopt;
  // "1. Rows:" and "Step 2 - columns:" number the prompts.
  const bool is_asked = at + 1 < tokens.size() && tokens[at + 1].kind == colon;
  if (is_asked && (at == 1 || tokens[at - 2].is_any_of({"step"}))) return std::nullopt;
  const bool is_taken =
      at >= 2 && (tokens[at - 2].kind == colon ||
                  (has_value_after &&
                   tokens[at - 2].is_any_of({"rows", "columns", "cols", "height", "width"})));
  return !is_taken || tokens[at].is_any_of({"by"}) ? std::optional(tokens[at - 1].number)
                                                   : std::nullopt;
}

// "Size: 25" may be the number of squares.
bool may_be_area(int number) {
  const int side = static_cast<int>(std::sqrt(std::abs(number)));
  return side >= 5 && side * side == number;
}

// "8x8", "8 by 8", "rows: 8", "8 rows", "size: 8"
void read_size(Tokens tokens, std::size_t at, Stated& stated) {
  const Token& token = tokens[at];
  if (token.kind == size) {
    stated.rows = token.pair.row;
    stated.cols = token.pair.col;
  }
  if (token.kind != word) return;
  const std::optional<int> after = value_in(tokens.subspan(at + 1));
  const std::optional<int> before = count_before(tokens, at, after.has_value());
  const auto follows = [&](std::initializer_list<std::string_view> words) {
    return at > 0 && tokens[at - 1].is_any_of(words);
  };
  const bool is_size = token.is_any_of({"size", "n"}) &&
                       !follows({"y", "path", "tour", "solution", "stack", "heap", "queue", "list",
                                 "step", "cell", "cache", "population"});
  const std::optional<Square> sides = sides_in(tokens.subspan(at + 1));
  const std::optional<int> count = before ? before : after;
  const bool names_rows = token.is_any_of({"rows", "height"}) || (is_size && follows({"row"}));
  const bool names_cols =
      token.is_any_of({"columns", "cols", "width"}) || (is_size && follows({"column", "col"}));
  if (token.is_any_of({"by"}) && before && after) {
    stated.rows = before;
    stated.cols = after;
  } else if (sides && (is_size || token.is_any_of({"columns", "cols", "dimensions"}))) {
    stated.rows = sides->row;
    stated.cols = sides->col;
  } else if (names_rows && count) {
    stated.rows = count;
  } else if (names_cols && count) {
    stated.cols = count;
  } else if (is_size && after) {
    stated.rows = stated.cols = after;
    stated.board_binds = stated.board_binds && (!may_be_area(*after) || is_prompt(tokens));
  }
  if (count && token.is_any_of({"rows", "columns", "cols"})) stated.sides = Axes::rows_and_columns;
}

// The range in "row (1-8): 3" shows how the program counts.
std::optional<Base> base_in(Tokens tokens) {
  const auto range = std::ranges::adjacent_find(tokens, [](const Token& least, const Token& most) {
    return least.is_bracketed && least.is_any_of({"0", "1"}) && most.is_bracketed &&
           (most.number > 1 || most.is_any_of({"to"}));
  });
  if (range == tokens.end()) return std::nullopt;
  return range->number == 1 ? Base::one : Base::zero;
}

// After a word such as "starting": "(1,3)", "d2", "1 3", "row: 1", "x: 1"
bool read_square(Tokens tokens, std::size_t at, Mention& mention) {
  const Token& token = tokens[at];
  const Tokens rest = tokens.subspan(at + 1);
  if (token.kind == number && rest.size() == 1 && rest[0].kind == number) {
    mention = {token.number, rest[0].number};
  } else if (is_square(token)) {
    mention = mention_of(token);
  } else if (token.is_any_of({"row", "x", "col", "column", "y"}) && value_in(rest)) {
    (is_row_key(token) ? mention.row : mention.col) = value_in(rest);
    mention.axes = axes_of(token);
  } else {
    return false;
  }
  // A range has its answer after it, so "(start 1,3)" is none.
  if (!mention.base) mention.base = base_in(tokens.first(tokens.size() - 1));
  const auto is_y = [](const Token& other) { return other.is_any_of({"y"}); };
  if (mention.axes == Axes::unnamed && std::ranges::any_of(tokens, is_y))
    mention.axes = Axes::x_and_y;
  return true;
}

// Whether the square at `at` is tied to its key. In "Starting with the jump (2,1)" it is not.
bool follows_key(Tokens tokens, std::size_t key, std::size_t at) {
  while (at > key + 1 && tokens[at - 1].kind != word) --at;
  const Token& before = tokens[at - 1];
  return at == key + 1 || is_filler(before) || is_row_key(before) || is_column_key(before);
}

// "Closed tour found:", "Closed (y/n)? y"; but not "Closed tours: 0", nor a line of a menu.
std::optional<bool> closedness_in(Tokens tokens) {
  const bool says_open = mentions(tokens, {"open"});
  if (!mentions(tokens, {"closed", "entrant", "reentrant"})) {
    return says_open && mentions_tour(tokens) && !is_prompt(tokens) ? std::optional(false)
                                                                    : std::nullopt;
  }
  const bool is_answered = tokens.size() > 2 && tokens[tokens.size() - 2].kind == colon;
  if (is_answered && !says_open && tokens.back().is_any_of({"y", "yes", "true"})) return true;
  const bool heads = tokens.back().kind == colon || std::ranges::count_if(tokens, is_square) > 2;
  const bool counts =
      tokens.front().kind == number || (is_answered && tokens.back().kind == number);
  const bool is_doubtful =
      says_open || is_prompt(tokens) || (counts && !heads) ||
      mentions(tokens, {"no", "not", "t", "n", "non", "none", "false", "or", "if", "whether",
                        "check", "checking", "means", "when"});
  const bool announces =
      heads || mentions(tokens, {"found"}) || (tokens.size() <= 8 && !mentions(tokens, {"tours"}));
  return !is_doubtful && announces && mentions_tour(tokens) ? std::optional(true) : std::nullopt;
}

}  // namespace

bool mentions(Tokens tokens, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      tokens, [&](const Token& token) { return token.kind != hint && token.is_any_of(words); });
}

bool mentions_tour(Tokens tokens) {
  return mentions(tokens, {"solution", "solutions", "tour", "tours", "path", "route", "circuit"});
}

bool names_several_boards(Tokens tokens) {
  const auto first = std::ranges::find(tokens, size, &Token::kind);
  return std::any_of(first, tokens.end(), [&](const Token& token) {
    return token.kind == size && token.pair != first->pair;
  });
}

namespace {

// Follows a line from word to word, and remembers which square it is speaking of.
class StatementReader {
 public:
  StatementReader(Tokens tokens, Subject usual)
      : tokens_(tokens), is_usually_start_(usual == Subject::start) {}

  Stated read() && {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (turns_to_square(at)) {
        key_ = at;
      } else if (!reads_square(at)) {
        read_size(tokens_, at, stated_);
      }
    }
    const std::optional<Square> start = stated_.start.written();
    const std::optional<Square> last = stated_.end.written();
    if (start && last && is_knight_jump(*last - *start) && !is_about_tour_) {
      stated_.start_binds = false;
      stated_.end = {};
    }
    stated_.closed = closedness_in(tokens_);
    return stated_;
  }

 private:
  bool turns_to_square(std::size_t at) {
    const Token& token = tokens_[at];
    const bool is_start = token.is_any_of({"start", "starts", "starting", "started", "initial"});
    const bool is_end = token.is_any_of({"end", "ends", "ending", "finish", "finishing"}) &&
                        (at == 0 || !tokens_[at - 1].is_any_of({"to", "and", "dead"}));
    if (is_start || (token.is_any_of({"from"}) && !reports_step_)) {
      says_start_ = says_start_ || is_start;
      subject_ = &stated_.start;
    } else if (is_end || (token.is_any_of({"to"}) && is_about_tour_ && stated_.start.written())) {
      subject_ = &stated_.end;
    } else {
      return false;
    }
    return true;
  }

  bool reads_square(std::size_t at) {
    if (subject_ == nullptr || !read_square(tokens_, at, *subject_)) return false;
    const Token& token = tokens_[at];
    const bool is_sure = (is_usually_start_ || follows_key(tokens_, key_, at)) && squares_ <= 2 &&
                         !token.may_be_count;
    if (subject_ == &stated_.start)
      stated_.start_binds = is_sure && (says_start_ || is_about_tour_);
    if (subject_ == &stated_.end && !is_sure) stated_.end = {};
    if (is_square(token) || token.kind == number) subject_ = nullptr;  // else the column follows
    return true;
  }

  Tokens tokens_;
  bool is_usually_start_;
  std::ptrdiff_t squares_ = std::ranges::count_if(tokens_, is_square);
  // A trace also speaks of squares that the knight goes from and to.
  bool is_about_tour_ = mentions(tokens_, {"tour", "tours", "solution", "solving", "board"}) ||
                        std::ranges::count(tokens_, size, &Token::kind) > 0;
  bool reports_step_ = mentions(first_few(tokens_, 1),
                                {"backtrack", "backtracking", "back", "moving", "removing"}) &&
                       !mentions_tour(tokens_);
  bool says_start_ = is_usually_start_;
  Stated stated_;
  Mention* subject_ = says_start_ ? &stated_.start : nullptr;
  std::size_t key_ = 0;
};

}  // namespace

Stated statements_in(Tokens tokens, Subject usual) {
  return names_several_boards(tokens) ? Stated{} : StatementReader(tokens, usual).read();
}

}  // namespace knights::reading
