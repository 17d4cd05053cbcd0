// The lines of a student's source that matter. The recording gives the lines that write and the
// line that recurses. The rest are recognised by how they look, so each is only the likeliest.
#pragma once

#include "record/followed_search.hpp"
#include "search/bugs/bug.hpp"

namespace knights {

class Landmarks {
 public:
  using Line = std::optional<SourceLine>;

  Landmarks(const Recording& recording, const FollowedSearch* search);

  Line place;
  Line unplace;
  Line call;  // the recursive one
  Line loop;
  Line bounds_test;
  Line base_case;

  Line line_at_fault(Bug bug) const;
  // Where a move counter is stepped, or should be wound back.
  Line counter_line() const;
  // The recursive call, if it is given a counter as k++ and nothing winds that counter back.
  Line call_with_old_count() const;
  // The line that makes the array that is marked as [[0] * cols] * rows.
  Line shared_rows() const;
  // Whether the first mark is made inside the loop over the jumps, before its recursive call.
  bool marks_start_in_loop() const;
  // Whether a bounds test suits neither counting from 0 nor counting from 1, as in 0 < r && r < n.
  bool leaves_out_edge() const;
  bool tests_bounds_on(Line line) const;
  bool loops_too_often() const {
    return has_any(code_at(loop), {"<=8", "<9", "range(9)"}) && !has_any(code_at(loop), {"=1;"});
  }
  // Whether a full board is not enough for it, as when the tour must close or end on a given
  // square.
  bool base_case_asks_more() const;
  // The number that its base case waits for, if that is written out, as in count == 25.
  std::optional<int> goal() const;
  // Whether the function can return true, and the recursive call stands as a statement by itself.
  bool drops_result() const;
  // Whether it adds the results of its recursive calls, as a program that counts tours does.
  bool adds_up_results() const;
  // Whether it goes on only if the recursive call has failed.
  bool tests_result() const;
  bool mentions(std::initializer_list<std::string_view> words) const;
  bool code_has(std::initializer_list<std::string_view> parts) const;

 private:
  void find_writes(const Recording& recording, const FollowedSearch& search);
  using Test = std::function<bool(std::string_view)>;

  std::string_view code_at(Line line) const;
  // The line that passes the test and is nearest to the search.
  Line nearest(const Test& test) const;
  // The first such line after `from`, or with a negative `reach` before it.
  Line beside(Line from, int reach, const Test& test) const;
  Line jump_table() const;

  const std::vector<SourceFile>& files_;
  std::vector<std::vector<std::string>> code_;  // by file and line, squeezed
  Line start_;
  // The very lines that write, which may be in helpers that `place` and `unplace` call.
  Line marking_;
  Line emptying_;
  bool is_start_placed_by_search_ = false;
  bool has_one_call_ = false;
};

}  // namespace knights
