// The recursive solver that the stepper must imitate, written against Board with no tricks.
// It keeps a diary of its state, and shows it to a watcher after every step.
#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "support/search_state.hpp"
#include "tour/board.hpp"
#include "tour/verify.hpp"

namespace knights {

class PlainRecursion {
 public:
  // Returns whether to carry on.
  using Watcher = std::function<bool(const SearchState&)>;
  // Rearranges the moves that are open from a square.
  using Ordering = std::function<void(const Board&, Square, std::vector<int>&)>;

  static void run(const Setup& setup, Watcher watcher, Ordering ordering = {}) {
    PlainRecursion(setup, std::move(watcher), std::move(ordering)).solve(setup.start(), 1);
  }

 private:
  PlainRecursion(const Setup& setup, Watcher watcher, Ordering ordering)
      : setup_(setup),
        board_(setup.size),
        watcher_(std::move(watcher)),
        ordering_(std::move(ordering)) {
    diary_.heat.resize(setup.size.area());
    for (const Square square : setup.blocked) board_.place(square, 999);
  }

  // True once there is a tour, or the watcher has seen enough.
  bool solve(Square square, int number) {
    board_.place(square, number);
    const std::vector<int> moves = moves_from(square, number);
    if (!note_placement(square, moves)) return true;
    for (const int move : moves) {
      note_call(move);
      if (solve(square + setup_.order[move], number + 1)) return true;
    }
    board_.unplace(square);
    return !note_backtrack();
  }

  std::vector<int> moves_from(Square square, int number) const {
    const bool in_opening = number < std::ssize(setup_.opening);
    std::vector<int> moves;
    for (int move = 0; move < move_count; ++move) {
      const Square next = square + setup_.order[move];
      if (in_opening ? next == setup_.opening[number] : board_.can_enter(next)) {
        moves.push_back(move);
      }
    }
    if (ordering_ && !in_opening) ordering_(board_, square, moves);
    return moves;
  }

  bool note_placement(Square square, const std::vector<int>& moves) {
    Progress& now = diary_.progress;
    diary_.path.push_back(square);
    diary_.untried.push_back(moves);
    diary_.calls.emplace_back();
    diary_.heat[setup_.size.index_of(square)] += Placements{1};
    now.placements += Placements{1};
    now.deepest = std::max(now.deepest, ++now.depth);
    if (!has_backtracked_) now.settled = now.depth;
    now.taken_back.reset();
    const bool is_full = now.depth + std::ssize(setup_.blocked) == setup_.size.area();
    if (is_full && (!setup_.closed || is_closed(diary_.path)) &&
        (!setup_.end || setup_.end == square)) {
      now.tours += Tours{1};
      if (now.tours == setup_.nth) now.status = Status::found;
    }
    return watcher_(diary_) && !now.finished();
  }

  void note_call(int move) {
    std::erase(diary_.untried.back(), move);
    diary_.calls.back().push_back({move, diary_.progress.placements + Placements{1}});
  }

  bool note_backtrack() {
    Progress& now = diary_.progress;
    has_backtracked_ = true;
    now.taken_back = diary_.path.back();
    diary_.path.pop_back();
    diary_.untried.pop_back();
    diary_.calls.pop_back();
    now.settled = std::min(now.settled, --now.depth);
    if (now.depth == 0) now.status = Status::none;
    return watcher_(diary_);
  }

  Setup setup_;
  Board board_;
  Watcher watcher_;
  Ordering ordering_;
  SearchState diary_;
  bool has_backtracked_ = false;
};

}  // namespace knights
