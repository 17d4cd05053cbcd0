#include "record/conduct.hpp"

#include <algorithm>
#include <bitset>

#include "record/bounds.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

using Moves = std::bitset<move_count>;  // by index into default_order

struct OpenCall {
  Square square;
  Moves untried;
  Moves tried;
  Moves repeated;
};

// Goes through the steps up to the first broken rule, with the board and the open calls.
class Walk {
 public:
  Walk(const std::vector<ScriptStep>& steps, Size size)
      : board(size), visits(size), steps_(steps) {}

  // `choose` is told of each jump before it is made, and `leave` of each return.
  template <class Choose, class Placed, class Leave>
  std::optional<Departure> run(bool has_ended, Choose choose, Placed placed, Leave leave) {
    for (const ScriptStep next : steps_) {
      step += Steps{1};
      if (next.is_back()) {
        pop(leave);
        continue;
      }
      if (const auto kind = fault_of(next.square)) {
        return Departure{*kind, step, calls.empty() ? next.square : calls.back().square,
                         next.square};
      }
      if (!calls.empty()) {
        OpenCall& call = calls.back();
        const int move = move_of(default_order, next.square - call.square);
        choose(call, move);
        call.repeated[move] = call.tried[move];
        call.tried.set(move);
        call.untried.reset(move);
      }
      board.place(next.square, 1);
      visits.place(next.square, std::min(visits.number_at(next.square) + 1, 2));
      calls.push_back({next.square, moves_from(next.square)});
      placed();
    }
    while (has_ended && !calls.empty()) {
      step += Steps{1};
      pop(leave);
    }
    return std::nullopt;
  }

  Moves moves_from(Square square) const {
    Moves moves;
    for (int move = 0; move < move_count; ++move)
      moves[move] = board.can_enter(square + default_order[move]);
    return moves;
  }

  Board board;
  Board visits;  // how often each square has been entered, up to twice
  std::vector<OpenCall> calls;
  Steps step;

 private:
  std::optional<Departure::Kind> fault_of(Square square) const {
    if (!board.contains(square)) return Departure::Kind::off_board;
    if (!calls.empty() && !is_knight_jump(square - calls.back().square))
      return Departure::Kind::not_a_jump;
    return board.is_empty(square) ? std::nullopt : std::optional(Departure::Kind::revisit);
  }

  template <class Leave>
  void pop(Leave leave) {
    leave(calls.back());
    board.unplace(calls.back().square);
    calls.pop_back();
  }

  const std::vector<ScriptStep>& steps_;
};

class Inspector {
 public:
  Inspector(const std::vector<ScriptStep>& steps, Size size, bool has_ended)
      : steps_(steps), size_(size), has_ended_(has_ended) {}

  Conduct inspect(const std::vector<MoveOrder>& written) && {
    survey();
    // After a tour, a correct program returns from every call with jumps left to try.
    if (conduct_.first_tour && !conduct_.goes_on_past_tour) last_judged_ = conduct_.last_placement;
    if (std::ssize(conduct_.last_path) == size_.area()) last_judged_ = conduct_.last_placement;
    explain_skips();
    infer_order(written);
    find_first_skip();
    return std::move(conduct_);
  }

 private:
  void survey() {
    Walk walk(steps_, size_);
    Conduct& seen = conduct_;
    Moves not_repeated;
    const auto choose = [&](const OpenCall& call, int move) {
      seen.is_one_path = seen.is_one_path && call.tried.none();
      seen.goes_on_past_tour = seen.first_tour.has_value();
      ever_tried_.set(move);
      const Square to = call.square + default_order[move];
      if (call.tried[move] && !seen.first_repeat)
        seen.first_repeat = {Departure::Kind::repeat, walk.step, call.square, to};
      ever_repeated_[move] = ever_repeated_[move] || call.tried[move];
      for (int other = 0; other < move_count && seen.follows_warnsdorff; ++other) {
        const auto onward = [&](int which) {
          return walk.moves_from(call.square + default_order[which]).count();
        };
        seen.follows_warnsdorff =
            !call.untried[other] || onward(other) == 0 || onward(other) >= onward(move);
      }
      jumped_to_.include(to);
    };
    const auto leave = [&](const OpenCall& call) {
      if (call.untried.none()) not_repeated |= call.tried & ~call.repeated;
    };
    seen.broken_rule = walk.run(false, choose, [&] { note_placement(walk); }, leave);
    has_revisited_ = std::ranges::count(walk.visits.numbers(), 2) > 0;
    // A program that looks ahead tries a square, takes it back, and then moves there in earnest.
    if ((ever_repeated_ & not_repeated).any() || ever_repeated_.count() > 2)
      seen.first_repeat.reset();
  }

