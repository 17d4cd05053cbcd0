// Setups with a random start and move order: the same ones in every run, on every library.
#pragma once

#include <random>
#include <string>

#include "tour/notation.hpp"
#include "tour/rules.hpp"

namespace knights {

class RandomSetups {
 public:
  explicit RandomSetups(unsigned seed = std::mt19937::default_seed) : engine_(seed) {}

  int below(int limit) { return static_cast<int>(engine_() % limit); }

  Setup setup(Size size, bool closed = false) {
    Setup made{.size = size, .opening = {size.square_at(below(size.area()))}, .closed = closed};
    for (int move = 1; move < move_count; ++move) {
      std::swap(made.order[move], made.order[below(move + 1)]);
    }
    return made;
  }

  // Adds random legal moves to the opening: this many, or fewer if it meets a dead end.
  Setup lengthened(Setup setup, int moves) {
    for (; moves > 0; --moves) {
      Path choices;
      for (const Jump jump : setup.order) {
        const Square next = setup.opening.back() + jump;
        if (must_visit(setup, next) && next != setup.end &&
            std::ranges::count(setup.opening, next) == 0) {
          choices.push_back(next);
        }
      }
      if (choices.empty()) break;
      setup.opening.push_back(choices[below(static_cast<int>(choices.size()))]);
    }
    return setup;
  }

  // Blocks this many more squares, or fewer if the same one comes up twice.
  Setup with_holes(Setup setup, int holes) {
    for (; holes > 0; --holes) {
      const Square square = setup.size.square_at(below(setup.size.area()));
      if (square == setup.start() || is_blocked(setup, square)) continue;
      setup.blocked.insert(std::ranges::lower_bound(setup.blocked, square), square);
    }
    return setup;
  }

  // The end stays open if the square that comes up cannot be it.
  Setup with_end(Setup setup) {
    const Square square = setup.size.square_at(below(setup.size.area()));
    if (square != setup.start() && !is_blocked(setup, square)) setup.end = square;
    return setup;
  }

 private:
  std::mt19937 engine_;
};

// As flags, so that a failure can be run again.
inline std::string describe(const Setup& setup) {
  return "--size " + to_text(setup.size) + " --opening '" + opening_to_text(setup.opening) +
         "' --order '" + to_text(setup.order) + "' --blocked '" + opening_to_text(setup.blocked) +
         (setup.end ? "' --end '" + to_text(*setup.end) : "") + "' --nth " +
         std::to_string(setup.nth.value()) + (setup.closed ? " --closed" : "");
}

}  // namespace knights
