#include "app/history/trail.hpp"

#include <algorithm>

namespace knights {

void Trail::follow(const Search& search) {
  const Progress& now = search.progress();
  // Moves not yet taken back at either the old step or the new one are the same in both paths.
  int kept = std::min(settled_, now.settled);
  while (kept < std::min(depth(), now.depth) && search.square_at(kept) == square_of(kept + 1)) {
    ++kept;
  }
  if (kept < depth()) retreat_ = std::min(retreat_.value_or(kept), kept);
  for (; depth() > kept; indices_.pop_back()) board_.unplace(tip());
  while (depth() < now.depth) {
    const Square square = search.square_at(depth());
    indices_.push_back(board_.size().index_of(square));
    board_.place(square, depth());
  }
  // A buggy path may cross itself, so leaving a square may uncover an earlier move.
  for (int move = 1; search.bug_effects() != nullptr && move <= depth(); ++move) {
    board_.place(square_of(move), move);
  }
  settled_ = now.settled;
}

Path Trail::first_moves(int count) const {
  Path path;
  path.reserve(count);
  for (int move = 1; move <= count; ++move) path.push_back(square_of(move));
  return path;
}

}  // namespace knights
