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

// How many tokens make an aside to the key at `at`, as in "Row (0 to 7)" or "Column [0, 7]:".
std::size_t aside_length(std::span<const Token> tokens, std::size_t at) {
  const Token& key = tokens[at];
  const bool is_axis = is_row_key(key) || is_column_key(key);
  if (key.is_bracketed ||
      (!is_axis && !key.is_any_of({"rows", "cols", "columns", "size", "height", "width"})))
    return 0;
  const std::span<const Token> rest = tokens.subspan(at + 1);
  // "Row and column (1,3)" gives the square itself.
  const bool is_second_key =
      at > 0 && (is_row_key(tokens[at - 1]) || tokens[at - 1].is_any_of({"and"}));
  if (rest.empty() || is_second_key || rest[0].kind == size) return 0;
  if (rest[0].kind == pair) return is_axis && rest[0].pair.row <= 1 ? 1 : 0;
  const auto end = std::ranges::find(rest, false, &Token::is_bracketed);
  const auto length = static_cast<std::size_t>(end - rest.begin());
  // Without a colon, "Row (3)" and "Size (8 by 8)" are statements.
  const bool has_colon = end != rest.end() && end->kind == colon;
  return has_colon || (length > 1 && !key.is_any_of({"size"})) ? length : 0;
}

// The numbers in an aside, and in "0-based", only say what may be typed.
void hint_at_asides(std::span<const Token> tokens, std::vector<bool>& hinted) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (at > 0 && tokens[at - 1].kind == number && tokens[at].is_any_of({"based", "indexed"}))
      hinted[at - 1] = true;
    std::fill_n(hinted.begin() + static_cast<std::ptrdiff_t>(at + 1), aside_length(tokens, at),
                true);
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
