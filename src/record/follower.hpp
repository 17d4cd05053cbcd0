// The path that a program is on under one reading, as its marks come in.
#pragma once

#include "record/bounds.hpp"
#include "record/followed_search.hpp"

namespace knights {

class Follower {
 public:
  Follower(const Reading& reading, const Style& style)
      : style_(style), marks_(reading), keeps_one_board_(!style.is_copied) {
    search_.reading = reading;
    search_.recurses = style.recurses;
  }

  // Returns whether it can take more.
  bool read(const Write& write);

  // The share of the jumps that were a knight's, a little less where there were few.
  double likeness() const;
  // Two loops that pair each row's offset with each column's make many jumps that are no knight's.
  bool only_pairs_offsets() const { return jumps_ > 20 && paired_offsets_ == jumps_; }
  // An index that counts up only ever goes one way.
  bool only_goes_down() const;
  // A wrong jump keeps coming back. If it does not, the first board had another width.
  bool only_errs_at_first() const { return sound_jumps_ > 1000 && sound_jumps_ < jumps_; }
  int spanned_area() const { return marked_.area(); }
  const Write& first_jump() const { return first_jump_; }
  bool begins_soundly() const { return begins_soundly_; }
  std::size_t writes_read() const { return marks_.writes_read(); }
  const Style& style() const { return style_; }
  const FollowedSearch& search() const { return search_; }

  FollowedSearch finish(const Recording& recording, bool is_whole) &&;

 private:
  struct Tally {
    std::uint64_t writes = 0;
    std::uint64_t placements = 0;
    std::uint64_t take_backs = 0;
  };

  void follow(const SquareMark& mark, Tally& tally);
  bool is_relocation(const SquareMark& mark);
  bool marks_start_again(const SquareMark& mark) const;
  bool is_from_earlier_call(const SquareMark& mark) const;
  bool takes_back(const SquareMark& mark) const;
  bool names_own_square(const SquareMark& mark, std::size_t open) const;
  bool empties_callers_square(const SquareMark& mark) const;
  void take_back();
  bool is_later(const SquareMark& mark, const SquareMark& open) const;
  std::size_t open_calls(const SquareMark& mark) const;
  bool is_by_starting_site(const SquareMark& mark) const;
  bool is_at_tour() const;
  bool begins_second_try(const SquareMark& mark) const;
  bool is_new_start(const SquareMark& mark, std::size_t open) const;
  void begin(const SquareMark& mark);
  void place(const SquareMark& mark, std::size_t open);
  void check_number(const SquareMark& mark);
  void count_jump(const SquareMark& mark);
  void push(const SquareMark& mark);

  Style style_;
  MarkReader marks_;
  FollowedSearch search_;
  std::vector<SquareMark> path_;
  std::map<int, Tally> tallies_;
  Bounds marked_;
  Write first_jump_;
  bool keeps_one_board_;
  std::size_t relocated_ = 0;
  bool begins_soundly_ = true;
  bool numbers_in_order_ = true;
  int jumps_ = 0;
  int sound_jumps_ = 0;  // since the last that was no knight's
  int paired_offsets_ = 0;
  std::array<int, move_count> knight_jumps_{};
};

}  // namespace knights
