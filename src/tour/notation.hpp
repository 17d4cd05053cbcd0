// Reads and writes the parts of a setup as text. Each parse function takes the ordinary spellings,
// and throws InputError for anything else.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tour/count.hpp"
#include "tour/setup.hpp"

namespace knights {

// A whole number from `least` to `most`; `what` names it in the error.
int parse_number(std::string_view text, std::string_view what, int least, int most);

// 5x6, 5X6, 5×6, 5,6, or 8 for a square board.
Size parse_size(std::string_view text);

// 0,1 or (0, 1) or b1; it must be on the board.
Square parse_square(std::string_view text, Size size, Base base = Base::zero);

// Any number of squares, written as an opening is. `what` names the list in the error.
std::vector<Square> parse_squares(std::string_view text, Size size, std::string_view what,
                                  Base base);

// Squares in any order, which come back sorted and each once.
std::vector<Square> parse_blocked(std::string_view text, Size size, Base base = Base::zero);

// Squares that form a legal path: "a1 b3 2,4", "a1,b3,c5" or "(0,0) -> (2,1)".
Path parse_opening(std::string_view text, Size size, Base base = Base::zero);

// 1000000, 1,000,000 or 1e6; `what` names it in the error.
Steps parse_steps(std::string_view text, std::string_view what);

// The value of a text such as "0.5" or "7.0e+00", if all of it is one number.
std::optional<double> decimal(std::string_view text);

// The position of `text` among `names`, in any case; `what` names it in the error.
std::size_t parse_choice(std::string_view text, std::string_view what,
                         std::span<const std::string_view> names);

// The values of an enum as they are typed, in the enum's own order.
template <class Enum, std::size_t Count>
struct Names {
  std::string_view what;
  std::array<std::string_view, Count> names;

  Enum parse(std::string_view text) const {
    return static_cast<Enum>(parse_choice(text, what, names));
  }
  std::string_view of(Enum value) const { return names.at(static_cast<std::size_t>(value)); }
};

inline constexpr Names<Ties, 2> ties_names{"ties", {"far", "order"}};
inline constexpr Names<Origin, 2> origin_names{"origin", {"bottom", "top"}};
inline constexpr Names<Naming, 2> naming_names{"names", {"chess", "numbers"}};
inline constexpr Names<Base, 2> base_names{"base", {"0", "1"}};

std::string to_text(Size size);                                            // 5x6
std::string to_text(Square square, Base base = Base::zero);                // (0,1)
std::string to_text(const MoveOrder& order);                               // 2,1 1,2 ...
std::string opening_to_text(const Path& opening, Base base = Base::zero);  // 0,0 2,1 ...

// "b1" if that is the naming and the square has such a name, else "(0,1)".
std::string square_name(Square square, Size size, Naming naming = Naming::chess);

// The words and numbers of a list, without the blanks, commas, brackets and arrows between them.
std::vector<std::string_view> list_items(std::string_view text);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

}  // namespace knights
