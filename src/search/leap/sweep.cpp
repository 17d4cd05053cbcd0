// The squares are taken one at a time. A path's jumps among those taken so far form some pieces,
// and what can still be done with the pieces depends only on how they end on the frontier. So all
// the choices that end alike are counted together, as one state.
#include "search/leap/sweep.hpp"

#include <bit>

namespace knights {
namespace {

// Each square of the frontier has a slot of four bits. It holds the slot at the other end of the
// square's piece, which is its own if the square is untouched, or else one of these two.
constexpr unsigned slot_count = 14;
constexpr unsigned finished = 14;  // the path goes through it
constexpr unsigned anchored = 15;  // its piece leads to the knight, or to the path's last square

class Frontier {
 public:
  static constexpr std::uint64_t untouched = 0xDC'BA98'7654'3210;

  explicit Frontier(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits() const { return bits_; }
  unsigned mate(unsigned slot) const { return bits_ >> 4 * slot & 15; }
  void set_mate(unsigned slot, unsigned mate) {
    bits_ = (bits_ & ~(std::uint64_t{15} << 4 * slot)) | std::uint64_t{mate} << 4 * slot;
  }
  bool has_last_square() const { return (bits_ & last_square_bit) != 0; }
  void choose_last_square() { bits_ |= last_square_bit; }

  bool has_pieces() const {
    for (unsigned slot = 0; slot < slot_count; ++slot) {
      if (mate(slot) != slot && mate(slot) != finished) return true;
    }
    return false;
  }

 private:
  static constexpr std::uint64_t last_square_bit = std::uint64_t{1} << 4 * slot_count;

  std::uint64_t bits_;
};

// Taking one square.
struct Stage {
  bool is_knight = false;
  unsigned slot = 0;
  std::vector<unsigned> neighbours;  // the slots of those already taken
  std::vector<unsigned> leaving;     // the slots of squares whose neighbours are now all taken
};

std::optional<std::vector<Stage>> stages_of(const Region& region, std::span<const int> order) {
  std::vector<Stage> stages;
  std::vector<std::optional<unsigned>> slot_of(region.size());
  std::vector<std::size_t> to_come;
  to_come.reserve(region.size());
  for (const std::vector<int>& around : region.neighbours) to_come.push_back(around.size());
  unsigned used = 0;
  for (const int square : order) {
    Stage& stage =
        stages.emplace_back(Stage{square == 0, static_cast<unsigned>(std::countr_one(used))});
    if (stage.slot == slot_count) return std::nullopt;
    used |= 1U << stage.slot;
    slot_of[square] = stage.slot;
    for (const int other : region.neighbours[square]) {
      const std::optional<unsigned> slot = slot_of[other];
      if (!slot) continue;
      stage.neighbours.push_back(*slot);
      --to_come[square];
      if (--to_come[other] == 0) stage.leaving.push_back(*slot);
    }
    if (to_come[square] == 0) stage.leaving.push_back(stage.slot);
    for (const unsigned slot : stage.leaving) used &= ~(1U << slot);
  }
  return stages;
}

// Makes the states after a stage from those before it, and adds up the paths that are completed.
class StageTaker {
 public:
  StageTaker(const Stage& stage, StateTable& table, BranchSize& total)
      : stage_(stage), table_(table), total_(total) {}

  void take(SweepState state) {
    Frontier frontier(state.frontier);
    if (stage_.is_knight) frontier.set_mate(stage_.slot, anchored);
    ways_ = state.ways;
    choose_jumps(frontier, 0, state.most_jumps);
  }

 private:
  // Goes on with no more jumps to the new square, and then with each from `first` on.
  void choose_jumps(Frontier frontier, std::size_t first, unsigned jumps) {
    drop_leaving(frontier, jumps);
    const unsigned own_mate = frontier.mate(stage_.slot);
    if (own_mate == finished) return;
    for (std::size_t index = first; index < stage_.neighbours.size(); ++index) {
      const unsigned other = stage_.neighbours[index];
      const unsigned other_mate = frontier.mate(other);
      if (other_mate == finished || other_mate == stage_.slot) continue;  // it would close a loop
      Frontier joined = frontier;
      joined.set_mate(stage_.slot, finished);
      joined.set_mate(other, finished);
      if (own_mate == anchored && other_mate == anchored) {
        complete(joined, jumps + 1);
        continue;
      }
      if (own_mate != anchored) joined.set_mate(own_mate, other_mate);
      if (other_mate != anchored) joined.set_mate(other_mate, own_mate);
      choose_jumps(joined, index + 1, jumps + 1);
    }
  }

  // A piece that ends on a square that leaves can never go on, so the path must end there.
  void drop_leaving(Frontier frontier, unsigned jumps) {
    for (const unsigned slot : stage_.leaving) {
      const unsigned far_end = frontier.mate(slot);
      frontier.set_mate(slot, slot);
      if (far_end == slot || far_end == finished) continue;
      if (frontier.has_last_square()) return;
      if (far_end == anchored) {
        complete(frontier, jumps);
        return;
      }
      frontier.choose_last_square();
      frontier.set_mate(far_end, anchored);
    }
    constexpr std::uint64_t frontier_bits = (std::uint64_t{1} << 57) - 1;
    table_.add({frontier.bits() & frontier_bits, jumps % Region::most_squares, ways_});
  }

  void complete(Frontier frontier, unsigned jumps) {
    if (frontier.has_pieces()) return;
    total_.placements += ways_;
    total_.most_jumps = std::max(total_.most_jumps, static_cast<int>(jumps));
  }

  const Stage& stage_;
  StateTable& table_;
  BranchSize& total_;
  Placements ways_;
};

}  // namespace

std::optional<BranchSize> Sweeper::count(const Region& region, std::span<const int> order,
                                         const Watcher& watcher) {
  const std::optional<std::vector<Stage>> stages = stages_of(region, order);
  if (!stages) return std::nullopt;
  constexpr std::uint64_t states_between_looks = 1 << 15;
  BranchSize total;
  states_ = {{Frontier::untouched, 0, Placements{1}}};
  for (std::size_t taken = 0; taken < stages->size(); ++taken) {
    const Stage& stage = (*stages)[taken];
    // The frontier gains a square unless one leaves, and each square about triples the states.
    const std::size_t expected = states_.size() * (stage.leaving.empty() ? 7 : 3) / 2;
    table_.begin(std::min(expected, most_states_), taken);
    StageTaker taker(stage, table_, total);
    const double done = static_cast<double>(taken) / region.size();
    for (const SweepState state : states_) {
      taker.take(state);
      if (table_.size() > most_states_) return std::nullopt;
      if (++work_ % states_between_looks == 0 && !watcher(done)) return std::nullopt;
    }
    table_.finish(states_);
  }
  return total;
}

}  // namespace knights
