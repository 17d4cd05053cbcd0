// Counts tours by resuming the search after each one. First jumps that are mirror images or
// rotations of each other have equally many tours, so only one of each such set is searched. That
// search is a "share" of the work, and each tour it finds counts once for every jump in the set.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "search/pruning/free_squares.hpp"
#include "search/stepper.hpp"
#include "tour/existence.hpp"

namespace knights {

// Which tours to count. Open tours are directed. Closed tours are cycles, counted once each, and
// every cycle passes through every start, so only an opening of two or more squares narrows them.
enum class Scope : unsigned char { whole_board, from_opening };

// A chosen end gives even a closed tour a direction.
inline bool counts_cycles(const Setup& setup) { return home_of(setup) && !setup.end; }

class TourCounter {
 public:
  // estimate_steps() never returns more than this.
  static constexpr double endless = 1e30;

  TourCounter(const Setup& setup, Scope scope);

  // Takes `steps` steps, or fewer if the count finishes.
  void advance(Steps steps);

  bool finished() const { return !search_; }
  Steps steps() const { return steps_; }
  // Until the count has finished, a lower bound.
  Tours tours() const { return meets_each_twice_ ? Tours{(tours_.value() + 1) / 2} : tours_; }

  // The steps of the whole count, estimated from random paths (Knuth). Rough, and usually too low.
  double estimate_steps() const;

 private:
  struct Share {
    Setup setup;
    unsigned images;
  };

  int start_count() const { return scope_ == Scope::whole_board ? setup_.size.area() : 1; }
  std::vector<Share> shares_of(int start) const;
  void begin_next_share();

  Setup setup_;
  Scope scope_;
  Theory theory_;
  bool meets_each_twice_ = false;
  int next_start_ = 0;
  std::vector<Share> shares_;  // of one start, made when it is reached; the last is under way
  std::optional<Stepper<FreeSquares>> search_;
  Steps steps_;
  Tours tours_;
};

bool may_be_quick_to_count(const Setup& setup);
// How many tours a search of this setup would meet, if they can be counted in a moment.
std::optional<Tours> count_if_quick(const Setup& setup, const std::stop_token& stop = {});

}  // namespace knights
