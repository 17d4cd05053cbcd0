#include "search/forecast/tree_sampler.hpp"

#include <algorithm>
#include <random>

namespace knights {
namespace {

// Enough for every branch of a board that fits the window.
constexpr std::size_t max_branches = std::size_t{TreeSampler::max_window_area} * move_count;

// The part of the board to sample in: all of it if that fits, else as square a part as possible.
Size window_for(Size size) {
  constexpr int area = TreeSampler::max_window_area;
  const int rows = std::min(size.rows, std::max(32, area / size.cols));
  return {rows, std::min(size.cols, area / rows)};
}

// Drops positions so that each level of the tree keeps about the same number. One lighter than
// `spacing` survives with probability weight / spacing and then weighs `spacing`, so the expected
// total weight is unchanged.
class Sieve {
 public:
  Sieve(double spacing, double phase) : spacing_(spacing), gathered_(phase * spacing) {}

  // The new weight, or 0 if the position is dropped.
  double pass(double weight) {
    if (weight >= spacing_) return weight;
    gathered_ += weight;
    if (gathered_ < spacing_) return 0;
    gathered_ -= spacing_;
    return spacing_;
  }

 private:
  double spacing_;
  double gathered_;
};

}  // namespace

TreeSampler::TreeSampler(const Setup& setup, std::span<const Square> path, bool and_below,
                         const std::stop_token& stop)
    : window_(window_for(setup.size)),
      sees_everything_(window_ == setup.size),
      targets_(window_.area()) {
  for (int index = 0; index < window_.area(); ++index) {
    for (int move = 0; move < move_count; ++move) {
      const Square to = window_.square_at(index) + setup.order[move];
      targets_[index][move] = window_.contains(to) ? window_.index_of(to) : index;
    }
  }

  FreeSquares board(setup);
  for (std::size_t level = 0; level < path.size() && branches_.size() < max_branches; ++level) {
    if (stop.stop_requested()) return;
    board.occupy(board.cell_of(path[level]));
    const bool is_last = level + 1 == path.size();
    if (level + 1 < setup.opening.size() || (is_last && !and_below)) continue;
    for (const Jump jump : setup.order) {
      const Square root = path[level] + jump;
      if (!is_last && root == path[level + 1]) break;
      if (board.is_free(board.cell_of(root))) add_branch(board, setup.size, root);
    }
  }
}

void TreeSampler::add_branch(const FreeSquares& board, Size size, Square knight) {
  const Jump shift{std::clamp(knight.row - window_.rows / 2, 0, size.rows - window_.rows),
                   std::clamp(knight.col - window_.cols / 2, 0, size.cols - window_.cols)};
  Position root{{}, window_.index_of({knight.row - shift.rows, knight.col - shift.cols}), 1};
  for (int index = 0; index < window_.area(); ++index) {
    root.free[index] = board.is_free(board.cell_of(window_.square_at(index) + shift));
  }
  root.free[root.knight] = false;
  branches_.emplace(static_cast<int>(root.free.count()), root);
}

unsigned TreeSampler::moves_of(const Position& position) const {
  unsigned bits = 0;
  for (int move = 0; move < move_count; ++move) {
    bits |= (position.free[targets_[position.knight][move]] ? 1U : 0U) << move;
  }
  return bits;
}

// Knuth's estimate follows one random path and multiplies the numbers of choices along it. This
// follows many paths, a level at a time, and replaces those that end with branches of the others.
double TreeSampler::sample(int work, unsigned seed, const std::stop_token& stop) const {
  if (branches_.empty()) return 0;
  const int levels = branches_.begin()->first + 1;
  const int population = std::max(1, work / levels);
  std::mt19937 random(seed);
  std::vector<Position> level;
  std::vector<Position> next;
  std::vector<unsigned> moves;
  auto branch = branches_.begin();
  double total = 0;
  for (int free_count = levels - 1; free_count >= 0; --free_count) {
    if (total >= ceiling || stop.stop_requested()) break;
    for (; branch != branches_.end() && branch->first == free_count; ++branch) {
      level.push_back(branch->second);
      total += 1;
    }
    double child_weight = 0;
    int children = 0;
    moves.clear();
    for (const Position& position : level) {
      const int count = std::popcount(moves.emplace_back(moves_of(position)));
      children += count;
      child_weight += count * position.weight;
    }
    total += child_weight;

    const double phase = static_cast<double>(random()) / 0x1p32;
    Sieve sieve(children > population ? child_weight / population : 0, phase);
    next.clear();
    for (std::size_t index = 0; index < level.size(); ++index) {
      const Position& parent = level[index];
      for (MoveSet rest{moves[index]}; !rest.empty();) {
        const int to = targets_[parent.knight][rest.pop()];
        if (const double weight = sieve.pass(parent.weight); weight > 0) {
          next.push_back({parent.free, to, weight});
          next.back().free[to] = false;
        }
      }
    }
    level.swap(next);
  }
  return std::min(total, ceiling);
}

}  // namespace knights
