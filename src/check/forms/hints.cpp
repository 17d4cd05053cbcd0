// A prompt's examples and limits look like answers, but they say nothing of what was solved.
#include <algorithm>

#include "check/forms/forms.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;

enum class Hint : unsigned char {
  none,
  question,  // "Enter a size from 3x3 to 8x8"; a bare number in it may still be the answer
  example,   // "at least 4"
};

// The hint that begins at this token, and runs to the next colon.
Hint hint_from(std::span<const Token> tokens, std::size_t at) {
  const Token& token = tokens[at];
  const auto follows = [&](std::string_view before) {
    return at > 0 && tokens[at - 1].is_any_of({before});
  };
  if (token.is_any_of({"example", "eg", "least", "most", "min", "minimum", "max", "maximum",
                       "between", "than", "such", "like", "default"}) ||
      (token.is_any_of({"g"}) && follows("e"))) {
    return Hint::example;
  }
  const bool opens_clause = at == 0 || tokens[at - 1].kind == colon || follows("please");
  const bool asks = token.is_any_of(
      {"enter", "type", "input", "choose", "select", "pick", "give", "what", "which", "how"});
  return opens_clause && asks ? Hint::question : Hint::none;
}

// The numbers in "Row (0 to 7): 3" and "Start, 0-based: 1 3" only say what may be typed.
void hint_at_asides(std::span<const Token> tokens, std::vector<bool>& hinted) {
  std::size_t aside = 0;  // where the brackets before this token opened
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at - 1].kind == number && tokens[at].is_any_of({"based", "indexed"}))
      hinted[at - 1] = true;
    if (!tokens[at - 1].is_bracketed) aside = at;
    if (tokens[at].kind != colon || tokens[at].is_bracketed || aside == 0) continue;
    const Token& key = tokens[aside - 1];
    if (!is_row_key(key) && !is_column_key(key) &&
        !key.is_any_of({"rows", "cols", "columns", "size", "height", "width"}))
      continue;
    for (std::size_t inside = aside; inside < at; ++inside)
      hinted[inside] =
          hinted[inside] || tokens[inside].kind == number || tokens[inside].kind == colon;
  }
}

std::vector<bool> hinted_tokens(std::span<const Token> tokens) {
  std::vector<bool> hinted(tokens.size());
  Hint reach = Hint::none;
  bool has_asked =
      std::ranges::any_of(tokens, [](const Token& token) { return token.text == "?"; });
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    // The colon of "e.g.: 5x5" brings in the example, and not the answer.
    const bool follows_cue = at > 0 && hint_from(tokens, at - 1) == Hint::example;
    if (token.kind == colon && !follows_cue) reach = Hint::none;
    reach = std::max(reach, hint_from(tokens, at));
    has_asked = has_asked || reach == Hint::question;
    // "(3x3 or larger)" is a limit wherever it stands.
    const bool is_limit = at + 1 < tokens.size() && tokens[at + 1].is_any_of({"or", "and", "to"});
    const bool is_aside = token.kind == size && token.is_bracketed && (has_asked || is_limit);
    const bool is_shape = token.kind == size || is_square(token);
    hinted[at] =
        is_aside || (reach != Hint::none && is_shape) ||
        (token.kind == number && reach >= (token.is_bracketed ? Hint::question : Hint::example));
  }
  hint_at_asides(tokens, hinted);
  return hinted;
}

}  // namespace

bool is_prompt(std::span<const Token> tokens) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].text == "?" || hint_from(tokens, at) == Hint::question) return true;
  }
  return false;
}

void blank_out_hints(Line& line) {
  const std::vector<bool> hinted = hinted_tokens(line.tokens);
  std::vector<std::ptrdiff_t> examples;  // indexes into the line's squares
  std::ptrdiff_t squares = 0;
  for (std::size_t at = 0; at < hinted.size(); ++at) {
    if (!is_square(line.tokens[at])) continue;
    if (hinted[at]) examples.push_back(squares);
    ++squares;
  }
  if (examples.size() > 2) return;  // "Example: a1 b3 c5 ..." is a result

  if (std::ranges::count(hinted, true) == 0) return;
  for (std::size_t at = 0; at < hinted.size(); ++at) {
    Token& token = line.tokens[at];
    if (hinted[at] || (token.kind == word && token.is_bracketed)) token.kind = Token::Kind::hint;
  }
  // Two bare numbers may have been taken for a square.
  const bool is_bare_example =
      squares == 0 && line.cells_position < hinted.size() && hinted[line.cells_position];
  if (is_bare_example) line.squares.clear();
  for (; !examples.empty(); examples.pop_back()) {
    if (examples.back() < std::ssize(line.squares)) {
      line.squares.erase(line.squares.begin() + examples.back());
    }
  }
}

}  // namespace knights::reading
