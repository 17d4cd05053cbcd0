#include "search/construct/construct.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "search/construct/bands.hpp"
#include "search/construct/pieces.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

// Where a piece lies on the board, turned or mirrored as need be.
struct Pose {
  Square origin;
  Jump next_row{1, 0};
  Jump next_col{0, 1};

  Jump operator()(Jump jump) const {
    return {jump.rows * next_row.rows + jump.cols * next_col.rows,
            jump.rows * next_row.cols + jump.cols * next_col.cols};
  }
  Square operator()(Square square) const { return origin + (*this)(square - Square{}); }
};

// The blocks form a grid of their own, so a block is named by a Square: its two band indices.
// They also form a tree with the home block as its root, and a tour is a walk around that tree.
class Splicer {
 public:
  Splicer(Size size, Square start)
      : size_(size),
        start_(start),
        rows_(cut_into_bands(size.rows, start.row, std::min(size.rows, size.cols))),
        cols_(cut_into_bands(size.cols, start.col, std::min(size.rows, size.cols))),
        grid_{rows_.count(), cols_.count()},
        home_{rows_.home, cols_.home},
        detours_made_(grid_.area()) {}

  Path tour(bool closed) && {
    const Band rows = rows_.all[home_.row];
    const Band cols = cols_.all[home_.col];
    Size block{rows.length, cols.length};
    Square start{start_.row - rows.first, start_.col - cols.first};
    Pose pose{.origin = {rows.first, cols.first}};
    if (block.rows > block.cols) {
      std::swap(block.rows, block.cols);
      std::swap(start.row, start.col);
      std::swap(pose.next_row, pose.next_col);
    }
    std::vector<Jump> sides;
    for (const Jump side : {Jump{1, 0}, Jump{-1, 0}, Jump{0, 1}, Jump{0, -1}}) {
      if (grid_.contains(home_ + pose(side))) sides.push_back(side);
    }
    tour_.reserve(size_.area());
    lay(home_piece(block, start, closed, sides), home_, pose, true);
    return std::move(tour_);
  }

 private:
  // A block's parent is its neighbour one block nearer home, along the axis whose distance from
  // home has fewer factors of two. That makes the tree a quadtree: each square of 2x2, 4x4, 8x8 ...
  // blocks is joined to the rest at its corner nearest home.
  Square parent_of(Square block) const {
    const Jump to_home = home_ - block;
    const auto twos = [](int distance) {
      return std::countr_zero(static_cast<unsigned>(distance));
    };
    const auto sign = [](int distance) { return std::clamp(distance, -1, 1); };
    return block + (twos(to_home.rows) < twos(to_home.cols) ? Jump{sign(to_home.rows), 0}
                                                            : Jump{0, sign(to_home.cols)});
  }

  // Appends the piece to the tour, splicing in the detours through its child blocks at its hinges.
  // The recursion is as deep as the tree: under 1,400 calls, on the longest strip four wide.
  void lay(const Piece& piece, Square block, const Pose& pose, bool forwards) {
    const int length = static_cast<int>(piece.path.size());
    int laid = 0;
    const auto lay_until = [&](int end) {
      for (; laid < end; ++laid) {
        tour_.push_back(pose(piece.path[forwards ? laid : length - 1 - laid]));
      }
    };
    const std::size_t hinges = piece.hinges.size();
    for (std::size_t i = 0; i < hinges; ++i) {
      const Hinge& hinge = piece.hinges[forwards ? i : hinges - 1 - i];
      const Jump outward = pose(hinge.outward);
      const Square child = block + outward;
      if (!grid_.contains(child) || parent_of(child) != block) continue;
      const Size child_size = size_facing(child, outward);
      int& made = detours_made_[grid_.index_of(child)];
      if (made == detours_per_block(child_size)) continue;
      ++made;
      lay_until(forwards ? hinge.index + 1 : length - 1 - hinge.index);
      lay(detour(child_size), child, {pose(hinge.corner) + outward, pose(hinge.along), outward},
          hinge.leaves_corner == forwards);
    }
    lay_until(length);
  }

  // The block's size as its detour sees it, with columns counted in the direction `outward`.
  Size size_facing(Square block, Jump outward) const {
    const int rows = rows_.all[block.row].length;
    const int cols = cols_.all[block.col].length;
    return outward.rows == 0 ? Size{rows, cols} : Size{cols, rows};
  }

  const Piece& detour(Size block) {
    const auto [entry, is_new] = detours_.try_emplace({block.rows, block.cols});
    if (is_new) entry->second = detour_piece(block);
    return entry->second;
  }

  Size size_;
  Square start_;
  Bands rows_;
  Bands cols_;
  Size grid_;
  Square home_;
  std::vector<int> detours_made_;                 // into each block
  std::map<std::pair<int, int>, Piece> detours_;  // by size, so that each is searched for once
  Path tour_;
};

}  // namespace

Path construct_tour(const Setup& setup) {
  if (existence(setup) == Existence::no) return {};
  return Splicer(setup.size, setup.start()).tour(home_of(setup).has_value());
}

}  // namespace knights
