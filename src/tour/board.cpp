// A path as text. Output streams a line at a time, so a huge tour never sits in memory as text.
#include "tour/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>

namespace knights {

void print_grid(std::ostream& out, const Board& board, Origin origin) {
  int largest = 0;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      largest = std::max(largest, board.number_at({row, col}));
    }
  }
  const std::size_t width = fmt::format_int(largest).size();
  std::string line;
  for (int printed = 0; printed < board.rows() && out; ++printed) {
    const int row = origin == Origin::top ? printed : board.rows() - 1 - printed;
    line.clear();
    for (int col = 0; col < board.cols(); ++col) {
      const fmt::format_int number(board.number_at({row, col}));
      const std::string_view cell = board.number_at({row, col}) == Board::blocked
                                        ? "#"
                                        : std::string_view(number.data(), number.size());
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
