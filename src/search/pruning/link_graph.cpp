#include "search/pruning/link_graph.hpp"

namespace knights {
namespace {

// A table, because std::popcount is a library call unless the build may assume POPCNT on x86-64.
constexpr auto bit_counts = [] {
  std::array<std::uint8_t, 1U << move_count> counts{};
  for (unsigned bits = 0; bits < counts.size(); ++bits) {
    counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
  }
  return counts;
}();

}  // namespace

LinkGraph::LinkGraph(const FreeSquares& board, const MoveOrder& order)
    : nodes_(board.cell_count()), pending_(board.free_count()) {
  for (int move = 0; move < move_count; ++move) {
    const Jump opposite{-order[move].rows, -order[move].cols};
    way_back_[move] = static_cast<std::uint8_t>(1U << move_of(order, opposite));
  }
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (board.is_free(cell)) squares_.push_back(cell);
  }
}

std::optional<Flaw> LinkGraph::find_flaw(const FreeSquares& board, int knight) {
  // A closed tour is tested as a path that ends on the start, so the knight must have left it.
  if (board.must_return() && knight == board.start()) return std::nullopt;
  knight_ = knight;
  last_ = board.has_end() ? board.end() : unknown;
  if (board.must_return()) last_ = board.start();
  read(board);
  while (pending_count_ > 0) {
    const int cell = pending_[--pending_count_];
    nodes_[cell].is_pending = false;
    if (const auto flaw = force_links(board, cell)) return flaw;
  }
  return find_split(board);
}

void LinkGraph::read(const FreeSquares& board) {
  pending_count_ = 0;
  for (const int cell : squares_) {
    nodes_[cell] = {};
    if (!board.is_free(cell)) continue;
    nodes_[cell].links = static_cast<std::uint8_t>(board.free_moves(cell));
    if (board.exits(cell) <= 2) queue(cell);
  }
  link_taken_square(board, knight_);
  if (board.must_return()) link_taken_square(board, last_);
  if (board.has_end()) queue(last_);
}

// The chosen end gets its link to the knight only when no other square is empty.
void LinkGraph::link_taken_square(const FreeSquares& board, int cell) {
  for (MoveSet moves{board.free_moves(cell)}; !moves.empty();) {
    const int move = moves.pop();
    const int other = board.target(cell, move);
    if (other == last_ && board.free_count() > 1) continue;
    nodes_[cell].links |= static_cast<std::uint8_t>(1U << move);
    nodes_[other].links |= way_back_[move];
  }
  queue(cell);
}

void LinkGraph::queue(int cell) {
  if (nodes_[cell].is_pending) return;
  nodes_[cell].is_pending = true;
  pending_[pending_count_++] = cell;
}

// If a square has only as many links as it needs, they are all forced. If it already has as many
// forced links as it needs, its other links are dropped. Neighbours that change are queued.
std::optional<Flaw> LinkGraph::force_links(const FreeSquares& board, int cell) {
  Node& node = nodes_[cell];
  const auto may_be_last = [&] {
    return last_ == unknown && cell != knight_ && board.has_last_colour(cell);
  };
  if (may_be_last() && bit_counts[node.links] == 1) {
    last_ = cell;
    for (const int other : squares_) {
      if (board.has_last_colour(other) && bit_counts[nodes_[other].links] == 2) queue(other);
    }
  }
  const int needed = cell == knight_ || cell == last_ ? 1 : 2;
  if (bit_counts[node.links] < needed) return Flaw{Flaw::Kind::forced_starved, cell};
  if (bit_counts[node.forced] > needed) return Flaw{Flaw::Kind::forced_crowded, cell};

  const bool settled = bit_counts[node.forced] == needed;
  if (!settled && (bit_counts[node.links] > needed || may_be_last())) return std::nullopt;
  for (MoveSet open{static_cast<unsigned>(node.links ^ node.forced)}; !open.empty();) {
    const int move = open.pop();
    const int other = board.target(cell, move);
    if (settled) {
      nodes_[other].links ^= way_back_[move];
    } else {
      nodes_[other].forced |= way_back_[move];
    }
    queue(other);
  }
  node.links = node.forced = settled ? node.forced : node.links;
  return std::nullopt;
}

// The tour leaves the knight's square once, so a flood from one neighbour must reach every square.
// A loop of forced links fails here too, since it has dropped every link that leads out of it.
std::optional<Flaw> LinkGraph::find_split(const FreeSquares& board) {
  // From here on, `is_pending` means "reached" and is never cleared, so no cell is queued twice.
  nodes_[knight_].is_pending = true;
  queue(board.target(knight_, MoveSet{nodes_[knight_].links}.pop()));
  while (pending_count_ > 0) {
    const int cell = pending_[--pending_count_];
    for (MoveSet moves{nodes_[cell].links}; !moves.empty();) queue(board.target(cell, moves.pop()));
  }
  for (const int cell : squares_) {
    const Node& node = nodes_[cell];
    if (node.links != 0 && !node.is_pending) return Flaw{Flaw::Kind::forced_split, cell};
  }
  return std::nullopt;
}

}  // namespace knights
