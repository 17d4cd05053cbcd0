#include "record/follower.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "tour/rules.hpp"

namespace knights {

constexpr std::size_t most_steps_kept = 2'200'000;

bool Follower::read(const Write& write) {
  Tally& tally = tallies_[write.site];
  ++tally.writes;
  const std::optional<SquareMark> mark = marks_.read(write);
  if (!mark || is_relocation(*mark)) return true;
  if (marks_start_again(*mark) && search_.steps.size() == 1) {
    // The search may mark on entry what its caller has marked, with a number of its own.
    path_[0].number = search_.first_number = mark->number;
  } else if (marks_start_again(*mark) && is_by_starting_site(*mark)) {
    search_.begins_again = true;
  } else {
    follow(*mark, tally);
  }
  return !search_.begins_again && search_.steps.size() < most_steps_kept;
}

double Follower::likeness() const {
  return std::reduce(knight_jumps_.begin(), knight_jumps_.end()) / (jumps_ + 1.0);
}

bool Follower::only_goes_down() const {
  int up = 0;
  for (int move = 0; move < move_count; ++move)
    up += default_order.at(move).rows < 0 ? knight_jumps_.at(move) : 0;
  return up == 0 && jumps_ > 4;
}

FollowedSearch Follower::finish(const Recording& recording, bool is_whole) && {
  search_.is_whole = is_whole || search_.begins_again;
  Placements placements{style_.unwritten_start ? 1U : 0U};
  bool is_exact = true;
  for (const auto& [site, tally] : tallies_) {
    const std::uint64_t more =
        search_.is_whole ? 0 : recording.writes_of_site.at(site) - tally.writes;
    placements += Placements{tally.placements + (tally.placements > 0 ? more : 0)};
    is_exact = is_exact && (more == 0 || tally.placements == 0 || tally.placements == tally.writes);
    search_.all_steps += Steps{tally.placements + tally.take_backs > 0 ? more : 0};
  }
  search_.all_steps += Steps{search_.steps.size()};
  if (is_exact) search_.placements = placements;
  return std::move(search_);
}

void Follower::follow(const SquareMark& mark, Tally& tally) {
  const bool is_on_top =
      !path_.empty() && (mark.kind == SquareMark::Kind::drop ||
                         (mark.square == path_.back().square && !is_from_earlier_call(mark)));
  if (search_.steps.empty() && mark.kind != SquareMark::Kind::drop) {
    begin(mark);
    ++tally.placements;
  } else if (is_on_top && takes_back(mark)) {
    ++tally.take_backs;
    if (search_.unplacing_stack < 0) search_.unplacing_stack = mark.write.stack;
    if (mark.kind == SquareMark::Kind::fill && !search_.first_left_behind)
      search_.first_left_behind = search_.steps.size();
    take_back();
  } else if (mark.kind == SquareMark::Kind::fill && !is_on_top) {
    const std::size_t open = open_calls(mark);
    if (names_own_square(mark, open)) return;
    search_.is_first_try = open > 0 && begins_second_try(mark);
    search_.begins_again = open == 0 || search_.is_first_try || is_new_start(mark, open);
    if (search_.begins_again) return;
    place(mark, open);
    ++tally.placements;
  } else if (empties_callers_square(mark) && search_.unplacing_stack < 0) {
    search_.unplacing_stack = mark.write.stack;
  }
}

// A vector that grows copies its squares to a new place, from the first on.
bool Follower::is_relocation(const SquareMark& mark) {
  const bool is_next = search_.reading.form == Reading::Form::packed && relocated_ < path_.size() &&
                       mark.square == path_[relocated_].square &&
                       mark.write.depth == path_.back().write.depth;
  relocated_ = is_next ? relocated_ + 1 : 0;
  return is_next;
}

bool Follower::marks_start_again(const SquareMark& mark) const {
  return path_.size() == 1 && mark.kind == SquareMark::Kind::fill && mark.square == path_[0].square;
}

// Where nothing is taken back, a dead end may be the very square that an earlier call tries next.
bool Follower::is_from_earlier_call(const SquareMark& mark) const {
  if (mark.kind != SquareMark::Kind::fill) return false;
  if (style_.recurses) return mark.write.depth < path_.back().write.depth;
  return style_.is_numbered && mark.number < path_.back().number &&
         mark.number > search_.first_number;
}

// Many programs mark a square both before the call and on entry.
bool Follower::takes_back(const SquareMark& mark) const {
  if (mark.kind == SquareMark::Kind::drop) {
    return !style_.is_numbered || mark.number <= path_.back().number;
  }
  return search_.reading.has_empty_squares() && mark.number != path_.back().number;
}

// A call makes a pair of its own square again to take it out of a set.
bool Follower::names_own_square(const SquareMark& mark, std::size_t open) const {
  if (search_.reading.form != Reading::Form::paired || !style_.recurses) return false;
  const auto is_same = [&](std::size_t at) {
    return at < path_.size() && path_[at].square == mark.square &&
           path_[at].write.depth == mark.write.depth;
  };
  return is_same(open) || is_same(open - 1);
}

bool Follower::empties_callers_square(const SquareMark& mark) const {
  return mark.kind == SquareMark::Kind::empty && path_.size() > 1 &&
         mark.square == path_[path_.size() - 2].square;
}

void Follower::take_back() {
  path_.pop_back();
  search_.steps.push_back(ScriptStep::back());
}

bool Follower::is_later(const SquareMark& mark, const SquareMark& open) const {
  return !style_.is_numbered || open.number < mark.number;
}

// How much of the path is still open when this mark is made.
std::size_t Follower::open_calls(const SquareMark& mark) const {
  if (path_.empty()) return 0;
  const SquareMark& top = path_.back();
  if (is_knight_jump(mark.square - top.square) && is_later(mark, top) &&
      (!style_.recurses || top.write.depth <= mark.write.depth))
    return path_.size();
  std::size_t open = path_.size();
  if (style_.recurses) {
    while (open > 1 && path_[open - 1].write.depth >= mark.write.depth) --open;
  } else if (style_.is_numbered) {
    while (open > 1 && !is_later(mark, path_[open - 1])) --open;
  }
  return open;
}

// Whether the site that marked the start, and has marked nothing else, makes this mark too.
bool Follower::is_by_starting_site(const SquareMark& mark) const {
  const Write& start = path_[0].write;
  // One site may make the start and the first jump, and in a loop that jump may be a wrong one.
  if (jumps_ == 0 && (!style_.recurses || is_knight_jump(mark.square - path_[0].square)))
    return false;
  return !style_.unwritten_start && mark.write.site == start.site &&
         mark.write.depth <= start.depth && tallies_.at(start.site).placements == 1;
}

// The board is not known yet, but a tour of any board fills a rectangle.
bool Follower::is_at_tour() const {
  if (std::cmp_not_equal(path_.size(), spanned_area()) || path_.size() == 1) return false;
  std::set<Square> squares;
  for (const SquareMark& open : path_) squares.insert(open.square);
  return squares.size() == path_.size();
}

// A quick way may be tried first. No jump leads to the start then, and it is found empty.
bool Follower::begins_second_try(const SquareMark& mark) const {
  const SquareMark& start = path_[0];
  const bool was_wiped = search_.reading.has_empty_squares() && !style_.is_copied &&
                         !search_.start_looks_empty && mark.write.old == search_.reading.empty;
  return was_wiped && mark.square == start.square && mark.number == start.number &&
         mark.write.site != start.write.site &&
         (style_.is_numbered || !is_knight_jump(mark.square - path_.back().square));
}

// A program may go on to another start or board, or write its tour out, with nothing taken back.
bool Follower::is_new_start(const SquareMark& mark, std::size_t open) const {
  if (is_by_starting_site(mark)) return true;
  const SquareMark& start = path_[0];
  const bool is_jump = is_knight_jump(mark.square - path_[open - 1].square);
  if ((open == 1 || !is_jump) && is_at_tour()) return true;
  // A wrong jump in its table would have shown long before it came back to the start.
  if (open == 1 && !is_jump && jumps_ > 100 && sound_jumps_ == jumps_) return true;
  const bool is_on_new_board = keeps_one_board_ && mark.write.target != first_jump_.target;
  if (open > 1) return is_on_new_board && !is_jump && jumps_ > move_count;
  const bool is_outside_search = !style_.unwritten_start && style_.recurses &&
                                 mark.write.depth <= start.write.depth &&
                                 start.write.depth < first_jump_.depth;
  return (is_on_new_board && jumps_ > 0) || is_outside_search ||
         (path_.size() > 1 && !is_jump && !is_later(mark, start));
}

void Follower::begin(const SquareMark& mark) {
  search_.start_stack = style_.blank_start.value_or(mark.write).stack;
  search_.start_looks_empty = mark.kind == SquareMark::Kind::empty;
  search_.first_number = mark.number;
  search_.has_unwritten_start = style_.unwritten_start.has_value();
  if (style_.unwritten_start) {
    // A list lacks its start if the first jump is its first item.
    search_.start_looks_empty = search_.reading.has_empty_squares() || mark.number == 0;
    push({.square = *style_.unwritten_start, .number = --search_.first_number});
    count_jump(mark);
  }
  push(mark);
}

void Follower::place(const SquareMark& mark, std::size_t open) {
  const bool leaves_marks =
      open < path_.size() && search_.reading.has_empty_squares() && !style_.is_copied;
  if (leaves_marks && !search_.first_left_behind) search_.first_left_behind = search_.steps.size();
  while (path_.size() > open) take_back();
  count_jump(mark);
  check_number(mark);
  if (mark.write.stack >= 0 && search_.placing_stacks.size() < 500)
    search_.placing_stacks.push_back(mark.write.stack);
  push(mark);
}

void Follower::check_number(const SquareMark& mark) {
  const std::int64_t last = path_.back().number;
  if (!numbers_in_order_ || (last < mark.number && last + 1 == mark.number)) return;
  numbers_in_order_ = false;
  if (search_.reading.has_empty_squares() && search_.steps.back().is_back() && last < mark.number) {
    search_.first_miscount = Miscount{search_.steps.size(), mark.number, last + 1};
  }
}

void Follower::count_jump(const SquareMark& mark) {
  const Jump jump = mark.square - path_.back().square;
  if (jumps_++ == 0) {
    begins_soundly_ = is_knight_jump(jump);
    first_jump_ = mark.write;
  }
  keeps_one_board_ = keeps_one_board_ && mark.write.target == first_jump_.target;
  sound_jumps_ = is_knight_jump(jump) ? sound_jumps_ + 1 : 0;
  const auto is_offset = [](int by) { return std::abs(by) == 1 || std::abs(by) == 2; };
  paired_offsets_ += is_offset(jump.rows) && is_offset(jump.cols) ? 1 : 0;
  if (is_knight_jump(jump)) ++knight_jumps_.at(move_of(default_order, jump));
}

void Follower::push(const SquareMark& mark) {
  marked_.include(mark.square);
  path_.push_back(mark);
  search_.steps.push_back({mark.square});
}

}  // namespace knights
