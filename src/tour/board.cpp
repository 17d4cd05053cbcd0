// A path as text. Output streams a line at a time, so a huge tour never sits in memory as text.
#include "tour/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>

namespace knights {

void print_grid(std::ostream& out, Size size, std::span<const int> numbers, Origin origin) {
  const std::size_t width = fmt::format_int(std::max(0, std::ranges::max(numbers))).size();
  std::string line;
  for (int printed = 0; printed < size.rows && out; ++printed) {
    const int row = origin == Origin::top ? printed : size.rows - 1 - printed;
    line.clear();
    for (const int number : numbers.subspan(size.index_of({row, 0}), size.cols)) {
      const fmt::format_int digits(number);
      const std::string_view cell =
          number == Board::blocked ? "#" : std::string_view(digits.data(), digits.size());
      line.append(width - cell.size(), ' ').append(cell) += ' ';
    }
    line.back() = '\n';
    out << line;
  }
}

void print_moves(std::ostream& out, std::span<const Square> path, Base base) {
  for (std::size_t i = 0; i < path.size() && out; ++i) {
    const Square shown = as_shown(path[i], base);
    out << fmt::format("{}: ({},{})\n", i + 1, shown.row, shown.col);
  }
}

}  // namespace knights
