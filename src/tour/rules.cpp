#include "tour/rules.hpp"

#include <fmt/format.h>

#include "text/number_text.hpp"
#include "tour/notation.hpp"

namespace knights {

std::optional<Square> next_possible_start(const Setup& setup, Square first) {
  const Size size = setup.size;
  for (int passed = 0; passed < size.area(); ++passed) {
    const Square square = size.square_at((size.index_of(first) + passed) % size.area());
    if (can_start_on(setup, square)) return square;
  }
  return std::nullopt;
}

std::optional<std::string> contradiction_in(const Setup& setup, Naming naming) {
  const auto both = [&](Square square, std::string_view one, std::string_view other,
                        std::string_view remedy) {
    return fmt::format("square {} cannot be both {} and {}; {}",
                       square_name(square, setup.size, naming), one, other, remedy);
  };
  if (std::ssize(setup.blocked) > max_blocked) {
    return fmt::format("at most {} squares can be blocked", with_commas(max_blocked));
  }
  if (setup.end && is_blocked(setup, *setup.end)) {
    return both(*setup.end, "the end", "blocked", "change one of them");
  }
  for (int move = 1; is_variant(setup) && move <= std::ssize(setup.opening); ++move) {
    const Square square = setup.opening[move - 1];
    const auto role = [&] {
      return move == 1 ? std::string("the start") : fmt::format("move {} of the opening", move);
    };
    if (is_blocked(setup, square)) return both(square, role(), "blocked", "change one of them");
    if (is_too_soon_for(setup, square, move)) {
      return both(
          square, role(), "the end",
          move == 1 ? "change one of them, or ask for a closed tour" : "the end must come last");
    }
  }
  return std::nullopt;
}

}  // namespace knights