  void note_placement(const Walk& walk) {
    Conduct& seen = conduct_;
    const int depth = static_cast<int>(walk.calls.size());
    const Square square = walk.calls.back().square;
    seen.placements += Placements{1};
    seen.last_placement = walk.step;
    seen.stops_at_record = depth > seen.deepest;
    seen.deepest = std::max(seen.deepest, depth);
    seen.ends_in_dead_end = walk.calls.back().untried.none();
    seen.last_path.resize(depth - 1);
    seen.last_path.push_back(square);
    if (depth < size_.area()) return;
    ++seen.tours;
    seen.closed_tours += is_knight_jump(square - seen.last_path.front()) ? 1 : 0;
    if (seen.first_tour) return;
    seen.first_tour = {Departure::Kind::goes_on, walk.step + Steps{1}, square, square};
    seen.placements_to_tour = seen.placements;
  }

  // Whether a program with this bug would not see the jump.
  bool hides(Bug bug, const Walk& walk, const OpenCall& call, int move) const {
    const Square to = call.square + default_order[move];
    switch (bug) {
      case Bug::no_undo: return !has_revisited_ && !walk.visits.is_empty(to);
      case Bug::edge_bound: return !jumped_to_.contains(to);
      case Bug::bad_jump: return !ever_tried_[move] && ever_tried_.count() >= 4;
      case Bug::one_short: return std::ssize(walk.calls) == size_.area() - 1 && conduct_.tours == 0;
      default: return false;
    }
  }

  void explain_skips() {
    std::vector<Bug> left{Bug::no_undo, Bug::edge_bound, Bug::one_short, Bug::bad_jump};
    Walk walk(steps_, size_);
    walk.run(
        has_ended_, [](const OpenCall&, int) {}, [] {},
        [&](const OpenCall& call) {
          for (int move = 0; move < move_count && walk.step <= last_judged_; ++move) {
            if (!call.untried[move]) continue;
            conduct_.skips += conduct_.skips < 1'000'000 ? 1 : 0;
            std::erase_if(left, [&](Bug bug) { return !hides(bug, walk, call, move); });
          }
        });
    if (conduct_.skips > 0) conduct_.explanations = left;
  }

  void infer_order(const std::vector<MoveOrder>& written) {
    std::array<Moves, move_count> after{};
    const std::vector<Bug>& bugs = conduct_.explanations;
    Walk walk(steps_, size_);
    walk.run(
        false,
        [&](const OpenCall& call, int move) {
          for (int other = 0; other < move_count; ++other) {
            if (other != move && call.untried[other] &&
                (bugs.empty() || !hides(bugs[0], walk, call, other)))
              after.at(move).set(other);
          }
        },
        [] {}, [](const OpenCall&) {});

    // Where the steps leave a choice, this keeps as close as it can to `preferred`.
    bool had_choice = false;
    const auto order_like = [&](const MoveOrder& preferred) -> std::optional<MoveOrder> {
      MoveOrder order;
      Moves left = Moves().set();
      for (Jump& next : order) {
        Moves free = left;
        for (int move = 0; move < move_count; ++move) free &= left[move] ? ~after.at(move) : free;
        if (free.none()) return std::nullopt;
        had_choice = had_choice || free.count() > 1;
        next = *std::ranges::find_if(preferred,
                                     [&](Jump jump) { return free[move_of(default_order, jump)]; });
        left.reset(move_of(default_order, next));
      }
      return order;
    };
    const auto same = std::ranges::find_if(
        written, [&](const MoveOrder& order) { return order_like(order) == order; });
    conduct_.order = order_like(same != written.end() ? *same : default_order);
    conduct_.is_order_certain = same != written.end() || !had_choice;
  }

  // With an order, a jump is skipped as soon as a later one is made.
  void find_first_skip() {
    if (conduct_.skips == 0) return;
    const MoveOrder order = conduct_.order.value_or(default_order);
    Walk walk(steps_, size_);
    const auto check = [&](const OpenCall& call, int before) {
      for (int at = 0; at < before && !conduct_.first_skip; ++at) {
        if (call.untried[move_of(default_order, order.at(at))]) {
          conduct_.first_skip = {Departure::Kind::skip, walk.step, call.square,
                                 call.square + order.at(at)};
        }
      }
    };
    walk.run(
        has_ended_,
        [&](const OpenCall& call, int move) {
          check(call, conduct_.order ? move_of(order, default_order[move]) : 0);
        },
        [] {}, [&](const OpenCall& call) { check(call, move_count); });
  }

  const std::vector<ScriptStep>& steps_;
  Size size_;
  bool has_ended_;
  Conduct conduct_;
  Steps last_judged_ = Steps::unlimited();
  Moves ever_tried_;
  Moves ever_repeated_;
  bool has_revisited_ = false;
  Bounds jumped_to_;
};

}  // namespace

Conduct conduct_of(const std::vector<ScriptStep>& steps, Size size, bool has_ended,
                   const std::vector<MoveOrder>& written) {
  return Inspector(steps, size, has_ended).inspect(written);
}

}  // namespace knights
