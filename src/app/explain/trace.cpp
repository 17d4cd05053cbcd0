#include "app/explain/trace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tour/notation.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

bool has_line(const Run& run, Role role) {
  return std::ranges::count(run.strategy().code, role, &CodeLine::role) > 0;
}

std::string name(const Run& run, Square square) { return square_name(square, run.setup().size); }

std::string call(Square square, int number) {
  return fmt::format("solve({}, {})", to_text(square), number);
}

TraceLine consider(const Run& run, int move) {
  const Board& board = run.trail().board();
  const Jump jump = run.setup().order[move];
  const Square next = run.trail().tip() + jump;
  std::string verdict = "is empty";
  if (!board.contains(next)) {
    verdict = "is off the board";
  } else if (!board.is_empty(next)) {
    verdict = fmt::format("is already visited, by move {}", board.number_at(next));
  }
  return {Role::test,
          fmt::format("Try {} of 8, jump {:+},{:+}: {} {}.", move + 1, jump.rows, jump.cols,
                      to_text(next), verdict),
          next, !board.can_enter(next)};
}

// Traces the loop over moves, from where it left off to the next recursive call or to its end.
void trace_loop(const Run& run, std::vector<TraceLine>& lines) {
  const Progress& now = run.progress();
  const Square here = run.trail().tip();
  const MoveOrder& order = run.setup().order;
  const std::vector<int> untried = run.search().untried(now.depth - 1);
  const bool ranked = run.strategy().ranks_moves;

  // A strategy that ranks moves tests all eight first. The plain loop resumes where it left off.
  int move = 0;
  if (now.taken_back) {
    move = ranked ? move_count : move_of(order, *now.taken_back - here) + 1;
  }
  const int last = ranked || untried.empty() ? move_count - 1 : untried.front();
  for (; move <= last; ++move) lines.push_back(consider(run, move));

  if (untried.empty()) {
    lines.push_back({Role::loop, fmt::format("No move is left to try from {}.", name(run, here))});
    return;
  }
  const Square next = here + order[untried.front()];
  const std::string why =
      ranked ? fmt::format("{} has the fewest onward moves of those left. ", name(run, next)) : "";
  lines.push_back(
      {Role::recurse,
       why + (has_line(run, Role::recurse) ? fmt::format("Call {}.", call(next, now.depth + 1))
                                           : "Go there."),
       next});
}

void trace_placement(const Run& run, std::vector<TraceLine>& lines) {
  const Progress& now = run.progress();
  const int area = tour_length(run.setup());
  lines.push_back({Role::place,
                   fmt::format("Place knight {} on {}.", now.depth, name(run, run.trail().tip()))});
  if (now.status == Status::found) {
    lines.push_back({Role::finish,
                     "The board is full: this call returns true, and so does every "
                     "call that waits for it."});
  } else if (now.depth == area) {
    lines.push_back({Role::finish, "The board is full, but the start is not a jump away."});
  } else if (run.strategy().searches) {  // a constructed tour is only laid down
    lines.push_back({Role::finish, fmt::format("{} is not {}: carry on.", now.depth, area)});
    if (now.depth < std::ssize(run.setup().opening)) {
      lines.push_back(
          {Role::recurse, "The opening gives the next move.", run.setup().opening[now.depth]});
    } else if (const auto diagnosis = just_pruned(run)) {
      lines.push_back({Role::prune, fmt::format("Hopeless: {}.", diagnosis->text)});
    } else {
      trace_loop(run, lines);
    }
  }
}

}  // namespace

std::string code_for(const CodeLine& line, const Setup& setup) {
  const bool must_close = line.role == Role::finish && home_of(setup);
  const std::string area = fmt::format("{}{}", tour_length(setup), must_close ? " and closes" : "");
  return fmt::format(fmt::runtime(line.text), fmt::arg("area", area));
}

std::vector<TraceLine> trace(const Run& run) {
  const Progress& now = run.progress();
  std::vector<TraceLine> lines;
  if (now.taken_back) {
    lines.push_back({Role::unplace, fmt::format("Take knight {} back from {}.", now.depth + 1,
                                                name(run, *now.taken_back))});
    lines.push_back(
        {Role::fail, fmt::format("{} returns false.", call(*now.taken_back, now.depth + 1))});
    if (now.depth >= std::ssize(run.setup().opening)) trace_loop(run, lines);
  } else if (now.depth == 0 && !run.strategy().searches) {
    lines.push_back(now.finished()
                        ? TraceLine{Role::fail, "No tour can exist, so nothing is built."}
                        : TraceLine{Role::other, "Build the tour."});
  } else if (now.depth == 0) {
    lines.push_back({Role::other, fmt::format("Call {}.", call(run.setup().start(), 1))});
  } else {
    trace_placement(run, lines);
  }
  return lines;
}

std::optional<Diagnosis> just_pruned(const Run& run) {
  const Progress& now = run.progress();
  if (!has_line(run, Role::prune) || now.finished() || now.taken_back || now.depth == 0 ||
      !run.search().untried(now.depth - 1).empty()) {
    return std::nullopt;
  }
  // On a large board, finding the squares to blame would take too long for one frame.
  if (!run.is_detailed()) return Diagnosis{"the rest of the board cannot be covered from here", {}};
  return diagnose(run.setup(), run.search().path());
}

}  // namespace knights
