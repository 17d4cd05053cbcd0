#include "search/pruning/pruning_board.hpp"

#include <algorithm>

#include "tour/existence.hpp"

namespace knights {
namespace {

// splits_board() sees only a split made by the latest move, so the opening is tested separately.
bool is_split_by_opening(const FreeSquares& empty_board, const Setup& setup) {
  // A whole board five or more wide is in one piece, and stays so without any one square.
  const bool is_wide = std::min(setup.size.rows, setup.size.cols) > 4;
  if (is_wide && setup.opening.size() == 1 && setup.blocked.empty()) return false;
  FreeSquares board = empty_board;
  for (const Square square : setup.opening) board.occupy(board.cell_of(square));
  const int knight = board.cell_of(setup.opening.back());
  MoveSet moves{board.free_moves(knight)};
  if (moves.empty()) return false;
  const int first = board.target(knight, moves.pop());
  board.mark(first);
  return 1 + mark_reachable(board, first) < board.free_count();
}

}  // namespace

PruningBoard::PruningBoard(const Setup& setup)
    : FreeSquares(setup),
      colours_fit_(colours_allow_tour(colours_of(setup), setup.start(), setup.closed) &&
                   (!has_end() || has_last_colour(end()))),
      can_close_(!setup.closed || !setup.end || is_knight_jump(*setup.end - setup.start())),
      split_by_opening_(is_split_by_opening(*this, setup)) {
  if (setup.size.area() <= max_linked_area) links_.emplace(*this, setup.order);
}

std::optional<Flaw> PruningBoard::find_flaw(int knight) {
  using enum Flaw::Kind;
  if (!can_close_) return Flaw{no_way_home, start()};
  if (has_end() && !is_free(end()) && (free_count() > 0 || knight != end())) {
    return Flaw{end_too_soon, end()};
  }
  if (free_count() == 0) {
    if (!must_return() || is_knight_jump(square_of(knight) - square_of(start())))
      return std::nullopt;
    return Flaw{no_way_home, start()};
  }
  if (free_moves(knight) == 0) return Flaw{no_move, knight};
  if (!colours_fit_) return Flaw{colours, start()};
  if (must_return() && free_moves(start()) == 0) return Flaw{no_way_home, start()};
  if (has_end() && free_count() > 1 && free_moves(end()) == 0) return Flaw{no_way_to_end, end()};
  const DeadEnds ends = FreeSquares::dead_ends(knight);
  if (ends.of_other_colour > 0 || ends.of_last_colour > dead_ends_allowed()) {
    return Flaw{Flaw::Kind::dead_ends, knight};
  }
  if (split_by_opening_) return Flaw{split, knight};
  if (!links_) return splits_board(knight) ? std::optional(Flaw{split, knight}) : std::nullopt;
  return links_->find_flaw(*this, knight);  // which finds a split as well
}

// The empty squares were in one piece before this move. They still are if the knight's neighbours
// can reach each other, which a short flood from one of them usually shows.
bool PruningBoard::splits_board(int knight) {
  std::array<int, flood_limit + move_count> reached;
  for (unsigned unseen = free_moves(knight); unseen != 0;) {
    reached[0] = target(knight, MoveSet{unseen}.pop());
    mark(reached[0]);
    int count = 1;
    int done = 0;
    while (done < count && count < flood_limit && free_moves(knight) != 0) {
      const int from = reached[done++];
      for (MoveSet moves{free_moves(from)}; !moves.empty();) {
        reached[count] = target(from, moves.pop());
        mark(reached[count++]);
      }
    }
    unseen &= free_moves(knight);
    for (int index = 0; index < count; ++index) unmark(reached[index]);
    if (done == count) return count < free_count();
  }
  return false;
}

}  // namespace knights
