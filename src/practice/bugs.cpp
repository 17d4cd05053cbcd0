// The set `bugs`: which line of this program is wrong? The program is the set's own, so that its
// line numbers never change, and it is in no language that a student could hand in.
#include <fmt/format.h>

#include "practice/making.hpp"
#include "words/words.hpp"

namespace knights::making {
namespace {

struct ProgramLine {
  std::string_view text;
  std::string_view purpose;
};

constexpr std::array<ProgramLine, 10> right_program{{
    {"solve(r, c, n):", "it takes a square and a move's number"},
    {"  board[r][c] = n", "it writes the move's number"},
    {"  if n == R*C: return true", "it stops on the last square"},
    {"  for i from 1 to 8:", "it tries all eight jumps"},
    {"    y, x = (r, c) + jump[i]", "it finds where the jump lands"},
    {"    if 0<=y<R and 0<=x<C:", "it keeps to the board"},
    {"      if board[y][x] == 0:", "it keeps to empty squares"},
    {"        if solve(y,x,n+1): return true", "it passes true up, and goes on after false"},
    {"  board[r][c] = 0", "it takes the knight back"},
    {"  return false", "it reports that every jump has failed"},
}};

struct Fault {
  Bug bug;
  std::size_t line;  // from 1
  std::string_view text;
  Misstep if_missed;
};

constexpr std::array<Fault, 10> faults{{
    {Bug::no_undo, 9, "  board[r][c] = n", Misstep::missed_marking},
    {Bug::start_is_zero, 2, "  board[r][c] = n - 1", Misstep::missed_marking},
    {Bug::one_short, 3, "  if n == R*C - 1: return true", Misstep::missed_base_case},
    {Bug::base_never_true, 3, "  if n > R*C: return true", Misstep::missed_base_case},
    {Bug::bad_jump, 4, "  for i from 1 to 7:", Misstep::missed_loop},
    {Bug::edge_bound, 6, "    if 0<y<R and 0<x<C:", Misstep::missed_test},
    {Bug::off_board, 6, "    if 0<=y<=R and 0<=x<=C:", Misstep::missed_test},
    {Bug::no_visited_test, 7, "      if board[y][x] >= 0:", Misstep::missed_test},
    {Bug::first_move_only, 8, "        return solve(y,x,n+1)", Misstep::missed_result},
    {Bug::result_ignored, 8, "        solve(y,x,n+1)", Misstep::missed_result},
}};

// A search that goes wrong soon enough to be watched, but not at once. It is shown a little
// further.
Exercise watchable(Dice& dice, Bug bug) {
  constexpr Steps earliest{3};
  constexpr Steps latest{30};
  for (;;) {
    const Setup setup = dice.setup_on({{3, 4}, {4, 3}});
    const auto search = begin_search(brute_force_with(bug), setup).search;
    while (!search->bug_effects()->parting && !search->progress().finished() &&
           search->progress().steps() < latest)
      search->advance(Steps{1});
    if (!search->bug_effects()->parting || search->progress().steps() < earliest) continue;
    const std::string parting = parting_words(*search->bug_effects(), Naming::chess);
    search->advance(Steps{6});
    const Steps shown = search->progress().steps();
    return {Exercise::Kind::faulty_line,          setup,  &brute_force_with(bug), shown, shown,
            "Watch it run. Which line is wrong?", parting};
  }
}

}  // namespace

std::vector<Exercise> bugs(Dice& dice) {
  auto shuffled = faults;
  dice.shuffle(shuffled);
  std::vector<Exercise> all;
  for (const Fault& fault : shuffled) {
    Exercise& exercise = all.emplace_back(watchable(dice, fault.bug));
    const std::string truth = fmt::format("Line {} should be \"{}\". As it is, {}. {}", fault.line,
                                          trimmed(right_program.at(fault.line - 1).text),
                                          words_for(fault.bug).mistake, exercise.premise);
    exercise.premise = fmt::format(
        "The board has R = {} rows and C = {} columns, and a1 is board[0][0]. Empty squares hold "
        "0, "
        "and the first call has n = 1.",
        exercise.setup.size.rows, exercise.setup.size.cols);
    for (std::size_t line = 1; const auto& [text, purpose] : right_program) {
      const bool is_wrong = line == fault.line;
      add_reply(exercise, std::to_string(line), std::string(is_wrong ? fault.text : text),
                is_wrong ? Ruling{Misstep::none, truth}
                         : Ruling{fault.if_missed,
                                  fmt::format("Line {} is right: {}. {}", line, purpose, truth)});
      ++line;
    }
  }
  return all;
}

}  // namespace knights::making
