#include "search/construct/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <utility>

#include "search/policies/padded_board.hpp"
#include "search/stepper.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

// The stepper's policy for one small block. It tries moves in Warnsdorff's order, and backtracks as
// soon as a neighbour has no exit, which narrow blocks need. It never skips a move of a tour.
class BlockPolicy : public CountingBoard {
 public:
  explicit BlockPolicy(const Setup& setup) : CountingBoard(setup), leads_home_(cell_count()) {
    if (const auto home = home_of(setup)) {
      home_ = cell_of(*home);
      for (int move = 0; move < move_count; ++move) leads_home_[target(*home_, move)] = 1;
    }
  }

  std::size_t heap_bytes() const { return CountingBoard::heap_bytes() + leads_home_.size(); }

  Moves moves_from(int cell) const {
    if (home_ && onward_moves(*home_) == 0) return {};
    std::array<int, move_count> exits{};
    exits.fill(not_a_candidate);
    for (int move = 0; move < move_count; ++move) {
      const int next = target(cell, move);
      if (is_free(next)) exits[move] = onward_moves(next) + leads_home_[next];
    }
    const int fewest = std::ranges::min(exits);
    if (fewest == 0 && free_count() > 1) return {};
    // A closed tour enters and leaves every square, so a neighbour with one exit must be next.
    const int most = home_ && fewest == 1 ? 1 : move_count;
    Moves moves;
    for (int count = most; count >= fewest; --count) {
      for (int move = move_count - 1; move >= 0; --move) {
        if (exits[move] == count) moves.push_front(move);
      }
    }
    return moves;
  }

 private:
  static constexpr int not_a_candidate = move_count + 1;

  std::optional<int> home_;
  std::vector<std::uint8_t> leads_home_;  // 1 where a closed tour may end
};

// std::shuffle differs between libraries. This gives the same order, and tour, on every platform.
void shuffle(MoveOrder& order, std::minstd_rand& random) {
  for (int move = 1; move < move_count; ++move)
    std::swap(order[move], order[random() % (move + 1)]);
}

// Returns the first tour found that `suits`. A search that goes wrong early takes very long to
// recover, so it is restarted with another move order after an allowance of steps. Allowances go 1,
// 4, 1, 16, 1, 4, 1, 64 ...: mostly short, but unbounded, so a tour is found if there is one.
template <class Predicate>
Path search_block(Setup setup, Predicate suits) {
  const std::uint64_t shortest_allowance = std::uint64_t{2} * setup.size.area();
  std::minstd_rand random;
  for (std::uint64_t attempt = 1;; ++attempt) {
    shuffle(setup.order, random);
    const Steps allowance{shortest_allowance << (2 * std::countr_zero(attempt))};
    Stepper<BlockPolicy> search(setup);
    while (true) {
      search.advance(allowance - search.progress().steps());
      if (search.progress().status != Status::found) break;
      if (Path path = search.path(); suits(path)) return path;
      search.resume();
    }
    if (search.progress().status == Status::none) {
      throw std::logic_error(fmt::format("a {} block has no path from {} that can be spliced",
                                         to_text(setup.size), to_text(setup.start())));
    }
  }
}

bool is_corner(Size block, Square square) {
  return (square.row == 0 || square.row == block.rows - 1) &&
         (square.col == 0 || square.col == block.cols - 1);
}

// Every jump to or from a corner is a hinge, on the side along which it goes two squares.
std::vector<Hinge> hinges_of(Size block, const Path& path) {
  std::vector<Hinge> hinges;
  for (int index = 0; index + 1 < std::ssize(path); ++index) {
    for (const bool leaves_corner : {true, false}) {
      const Square corner = path[leaves_corner ? index : index + 1];
      if (!is_corner(block, corner)) continue;
      const Jump to_partner = path[leaves_corner ? index + 1 : index] - corner;
      hinges.push_back({.index = index,
                        .leaves_corner = leaves_corner,
                        .corner = corner,
                        .outward = {-(to_partner.rows % 2), -(to_partner.cols % 2)},
                        .along = {to_partner.rows / 2, to_partner.cols / 2}});
    }
  }
  return hinges;
}

Path detour_path(Size block) {
  // A detour usually runs from (1,1) to (3,0), by opening a cycle. A block of three rows has no row
  // 3 and is too short for a closed tour, so its detour runs from (2,0) to (1,0).
  if (block.rows == 3) {
    return search_block({.size = block, .opening = {{2, 0}}},
                        [](const Path& path) { return path.back() == Square{1, 0}; });
  }
  // Find a cycle that jumps from (3,0) to (1,1), and cut that jump. A block of four rows has no
  // closed tour, but the first half of an open tour can be a cycle.
  const bool halved = block.rows == 4;
  const int length = halved ? block.area() / 2 : block.area();
  Path cycle =
      search_block({.size = block, .opening = {{3, 0}, {1, 1}}, .closed = !halved},
                   [&](const Path& path) { return is_knight_jump(path[length - 1] - path[0]); });
  cycle.resize(length);
  std::ranges::rotate(cycle, cycle.begin() + 1);
  return cycle;
}

Piece with_hinges(Size block, Path path) {
  std::vector<Hinge> hinges = hinges_of(block, path);
  return {std::move(path), std::move(hinges)};
}

}  // namespace

Piece home_piece(Size block, Square start, bool closed, std::span<const Jump> sides) {
  const int needed = detours_per_block(block);
  const auto has_hinges = [&](const Path& path) {
    const std::vector<Hinge> hinges = hinges_of(block, path);
    return std::ranges::all_of(sides, [&](Jump side) {
      return std::ranges::count(hinges, side, &Hinge::outward) >= needed;
    });
  };
  if (!closed) {
    return with_hinges(block, search_block({.size = block, .opening = {start}}, has_hinges));
  }
  // Any closed tour will do, rotated to begin on the start. That cuts one jump, but each side has
  // two hinges, so at least one is left.
  Path cycle = search_block({.size = block, .closed = true}, [](const Path&) { return true; });
  std::ranges::rotate(cycle, std::ranges::find(cycle, start));
  return with_hinges(block, std::move(cycle));
}

Piece detour_piece(Size block) { return with_hinges(block, detour_path(block)); }

}  // namespace knights
