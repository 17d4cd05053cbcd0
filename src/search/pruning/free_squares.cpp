#include "search/pruning/free_squares.hpp"

#include <algorithm>

namespace knights {

FreeSquares::FreeSquares(const Setup& setup)
    : PaddedGrid(setup),
      // occupy() also lowers border cells, so they start high enough to stay at least `taken`.
      cells_(cell_count(), taken + move_count),
      free_count_(setup.size.area()),
      must_return_(home_of(setup) && !setup.end),
      start_(cell_of(setup.start())),
      end_(setup.end ? cell_of(*setup.end) : nowhere),
      last_colour_(colour_of(start_ + tour_length(setup) - 1)) {
  const Size size = setup.size;
  for (int row = 0; row < size.rows; ++row) {
    std::fill_n(&cells_[cell_of({row, 0})], size.cols, move_count);
    // Only squares near the rim have fewer than eight neighbours.
    const bool inner_row = row >= border && row < size.rows - border;
    for (int col = 0; col < size.cols; ++col) {
      if (inner_row && col == border) col = std::max(col, size.cols - border);
      const Square square{row, col};
      const auto exits = std::ranges::count_if(
          setup.order, [&](Jump jump) { return size.contains(square + jump); });
      cells_[cell_of(square)] = static_cast<std::uint8_t>(exits);
      thin_[colour_of(cell_of(square))] += exits <= 1 ? 1 : 0;
    }
  }
  for (const Square square : setup.blocked) occupy(cell_of(square));
  if (has_end() && ++cells_[end_] == 2) --thin_[colour_of(end_)];
  for (const auto offset : offsets()) {
    if (must_return_ && ++cells_[start_ + offset] == 2) --thin_[1 - colour_of(start_)];
  }
}

int mark_reachable(FreeSquares& board, int cell) {
  int count = 0;
  std::vector<int> front{cell};
  std::vector<int> next;
  while (!front.empty()) {
    for (const int from : front) {
      for (int move = 0; move < move_count; ++move) {
        const int to = board.target(from, move);
        if (!board.is_free(to)) continue;
        board.mark(to);
        next.push_back(to);
      }
    }
    count += static_cast<int>(next.size());
    front.swap(next);
    next.clear();
  }
  return count;
}

}  // namespace knights
