#include "search/counting.hpp"

#include <algorithm>
#include <random>
#include <set>
#include <utility>

namespace knights {
namespace {

// The path under each symmetry of the board, itself included.
std::set<Path> images_of(const Path& path, Size size) {
  std::set<Path> images;
  for (unsigned symmetry = 0; symmetry < (size.rows == size.cols ? 8U : 4U); ++symmetry) {
    Path image = path;
    for (Square& square : image) {
      if ((symmetry & 1U) != 0) square = size.upside_down(square);
      if ((symmetry & 2U) != 0) square.col = size.cols - 1 - square.col;
      if ((symmetry & 4U) != 0) std::swap(square.row, square.col);
    }
    images.insert(std::move(image));
  }
  return images;
}

// Estimates the tree's size from one random path: 1 + d1 + d1 d2 + ..., where each d is the number
// of moves on offer. It restores the board, and subtracts the path's length from `work`.
double probe(FreeSquares& board, int knight, std::mt19937& random, int& work) {
  std::vector<int> visited;
  double width = 1;
  double size = 1;
  for (MoveSet moves = board.moves_from(knight); !moves.empty() && size < TourCounter::endless;
       moves = board.moves_from(knight)) {
    const int choices = std::popcount(moves.bits);
    width *= choices;
    size += width;
    for (auto skipped = random() % choices; skipped > 0; --skipped) moves.pop();
    knight = visited.emplace_back(board.target(knight, moves.pop()));
    board.occupy(knight);
  }
  work -= 1 + static_cast<int>(visited.size());
  for (; !visited.empty(); visited.pop_back()) board.vacate(visited.back());
  return size;
}

double estimate_placements(const Setup& setup, int work, std::mt19937& random) {
  FreeSquares board(setup);
  for (const Square square : setup.opening) board.occupy(board.cell_of(square));
  double sum = 0;
  int probes = 0;
  for (; work > 0; ++probes) sum += probe(board, board.cell_of(setup.opening.back()), random, work);
  return sum / probes;
}

}  // namespace

TourCounter::TourCounter(const Setup& setup, Scope scope)
    : setup_(setup.for_first_tour()), scope_(scope), theory_(setup) {
  if (counts_cycles(setup) && (scope == Scope::whole_board || setup.opening.size() == 1)) {
    // On a whole board every cycle uses both jumps of the corner, so fixing the first counts each
    // cycle once. Otherwise each is found in both directions.
    meets_each_twice_ = !setup.blocked.empty();
    setup_.opening = meets_each_twice_ ? Path{setup.start()} : Path{{0, 0}, {2, 1}};
    scope_ = Scope::from_opening;
  }
  begin_next_share();
}

std::vector<TourCounter::Share> TourCounter::shares_of(int start) const {
  Setup setup = setup_;
  if (scope_ == Scope::whole_board) setup.opening = {setup.size.square_at(start)};
  if (theory_.existence_from(setup.start()) == Existence::no) return {};
  // Blocked squares and an end spoil the symmetries.
  if (setup.opening.size() > 1 || tour_length(setup) == 1 || is_variant(setup)) return {{setup, 1}};

  std::vector<Share> shares;
  const Square first = setup.start();
  for (const Jump jump : setup.order) {
    if (!must_visit(setup, first + jump)) continue;
    setup.opening = {first, first + jump};
    std::set<Path> images = images_of(setup.opening, setup.size);
    if (scope_ == Scope::from_opening) {
      std::erase_if(images, [&](const Path& image) { return image.front() != first; });
    }
    if (*images.begin() == setup.opening) {
      shares.push_back({setup, static_cast<unsigned>(images.size())});
    }
  }
  return shares;
}

void TourCounter::begin_next_share() {
  search_.reset();
  while (shares_.empty() && next_start_ < start_count()) shares_ = shares_of(next_start_++);
  if (!shares_.empty()) search_.emplace(shares_.back().setup);
}

void TourCounter::advance(Steps steps) {
  const Steps until = steps_ + steps;
  while (search_ && steps_ < until) {
    const Progress& now = search_->progress();
    const Steps before = now.steps();
    search_->advance(until - steps_);
    steps_ += now.steps() - before;
    if (now.status == Status::found) {
      tours_ += Tours{shares_.back().images};
      search_->resume();
    } else if (now.status == Status::none) {
      shares_.pop_back();
      begin_next_share();
    }
  }
}

double TourCounter::estimate_steps() const {
  // With more shares than this the count is far too long anyway, so the rest are not estimated.
  constexpr int max_shares = 100;
  const int work = scope_ == Scope::whole_board ? 100'000 : 500'000;
  std::mt19937 random;
  double steps = 0;
  int shares = 0;
  for (int start = 0; start < start_count() && shares < max_shares; ++start) {
    for (const Share& share : shares_of(start)) {
      ++shares;
      steps += 2 * estimate_placements(share.setup, work, random);
      if (steps >= endless) return endless;
    }
  }
  return steps;
}

bool may_be_quick_to_count(const Setup& setup) {
  constexpr int most_empty = 48;
  return setup.size.area() <= max_detailed_area &&
         tour_length(setup) - std::ssize(setup.opening) <= most_empty;
}

std::optional<Tours> count_if_quick(const Setup& setup, const std::stop_token& stop) {
  constexpr Steps budget{5'000'000};
  TourCounter counter(setup, Scope::from_opening);
  while (!counter.finished() && counter.steps() < budget && !stop.stop_requested()) {
    counter.advance(Steps{100'000});
  }
  if (!counter.finished()) return std::nullopt;
  const bool goes_both_ways =
      counts_cycles(setup) && setup.opening.size() == 1 && tour_length(setup) > 2;
  return goes_both_ways ? counter.tours() + counter.tours() : counter.tours();
}

}  // namespace knights
