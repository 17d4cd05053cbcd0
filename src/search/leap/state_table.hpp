// A hash table of the states of a sweep. Nearly all of a leap's time and memory go here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "tour/count.hpp"

namespace knights {

// All the ways to choose jumps among the squares taken so far that look alike from the frontier.
struct SweepState {
  std::uint64_t frontier : 57 = 0;
  std::uint64_t most_jumps : 7 = 0;
  Placements ways;  // it is 0 only in an empty place of the table
};

class StateTable {
 public:
  // It empties the table. Each use takes another `salt`: states that arrived in the order of their
  // own hashes would crowd together.
  void begin(std::size_t expected, std::uint64_t salt) {
    salt_ = salt * 0xD6E8'FEB8'6659'FD93;
    count_ = 0;
    waiting_ = {};
    places_.assign(std::max<std::size_t>(64, expected + expected / 2), SweepState{});
  }

  // The state is stored a little later, once its place has been fetched from memory.
  void add(SweepState state) {
    __builtin_prefetch(&places_[place_of(state)]);
    std::swap(state, waiting_[turn_++ % waiting_.size()]);
    if (state.ways > Placements{}) store(state);
  }

  // Moves the states into `list`.
  void finish(std::vector<SweepState>& list) {
    for (SweepState& state : waiting_) {
      if (state.ways > Placements{}) store(std::exchange(state, {}));
    }
    std::erase_if(places_, [](SweepState state) { return state.ways == Placements{}; });
    list.assign(places_.begin(), places_.end());
  }

  std::size_t size() const { return count_; }

 private:
  std::size_t place_of(SweepState state) const {
    std::uint64_t hash = (state.frontier ^ salt_) * 0x9E37'79B9'7F4A'7C15;
    hash = (hash ^ hash >> 32) * 0x9E37'79B9'7F4A'7C15;
    return static_cast<std::size_t>((hash >> 32) * places_.size() >> 32);
  }

  void store(SweepState state) {
    std::size_t place = place_of(state);
    while (places_[place].ways > Placements{} && places_[place].frontier != state.frontier) {
      if (++place == places_.size()) place = 0;
    }
    SweepState& known = places_[place];
    if (known.ways == Placements{}) {
      known = state;
      if (++count_ > places_.size() / 4 * 3) grow();
      return;
    }
    known.ways += state.ways;
    known.most_jumps = std::max<std::uint64_t>(known.most_jumps, state.most_jumps) % 128;
  }

  void grow() {
    std::vector<SweepState> old(places_.size() / 2 * 3);
    old.swap(places_);
    count_ = 0;
    for (const SweepState state : old) {
      if (state.ways > Placements{}) store(state);
    }
  }

  std::vector<SweepState> places_;
  std::array<SweepState, 16> waiting_;
  std::size_t turn_ = 0;
  std::size_t count_ = 0;
  std::uint64_t salt_ = 0;
};

}  // namespace knights
