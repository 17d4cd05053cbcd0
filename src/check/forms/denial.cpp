// The words in which a program says that there is no tour, and the puzzle that they are about.
#include <algorithm>

#include "check/forms/forms.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;
using Tokens = std::span<const Token>;

bool has_words(Tokens tokens, std::string_view first,
               std::initializer_list<std::string_view> next) {
  const auto match = [&](const Token& one, const Token& other) {
    return one.is_any_of({first}) && other.is_any_of(next);
  };
  return std::ranges::adjacent_find(tokens, match) != tokens.end();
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

// "There should be no solution" is what a person, or a banner, says about a program.
bool is_hearsay(Tokens before_denial) {
  // What stands before a colon may be a prompt: "Print each step?"
  const auto last_colon =
      std::ranges::find(before_denial.rbegin(), before_denial.rend(), colon, &Token::kind);
  return mentions(Tokens(last_colon.base(), before_denial.end()),
                  {"should", "would", "supposed", "never", "print", "prints", "says", "said",
                   "know", "think", "bug", "report", "reports", "tells", "whether", "otherwise"}) ||
         (mentions(before_denial, {"expected", "expect"}) &&
          !has_words(before_denial, "as", {"expected"}));
}

// The search was cut short, is not over, or was never begun.
bool admits_more_to_search(Tokens tokens) {
  const auto has_reached_cap = [&](std::string_view most) {
    return has_words(tokens, most, {"iterations", "steps", "attempts", "tries", "time"}) &&
           mentions(tokens, {"reached", "hit"});
  };
  return mentions(tokens, {"within", "limit", "timeout", "yet", "stopped", "stuck", "gave",
                           "giving", "here", "timed", "aborted", "interrupted", "cancelled",
                           "canceled", "exceeded", "invalid"}) ||
         has_reached_cap("max") || has_reached_cap("maximum");
}

// What follows "not", or the t of "doesn't". "The tour is not complete" claims nothing, but "it
// could not be completed" may.
Denial denial_by_verb(Tokens tokens, std::size_t at, bool is_about_tour) {
  const Tokens verbs = first_few(tokens.subspan(at + 1), 2);
  if (is_about_tour && mentions(verbs, {"exist", "found", "find", "possible", "have"}))
    return Denial::plain;
  const bool says_there_is_not =
      at > 1 && tokens[at - 2].is_any_of({"there"}) && mentions(first_few(verbs, 1), {"a", "any"});
  if (is_about_tour && says_there_is_not) return Denial::plain;
  const bool is_unable = !tokens[at].is_any_of({"not", "t"}) ||
                         (at > 0 && tokens[at - 1].is_any_of({"could", "couldn", "can"}));
  const bool is_about_goal = mentions(verbs, {"solve", "solved"}) ||
                             has_words(verbs, "visit", {"all", "every"}) ||
                             (is_about_tour && mentions(verbs, {"complete", "completed", "made"}));
  return (is_unable && is_about_goal) || mentions(verbs, {"solvable"}) ? Denial::vague
                                                                       : Denial::none;
}

Denial denial_at(Tokens tokens, std::size_t at, bool is_about_tour) {
  const Token& token = tokens[at];
  const Tokens rest = tokens.subspan(at + 1);
  if (token.kind == hint) return Denial::none;
  if (token.is_any_of({"not", "t", "cannot", "unable", "failed"}))
    return denial_by_verb(tokens, at, is_about_tour);
  if (token.is_any_of({"without"}) && mentions(first_few(rest, 1), {"finding"}) &&
      mentions_tour(first_few(rest, 4)))
    return Denial::vague;
  const bool says_no_tour =
      token.is_any_of({"no"}) && mentions_tour(first_few(rest, 5)) &&
      !mentions(first_few(rest, 1), {"of", "more", "other", "further", "errors"});
  const bool says_impossible =
      token.is_any_of({"unsolvable"}) ||
      (token.is_any_of({"impossible"}) && (tokens.size() == 1 || is_about_tour));
  return says_no_tour || says_impossible ? Denial::plain : Denial::none;
}

// "Solved: false", "Tour found? no", "Number of solutions: 0", "FAILURE"; but not "Solution 0:".
bool gives_empty_outcome(Tokens tokens) {
  const auto belongs = [](const Token& token) {
    return token.kind == colon ||
           token.is_any_of({"false",     "no",   "0",       "solved",      "solvable", "solution",
                            "solutions", "tour", "tours",   "found",       "exists",   "possible",
                            "number",    "of",   "total",   "knight",      "s",        "a",
                            "is",        "was",  "failure", "unsuccessful"});
  };
  if (tokens.empty() || !std::ranges::all_of(tokens, belongs)) return false;
  if (mentions(tokens, {"0"})) return mentions(tokens, {"solutions", "tours"});
  if (mentions(tokens, {"failure", "unsuccessful"})) return !mentions(tokens, {"no", "false"});
  return tokens.back().is_any_of({"false", "no"}) &&
         (mentions_tour(tokens) || mentions(tokens, {"solved", "solvable"}));
}

}  // namespace

Denial denial_in(Tokens tokens) {
  const bool is_about_tour = mentions_tour(tokens);
  // A later word may say it plainly: "I could not solve it, so there is no tour".
  Denial denial = Denial::none;
  std::size_t at = 0;
  for (std::size_t each = 0; each < tokens.size(); ++each) {
    const Denial said = denial_at(tokens, each, is_about_tour);
    if (denial == Denial::none) at = each;
    denial = std::max(denial, said);
  }
  if (denial == Denial::none) return gives_empty_outcome(tokens) ? Denial::vague : Denial::none;
  const bool is_hedged = admits_more_to_search(tokens) || names_several_boards(tokens) ||
                         is_conditional(tokens.first(at)) || is_hearsay(tokens.first(at)) ||
                         is_mid_search(tokens.subspan(at));
  return is_hedged ? Denial::none : denial;
}

Claim claim_in(const Line& line, Tokens prose) {
  Claim claim{.has_end = mentions(prose, {"chosen"}) && mentions(prose, {"end"}),
              .named = statements_in(prose)};
  Stated& named = claim.named;
  const bool says_closed = mentions(prose, {"closed", "circuit", "entrant", "reentrant"}) &&
                           !has_words(prose, "closed", {"in", "off"});
  const bool says_open =
      has_words(prose, "open", {"tour", "tours", "solution", "knight", "or", "nor"}) ||
      has_words(prose, "or", {"open"});
  const bool says_both = says_closed && says_open && mentions(prose, {"or", "nor"});
  named.closed =
      (says_closed || says_open) && !says_both ? std::optional(says_closed) : std::nullopt;
  // In "the knight is blocked" the word is no rule, but in "2 blocked squares" it is.
  const auto rule = std::ranges::adjacent_find(prose, [](const Token& first, const Token& second) {
    return (first.kind == number || is_square(first)) &&
           second.is_any_of({"blocked", "holes", "hole"});
  });
  if (rule != prose.end() && rule->kind == number) claim.blocked_count = rule->number;
  if (rule != prose.end() && is_square(*rule)) named.blocked = {mention_of(*rule)};
  // A square with no key is the start. The two numbers of "after 1,003 calls" are no square.
  if (line.squares.size() == 1 && !line.may_be_count && !named.start.written() && !named.end.row &&
      !named.blocked && !mentions(prose, {"end", "ended", "last", "reached"})) {
    const Square square = line.squares.front();
    named.start = line.names_squares ? exactly(square)
                                     : Mention{square.row, square.col, std::nullopt, line.axes};
  }
  return claim;
}

}  // namespace knights::reading
