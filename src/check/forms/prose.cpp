// What the words round a tour say: the board, the start, and claims that there is no tour.
#include <algorithm>

#include "check/forms/forms.hpp"
#include "tour/notation.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;
using Tokens = std::span<const Token>;

bool mentions(Tokens tokens, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is_any_of(words); });
}

bool mentions_tour(Tokens tokens) {
  return mentions(tokens, {"solution", "solutions", "tour", "tours", "path", "route", "circuit"});
}

Tokens first_few(Tokens tokens, std::size_t count) {
  return tokens.first(std::min(count, tokens.size()));
}

// The number that answers a key: "rows 5", "rows: 5", or "row (0-7): 5".
std::optional<int> value_in(Tokens after_key) {
  while (!after_key.empty() && after_key.front().kind == hint) after_key = after_key.subspan(1);
  for (std::size_t i = 0; i < first_few(after_key, 5).size(); ++i) {
    if (after_key[i].kind == colon) {
      const bool answered = i + 1 < after_key.size() && after_key[i + 1].kind == number;
      return answered ? std::optional(after_key[i + 1].number) : std::nullopt;
    }
    if (after_key[i].kind != number && !after_key[i].is_any_of({"to"})) break;
  }
  if (after_key.empty() || after_key[0].kind != number) return std::nullopt;
  if (after_key.size() > 1 && after_key[1].kind == number) return std::nullopt;
  return after_key[0].number;
}

// "8x8", "8 by 8", "rows: 8", "8 rows", "size: 8"
bool read_size(Tokens tokens, std::size_t at, Stated& stated) {
  const Token& token = tokens[at];
  if (token.kind == size) {
    stated.rows = token.pair.row;
    stated.cols = token.pair.col;
    return true;
  }
  if (token.kind != word) return false;
  const std::optional<int> after = value_in(tokens.subspan(at + 1));
  // In "rows 3 columns 4", the 3 belongs to "rows" and must not be read as "3 columns".
  const bool is_taken =
      at >= 2 &&
      (tokens[at - 2].kind == colon ||
       (after && tokens[at - 2].is_any_of({"rows", "columns", "cols", "height", "width"})));
  const bool follows_count =
      at > 0 && tokens[at - 1].kind == number && (!is_taken || token.is_any_of({"by"}));
  const std::optional<int> before =
      follows_count ? std::optional(tokens[at - 1].number) : std::nullopt;
  if (token.is_any_of({"by"}) && before && after) {
    stated.rows = before;
    stated.cols = after;
  } else if (token.is_any_of({"rows", "height"}) && (before || after)) {
    stated.rows = before ? before : after;
  } else if (token.is_any_of({"columns", "cols", "width"}) && (before || after)) {
    stated.cols = before ? before : after;
  } else if (token.is_any_of({"size", "n"}) && after) {
    stated.rows = stated.cols = after;
  } else {
    return false;
  }
  return true;
}

// After a word such as "starting": "(1,3)", "d2", "1 3", "row: 1"
bool read_start(Tokens tokens, std::size_t at, Stated& stated) {
  const Token& token = tokens[at];
  const Tokens rest = tokens.subspan(at + 1);
  const bool bare_pair = token.kind == number && rest.size() == 1 && rest[0].kind == number;
  if (token.kind == pair || token.kind == name || bare_pair) {
    stated.set_start(bare_pair ? Square{token.number, rest[0].number} : token.pair,
                     token.kind == name);
  } else if (token.is_any_of({"row"}) && value_in(rest)) {
    stated.start_row = value_in(rest);
    stated.start_is_exact = false;
  } else if (token.is_any_of({"col", "column"}) && value_in(rest)) {
    stated.start_col = value_in(rest);
  } else {
    return false;
  }
  return true;
}

// A banner such as "boards from 3x3 to 9x9" is about none of them.
bool names_several_boards(Tokens tokens) {
  const auto first = std::ranges::find(tokens, size, &Token::kind);
  return std::any_of(first, tokens.end(), [&](const Token& token) {
    return token.kind == size && token.pair != first->pair;
  });
}

// "No solution with backtracking" names the method, but "no path, backtracking" goes on searching.
bool is_mid_search(Tokens after_denial) {
  const auto goes_back = [](const Token& before, const Token& token) {
    return token.is_any_of({"backtracking", "backtrack"}) &&
           !before.is_any_of({"using", "with", "by", "via", "through", "after", "the", "recursive",
                              "plain", "simple"});
  };
  return std::ranges::adjacent_find(after_denial, goes_back) != after_denial.end();
}

// "It prints -1 if there is no tour" claims nothing.
bool is_conditional(Tokens before_denial) {
  bool in_condition = false;
  for (const Token& token : before_denial) {
    in_condition = token.kind != colon && (in_condition || token.is_any_of({"if"}));
  }
  return in_condition;
}

}  // namespace

bool read_statements(Tokens tokens, Stated& stated) {
  if (names_several_boards(tokens)) return false;
  bool found = false;
  bool about_start = false;
  const bool reports_step =
      mentions(first_few(tokens, 1), {"backtrack", "backtracking", "back", "moving", "removing"}) &&
      !mentions_tour(tokens);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is_any_of({"start", "starts", "starting", "started", "initial"}) ||
        (tokens[at].is_any_of({"from"}) && !reports_step)) {
      about_start = true;
    } else if (about_start && read_start(tokens, at, stated)) {
      found = true;
      about_start = tokens[at].kind == word;  // the column may follow the row
    } else if (read_size(tokens, at, stated)) {
      found = true;
    }
  }
  return found;
}

bool claims_no_tour(Tokens tokens) {
  const auto denies = [&](std::size_t at) {
    const Tokens rest = tokens.subspan(at + 1);
    if (tokens[at].is_any_of({"no"})) {
      return mentions_tour(first_few(rest, 5)) &&
             !mentions(first_few(rest, 1), {"of", "more", "other", "further", "errors"});
    }
    if (tokens[at].is_any_of({"not", "t", "cannot", "unable", "failed"})) {  // t as in "doesn't"
      return mentions_tour(tokens) &&
             mentions(first_few(rest, 2), {"exist", "found", "find", "possible", "have"});
    }
    return tokens[at].is_any_of({"unsolvable"}) ||
           (tokens[at].is_any_of({"impossible"}) && (tokens.size() == 1 || mentions_tour(tokens)));
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != hint && denies(at)) {
      return !mentions(tokens, {"within", "limit", "timeout", "yet", "stopped", "stuck", "gave",
                                "giving", "here", "timed", "aborted", "interrupted", "cancelled",
                                "canceled", "exceeded"}) &&
             !names_several_boards(tokens) && !is_conditional(tokens.first(at)) &&
             !is_mid_search(tokens.subspan(at));
    }
  }
  return false;
}

Claim claim_in(Tokens tokens) {
  // In "the knight is blocked" the word is no rule, but in "2 blocked squares" it is.
  const auto counts_blocked = [](const Token& first, const Token& second) {
    return first.kind == number && second.is_any_of({"blocked"});
  };
  Claim claim{.closed = mentions(tokens, {"closed", "circuit", "entrant", "reentrant"}),
              .has_blocked = std::ranges::adjacent_find(tokens, counts_blocked) != tokens.end(),
              .has_end = mentions(tokens, {"chosen"}) && mentions(tokens, {"end"})};
  read_statements(tokens, claim.named);
  return claim;
}

}  // namespace knights::reading
