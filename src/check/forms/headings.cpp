#include "check/forms/headings.hpp"

#include <algorithm>
#include <utility>

#include "check/forms/forms.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;
using Tokens = std::span<const Token>;

// After such a line the program may go on to another puzzle than the one that it named.
bool reports_setback(Tokens tokens) {
  return mentions(
      tokens, {"invalid", "failed", "skipped", "skipping", "instead", "timed", "timeout", "aborted",
               "default", "random", "retrying", "restart", "restarting"});
}

// A prompt that ends in a word was not answered in the text: the program's output follows it.
bool is_hedged(Tokens tokens) {
  return (is_prompt(tokens) && tokens.back().kind == word &&
          !tokens.back().is_any_of({"y", "yes", "true"})) ||
         mentions(tokens,
                  {"standard", "classic", "usually", "normally", "usage", "too", "also", "up",
                   "can", "may", "works", "stuck", "blocks", "indices", "indexes", "indexing"});
}

// A prompt's second number completes the square, and any other replaces it.
void take_square(const Mention& said, Mention& mention) {
  const Mention half = mention.written() ? Mention{} : mention;
  mention = said;
  if (!said.row) mention.row = half.row;
  if (!said.col) mention.col = half.col;
}

}  // namespace

bool lists_rule_squares(const Line& line) {
  const Tokens tokens = line.tokens;
  return !line.squares.empty() && !tokens.empty() &&
         tokens[0].is_any_of({"blocked", "holes", "obstacles", "opening"}) &&
         std::ranges::all_of(tokens.subspan(1), [](const Token& token) {
           return token.kind != word || token.is_any_of({"square", "squares", "cells", "moves"});
         });
}

bool Headings::hear(Tokens prose) {
  if (prose.empty()) return false;
  const bool asks = is_prompt(prose);
  // Once the board is known, "Enter row:" and "Enter x:" ask for the start.
  const bool asks_start = asks && heard_.boards > 0 && stated_->size() &&
                          !stated_->start.written() &&
                          !mentions(prose, {"size", "blocked", "hole", "obstacle", "target", "goal",
                                            "destination", "final", "last"});
  Stated said = statements_in(prose, asks_start ? Subject::start : Subject::unknown);
  const bool has_board = said.rows || said.cols;
  const bool has_start = said.start.row || said.start.col;
  if (asks || has_board || has_start) stated_->start_of_open_run.reset();
  const auto unbind = [](Stated& stated) {
    stated.board_binds = stated.start_binds = false;
    stated.end = {};
    stated.closed.reset();
  };
  if (reports_setback(prose)) unbind(*stated_);
  if (reports_setback(prose) || is_hedged(prose)) unbind(said);
  if (!asks && prose.back().kind != colon) unbind_if_about_last_result(said);
  // What the user typed here is not in the text, and it outranks any banner.
  if (asks && !has_board && !has_start) {
    const bool asks_square = mentions(prose, {"start", "starting", "position", "row", "column"});
    (asks_square ? stated_->start_binds : stated_->board_binds) = false;
    open_prompt_.assign(prose.begin(), prose.end());
  }

  if (has_board)
    take_board(said, !asks && (std::ranges::count(prose, size, &Token::kind) > 0 ||
                               mentions(prose, {"by"})));
  if (has_start) {
    take_square(said.start, stated_->start);
    stated_->start_binds = said.start_binds;
  }
  if (said.end.row || said.end.col) take_square(said.end, stated_->end);
  if (said.closed.has_value() || mentions(prose, {"closed", "no", "not", "none"})) {
    stated_->closed = said.closed;
  }
  return has_board || has_start;
}

void Headings::take_as_move(Tokens prose) {
  const Stated said = statements_in(prose);
  if (said.start.row) stated_->start_binds = false;
  if (said.end.row) stated_->end = {};
}

bool Headings::hear_answer(const Line& line) {
  if (open_prompt_.empty()) return false;
  std::vector<Token> prose = std::exchange(open_prompt_, {});
  if (line.has_words() || line.cells.size() != 1 || line.tokens.size() != 1) return false;
  if (prose.back().kind != colon) prose.push_back({.kind = colon});
  prose.push_back(line.tokens.front());
  const bool had_board = stated_->size().has_value() && heard_.boards > 0;
  if (!hear(prose)) return false;
  // One number alone may be the program's first output. A second shows that typing is recorded.
  if (++answers_ == 1) stated_->board_binds = false;
  if (answers_ == 2 && had_board) stated_->board_binds = true;
  return true;
}

