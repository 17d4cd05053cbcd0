// The moves that a frame has still to try, packed into one word so that frames stay small.
#pragma once

#include <bit>
#include <cstdint>

#include "tour/setup.hpp"

namespace knights {

// In move order: a bit for each move, and the lowest is next.
struct MoveSet {
  unsigned bits = 0;

  bool empty() const { return bits == 0; }
  int size() const { return std::popcount(bits); }
  int pop() {
    const int move = std::countr_zero(bits);
    bits &= bits - 1;
    return move;
  }
};

// A MoveSet whose pop() scans the bits in a loop. That is faster for brute force, which is so
// repetitive that the processor predicts where the loop ends and need not wait for `bits`.
struct ScannedMoveSet : MoveSet {
  int pop() {
    for (int move = 0; move < move_count; ++move) {
      if ((bits >> move & 1) != 0) {
        bits ^= 1U << move;
        return move;
      }
    }
    return 0;  // not reached unless the set is empty
  }
};

// In any order: four bits for each move, holding its number plus one, and the lowest four are next.
class MoveList {
 public:
  bool empty() const { return digits_ == 0; }
  void push_front(int move) { digits_ = digits_ * 16 + move + 1; }
  int pop() {
    const int move = static_cast<int>(digits_ % 16) - 1;
    digits_ /= 16;
    return move;
  }

 private:
  std::uint32_t digits_ = 0;
};

}  // namespace knights
