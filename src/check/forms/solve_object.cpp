// The JSON object that `solve` prints, read straight from the text so that a path of millions of
// squares is never held as a tree. Keys may come in any order, and unknown ones are skipped.
#include <fmt/format.h>

#include "check/forms/forms.hpp"
#include "check/forms/square_list.hpp"
#include "tour/notation.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;

struct Fields {
  Stated stated;
  Token status;
  std::string_view reason;
  bool closed = false;
  bool wants_later_tour = false;
  bool has_path = false;
  bool path_is_pairs = true;
  Path path;
  std::vector<int> board;  // what a planted bug left, from row 0
  bool is_complete = false;
};

class ObjectReader {
 public:
  explicit ObjectReader(Lexer& lexer) : lexer_(lexer) {}

  Fields read() && {
    for (Token token = next(); token.kind != end; token = next()) {
      if (token.kind == open) {
        refuse_past(max_nesting, ++depth_, "brackets inside each other");
        numbers_.clear();
      } else if (token.kind == close) {
        if (depth_ == 1) {
          fields_.is_complete = true;
          break;
        }
        end_list();
      } else if (token.kind == separator) {
        if (depth_ == 1 && token.text == ",") key_ = {};
      } else if (token.kind != newline && token.kind != colon) {
        accept(token);
      }
    }
    return std::move(fields_);
  }

 private:
  Token next() { return lexer_.next(Quotes::strings); }

  void accept(const Token& token) {
    if (depth_ == 1 && key_.kind == end) {
      if (!token.is_quoted) return;
      key_ = token;
      in_path_ = key_.is_any_of({"path"});
      fields_.has_path = fields_.has_path || in_path_;
    } else if (depth_ == 1) {
      accept_value(token);
    } else if (token.kind == number && key_.is_any_of({"board"})) {
      fields_.board.push_back(token.number == Board::blocked ? blocked_cell : token.number);
      refuse_past(max_entries, fields_.board.size(), "numbers in a table");
    } else if (token.kind == number && numbers_.size() < 3) {
      numbers_.push_back(token.number);
    } else if (in_path_) {
      fields_.path_is_pairs = false;
    }
  }

  void accept_value(const Token& token) {
    if (key_.is_any_of({"rows"}) && token.kind == number) fields_.stated.rows = token.number;
    if (key_.is_any_of({"cols"}) && token.kind == number) fields_.stated.cols = token.number;
    if (key_.is_any_of({"status"})) fields_.status = token;
    if (key_.is_any_of({"reason"})) fields_.reason = token.text;
    if (key_.is_any_of({"closed"})) fields_.closed = token.is_any_of({"true"});
    if (key_.is_any_of({"nth"})) fields_.wants_later_tour = token.number > 1;
    if (in_path_ && token.kind != mark) fields_.path_is_pairs = false;
  }

  void end_list() {
    if (in_path_ && depth_ == 3 && numbers_.size() == 2) {
      fields_.path.push_back({numbers_[0], numbers_[1]});
      refuse_past(max_entries, fields_.path.size(), "squares in a list");
    } else if (in_path_ && (depth_ > 2 || !numbers_.empty())) {
      fields_.path_is_pairs = false;
    } else if (numbers_.size() == 2 && key_.is_any_of({"start"})) {
      fields_.stated.set_start({numbers_[0], numbers_[1]}, true);
    } else if (numbers_.size() == 2 && key_.is_any_of({"opening"})) {
      fields_.stated.opening.push_back({numbers_[0], numbers_[1]});
      refuse_past(max_entries, fields_.stated.opening.size(), "squares in a list");
    } else if (numbers_.size() == 2 && key_.is_any_of({"end"})) {
      fields_.stated.end = {numbers_[0], numbers_[1]};
    } else if (numbers_.size() == 2 && key_.is_any_of({"blocked"})) {
      std::vector<Square>& blocked = fields_.stated.blocked;
      const Square square{numbers_[0], numbers_[1]};
      if (std::ranges::count(blocked, square) == 0) {
        blocked.insert(std::ranges::lower_bound(blocked, square), square);
      }
      refuse_past(max_blocked, blocked.size(), "blocked squares on one board");
    }
    numbers_.clear();
    --depth_;
  }

  Lexer& lexer_;
  Fields fields_;
  std::size_t depth_ = 1;
  Token key_;  // of kind `end` while one is awaited
  bool in_path_ = false;
  std::vector<int> numbers_;  // in the innermost list
};

Finding judge_left_board(std::vector<int> cells, Size size, const Context& context) {
  if (std::ssize(cells) != size.area()) {
    return unreadable("The JSON object's board does not have its rows and cols.");
  }
  Expected from_top = context.expected;
  from_top.origin = Origin::top;
  const Context own{from_top, context.check_stop, context.searched_claims, context.stated};
  Finding finding = judge_grid({size, std::move(cells), Origin::top}, own);
  finding.likeness = Likeness::good;
  return finding.form == Form::blank_grid ? judge_blank_board(finding.judgement, own) : finding;
}

Finding judge_no_tour(const Fields& fields, const Context& context) {
  if (fields.wants_later_tour) {
    return unreadable("It says that there are too few tours, which check does not count.");
  }
  // The first release did not list the opening, so only its reason shows that there was one.
  if (fields.stated.opening.empty() &&
      fields.reason.substr(0, 200).find("the opening") != std::string_view::npos) {
    return unreadable("It says that an opening has no completion, but does not list the opening.");
  }
  return judge_claim({.closed = fields.closed, .named = fields.stated}, context);
}

}  // namespace

std::optional<Finding> judge_solve_object(Lexer& lexer, const Context& context) {
  Fields fields = ObjectReader(lexer).read();
  const bool is_ours = fields.status.is_any_of({"found", "none", "stopped", "stuck", "buggy"});
  if (!fields.path_is_pairs || (!is_ours && fields.path.empty())) return std::nullopt;
  if (!fields.is_complete)
    return unreadable("The JSON object is cut off before its closing brace.");

  const Context own{context.expected, context.check_stop, context.searched_claims, fields.stated};
  const std::optional<Size> board = fields.stated.size();
  if (!board && fields.stated.rows && fields.stated.cols) {
    return unreadable(
        fmt::format("The JSON object's rows and cols must each be 1 to {}.", max_side));
  }
  if (fields.status.is_any_of({"none"})) return judge_no_tour(fields, own);
  if (board && fields.status.is_any_of({"buggy"})) {
    return judge_left_board(std::move(fields.board), *board, own);
  }
  const Base base = context.expected.base;
  if (fields.path.empty()) {
    if (!board || !fields.has_path) return std::nullopt;
    return Finding{.judgement =
                       with_blocked(judge_legal(*board, {}, base), own.blocked_on(*board), base)};
  }
  // Another program's "path" may count from 1.
  const auto spelling = is_ours ? SquareList::Spelling::exact : SquareList::Spelling::coordinates;
  Finding finding = judge_list({.squares = std::move(fields.path), .spelling = spelling}, own);
  Judgement& judgement = finding.judgement;
  const std::optional<Square> start = fields.stated.start(base);
  if (is_ours && finding.is_legal() && start && judgement.start && start != judgement.start) {
    judgement.verdict = Verdict::invalid;
    judgement.faulty = {*judgement.start};
    judgement.message = fmt::format("The path begins at {}, but the object's start is {}.",
                                    context.name(*judgement.start), context.name(*start));
  }
  if (is_ours)
    hold_to({.closed = fields.closed, .end = fields.stated.end, .base = base}, judgement);
  return finding;
}

}  // namespace knights::reading