void Headings::hear_rule_squares(const Line& line) {
  std::vector<Mention> squares;
  squares.reserve(line.squares.size());
  for (const Square square : line.squares) {
    squares.push_back(line.names_squares ? exactly(square)
                                         : Mention{square.row, square.col, {}, line.axes});
  }
  if (line.tokens.front().is_any_of({"opening"})) {
    stated_->opening = std::move(squares);
    return;
  }
  refuse_past(max_blocked, squares.size(), "blocked squares on one board");
  // A line for each square is a trace of refused moves, or else lists them in a way of its own.
  stated_->board_binds = !heard_.blocked && (stated_->board_binds || heard_.boards == 0);
  stated_->blocked = std::move(squares);
  heard_.blocked = true;
}

void Headings::pass(const Finding& result) {
  Stated& stated = *stated_;
  const Judgement& given = result.judgement;
  last_ = {.judgement = {.verdict = given.verdict,
                         .size = given.size,
                         .start = given.start,
                         .closed = given.closed,
                         .end = given.path.empty() ? given.end : given.path.back()},
           .had_board = stated.size() && stated.board_binds,
           .had_start = stated.start.written() && stated.start_binds,
           .had_end = stated.end.written().has_value(),
           .had_closed = stated.closed.has_value()};
  if (given.verdict == Verdict::partial || result.may_be_trace) return;
  stated = {
      .rows = stated.rows,
      .cols = stated.cols,
      .sides = stated.sides,
      .blocked = std::move(stated.blocked),
      .board_binds = false,
      .start_of_open_run = last_->had_board && stated.is_board_typed ? given.start : std::nullopt};
  heard_ = {};
}

// What is true of the last result, and was not said before it, is likely the program's report on
// it.
void Headings::unbind_if_about_last_result(Stated& said) const {
  if (!last_) return;
  const Judgement& last = last_->judgement;
  const Size board = last.size.value_or(Size{});
  const bool is_unknown = last.verdict == Verdict::invalid || !last.size;
  const auto fits = [&](const Mention& mention, std::optional<Square> square) {
    return is_unknown || !mention.written() || (square && may_mean(mention, *square, board));
  };
  const auto is_side = [&](std::optional<int> side) {
    return !side || side == board.rows || side == board.cols;
  };
  const std::optional<Size> named = said.size();
  const bool is_same_board = !last.size || (named ? named->area() == board.area()
                                                  : is_side(said.rows) && is_side(said.cols));
  if (!last_->had_board && is_same_board) said.board_binds = false;
  if (!last_->had_start && fits(said.start, last.start)) said.start_binds = false;
  if (!last_->had_end && fits(said.end, last.end)) said.end = {};
  if (!last_->had_closed && (is_unknown || said.closed == last.closed)) said.closed.reset();
}

// `is_offer`: the board is named, and not typed. A menu offers several, and none of them binds.
void Headings::take_board(const Stated& said, bool is_offer) {
  Stated& stated = *stated_;
  const std::optional<Size> before = stated.size();
  if (said.rows) stated.rows = said.rows;
  if (said.cols) stated.cols = said.cols;
  stated.sides = said.sides;
  stated.is_board_typed = !is_offer;
  if (!heard_.blocked) stated.blocked.reset();
  const bool is_last_board = last_ && last_->judgement.size == stated.size();
  if (heard_.boards == 0 ? !is_last_board : stated.size() != before) ++heard_.boards;
  heard_.rows = heard_.rows || (said.rows && !said.cols);
  heard_.cols = heard_.cols || (said.cols && !said.rows);
  const bool is_complete = (said.rows && said.cols) || (heard_.rows && heard_.cols);
  // "2x1" and "3 by 2" describe the knight's jump.
  const int area = stated.size().value_or(Size{}).area();
  const bool is_jump = is_offer && (area == 2 || area == 6);
  stated.board_binds =
      said.board_binds && is_complete && !is_jump && (!is_offer || heard_.boards <= 1);
}

}  // namespace knights::reading
