// A tour printed as a board of move numbers, once its labels and borders are gone.
#include <fmt/format.h>

#include <algorithm>

#include "check/forms/forms.hpp"
#include "check/grading/suspects.hpp"
#include "check/judge.hpp"
#include "check/lines/line.hpp"
#include "search/bugs/buggy_search.hpp"
#include "tour/notation.hpp"

namespace knights::reading {
namespace {

constexpr int nowhere = -1;

bool is_narrow(Size size) { return std::min(size.rows, size.cols) < 3; }

Origin opposite(Origin origin) { return origin == Origin::top ? Origin::bottom : Origin::top; }

// Turns a printed place into its square, or a square into its printed place.
Square flipped(Square square, Size size, Origin origin) {
  return origin == Origin::top ? square : size.upside_down(square);
}

// Programs print a blocked square as they like, so where one was asked for, all but a move is one.
std::vector<Square> mark_blocked(Grid& grid, Origin origin, const Question& question,
                                 StopCheck& check_stop) {
  std::vector<Square> blocked = question.blocked_on(grid.size);
  for (const Square square : blocked) {
    int& cell = grid.cells[grid.size.index_of(flipped(square, grid.size, origin))];
    if (cell <= 0 || cell > grid.size.area()) cell = blocked_cell;
  }
  for (int cell = 0; cell < grid.size.area(); ++cell) {
    check_stop();
    if (grid.cells[cell] != blocked_cell) continue;
    blocked.push_back(flipped(grid.size.square_at(cell), grid.size, origin));
  }
  std::ranges::sort(blocked);
  blocked.erase(std::ranges::unique(blocked).begin(), blocked.end());
  return blocked;
}

// A word stands for the move before the first number or after the last. Returns whether each does.
bool number_word_cells(Grid& grid) {
  std::vector<int>& cells = grid.cells;
  const auto words = std::ranges::count(cells, word_cell);
  if (words == 0 || words > 2) return words == 0;
  const auto square_of = [&](auto cell) {
    return grid.size.square_at(static_cast<int>(cell - cells.begin()));
  };
  const auto number_beside = [&](auto neighbour, int number) {
    for (auto cell = cells.begin(); cell != cells.end() && *neighbour > 0; ++cell) {
      if (*cell != word_cell || !is_knight_jump(square_of(cell) - square_of(neighbour))) continue;
      *cell = number;
      return;
    }
  };
  const auto least = std::ranges::min_element(
      cells, {}, [](int cell) { return cell > 0 ? cell : Lexer::largest_number; });
  const auto most = std::ranges::max_element(cells);
  if (*least == 2) number_beside(least, 1);
  if (*most < grid.size.area()) number_beside(most, *most + 1);
  if (*least == 1) number_beside(least, 0);
  return std::ranges::count(cells, word_cell) == 0;
}

// Where each number stands, and what is wrong with the numbers as a set.
class Census {
 public:
  Census(const Grid& grid, Origin origin, const Context& context)
      : base(context.expected.base),
        grid_(grid),
        origin_(origin),
        cell_of_(grid.cells.size() + 1, nowhere) {
    for (int cell = 0; cell < grid.size.area(); ++cell) {
      context.check_stop();
      const int number = grid.cells[cell];
      largest = std::max(largest, number);
      if (number < 0 && number != blocked_cell) ++empties;
      if (number == 0) ++zeros;
      if (number < 0 || number > grid.size.area()) continue;
      if (cell_of_[number] == nowhere) {
        cell_of_[number] = cell;
      } else if (number > 0) {
        least_repeated = std::min(least_repeated.value_or(number), number);
      }
    }
  }

  bool has(int number) const {
    return number < std::ssize(cell_of_) && cell_of_[number] != nowhere;
  }
  Square square_of(int number) const { return square_at(cell_of_[number]); }

  // Returns at most eight squares, so that a board full of zeros is not marked all over.
  std::vector<Square> squares_of(int number) const {
    std::vector<Square> squares;
    for (int cell = 0; cell < grid_.size.area() && squares.size() < 8; ++cell) {
      if (grid_.cells[cell] == number) squares.push_back(square_at(cell));
    }
    return squares;
  }

  std::optional<int> least_missing(int from) const {
    while (from < largest && has(from)) ++from;
    return from < largest ? std::optional(from) : std::nullopt;
  }

  // The board with `added` added to each move's number.
  Board as_array(int added) const {
    Board array(grid_.size);
    for (int cell = 0; cell < grid_.size.area(); ++cell) {
      const int number = grid_.cells[cell];
      if (number == blocked_cell) array.place(square_at(cell), Board::blocked);
      if (number >= 0) array.place(square_at(cell), number + added);
    }
    return array;
  }

  std::string name(Square square) const { return to_text(square, base); }

  Base base;
  int largest = -1;
  int empties = 0;
  int zeros = 0;
  std::optional<int> least_repeated;  // of the numbers above 0

 private:
  Square square_at(int cell) const {
    return flipped(grid_.size.square_at(cell), grid_.size, origin_);
  }

  const Grid& grid_;
  Origin origin_;
  std::vector<int> cell_of_;
};

// Decides whether the moves count from 0, or count from 1 with 0 for an empty square.
int first_number(const Census& census, int length, std::optional<Square> start, Finding& finding) {
  if (census.zeros == 0 || census.largest == length) return 1;
  if (census.empties > 0) return 0;
  // On a board that is nearly full, a second 0 is more likely a repeat than an empty square.
  if (census.zeros > 1) return census.largest == length - 1 && 4 * census.zeros <= length ? 0 : 1;
  if (!census.has(1) || start == census.square_of(0)) return 0;
  if (start == census.square_of(1)) return 1;
  // A full board counted from 0 has the same numbers as one counted from 1 that lacks a square.
  if (is_knight_jump(census.square_of(1) - census.square_of(0))) {
    finding.note("The 0 is read as the first move, because it is a knight's move from 1.");
    return 0;
  }
  finding.note("The 0 is read as an empty square, because it is not a knight's move from 1.");
  return 1;
}

std::string repeat_words(const Census& census, int number, const std::vector<Square>& squares) {
  return fmt::format("{} stands {}, at {} and {}", number,
                     squares.size() == 2 ? "twice" : "more than twice", census.name(squares[0]),
                     census.name(squares[1]));
}

Judgement judge_repeat(const Census& census, Size size, int number, Path path) {
  std::vector<Square> squares = census.squares_of(number);
  std::string message = repeat_words(census, number, squares);
  if (const auto missing = census.least_missing(number)) {
    message += fmt::format(", and {} is missing", *missing);
  }
  return judge_faulty(size, std::move(path), std::move(squares), message + ".");
}

Judgement judge_gap(const Census& census, Size size, int number, Path path) {
  int last = number;
  while (last < std::min(census.largest - 1, size.area()) && !census.has(last + 1)) ++last;
  std::string message = last == number ? fmt::format("{} is missing", number)
                                       : fmt::format("{} to {} are missing", number, last);
  if (!path.empty())
    message += fmt::format(" after {} at {}", number - 1, census.name(path.back()));
  std::vector<Square> squares;
  if (census.least_repeated) {
    squares = census.squares_of(*census.least_repeated);
    message += ", and " + repeat_words(census, *census.least_repeated, squares);
  } else {
    squares = census.squares_of(census.largest);
    message += fmt::format(", though the numbers go on to {} at {}", census.largest,
                           census.name(squares.front()));
  }
  return judge_faulty(size, std::move(path), std::move(squares), message + ".");
}

Judgement follow_numbers(const Census& census, Size size, int first, StopCheck& check_stop) {
  const std::optional<int> repeated = first == 0 && census.zeros > 1 ? 0 : census.least_repeated;
  Path path;
  path.reserve(std::clamp(census.largest + 1, 0, size.area()));
  for (int number = first; number <= census.largest; ++number) {
    check_stop();
    if (number == repeated) return judge_repeat(census, size, number, std::move(path));
    if (!census.has(number)) return judge_gap(census, size, number, std::move(path));
    const Square square = census.square_of(number);
    if (!path.empty() && !is_knight_jump(square - path.back())) {
      std::string message = fmt::format("{} at {} to {} at {} is not a knight's move.", number - 1,
                                        census.name(path.back()), number, census.name(square));
      return judge_faulty(size, std::move(path), {square}, std::move(message));
    }
    path.push_back(square);
  }
  return judge_legal(size, std::move(path), census.base);
}

void note_origin(const Grid& grid, Origin origin, std::optional<Square> asked,
                 const Context& context, Finding& finding) {
  const std::optional<Origin> insisted = context.expected.origin;
  const std::optional<Square> start = finding.judgement.start;
  const std::string_view side = origin_names.of(origin);
  if (grid.labelled_origin) {
    if (origin != insisted.value_or(Origin::bottom)) {
      finding.note(fmt::format("Row 0 is at the {}, as the row labels say.", side));
    }
  } else if (insisted && start && start != asked &&
             flipped(*start, grid.size, Origin::bottom) == asked) {
    finding.suggest_flag(fmt::format("Row 0 is read at the {}; with --origin {} the start is {}.",
                                     side, origin_names.of(opposite(origin)),
                                     context.name(*asked)));
  } else if (grid.size.rows > 1 && (!insisted || !start || start != asked)) {
    finding.note(fmt::format("Row 0 is read at the {}.", side));
  }
}

void name_suspects_in(Size size, const Census& census, const Question& question,
                      Judgement& judgement) {
  if (size.area() > max_buggy_area || question.size.value_or(size) != size) return;
  const std::optional<Square> start = question.start;
  if (judgement.verdict == Verdict::tour) {
    // Only the start can show that a tour from 0 is an accident.
    if (census.zeros != 1 || !census.has(1)) return;
    judgement.needs_question = !start;
    if (start && start != judgement.start) name_suspects(census.as_array(0), start, judgement);
    return;
  }
  const bool may_count_from_zero = census.zeros == 1;
  name_suspects(census.as_array(may_count_from_zero && census.empties > 0 ? 1 : 0), start,
                judgement);
  if (judgement.likely_bugs.empty() && may_count_from_zero)
    name_suspects(census.as_array(1), start, judgement);
}

Finding read_grid(Grid grid, Origin origin, const Question& question, const Context& context) {
  const bool narrow = is_narrow(grid.size);
  std::vector<Square> blocked = mark_blocked(grid, origin, question, context.check_stop);
  const int length = grid.size.area() - static_cast<int>(blocked.size());
  const Census census(grid, origin, context);
  Finding finding{.origin = origin};
  const int first = first_number(census, length, question.start, finding);
  finding.judgement = with_blocked(follow_numbers(census, grid.size, first, context.check_stop),
                                   std::move(blocked), census.base);
  note_origin(grid, origin, question.start, context, finding);
  finding.judgement.first_number = first;
  if (!narrow) name_suspects_in(grid.size, census, question, finding.judgement);

  // A bug may leave so many repeats that the board no longer looks like moves.
  if (!finding.judgement.likely_bugs.empty()) return finding;
  if (looks_like_moves(grid.cells, context.check_stop)) {
    if (narrow) finding.likeness = finding.is_legal() ? Likeness::slight : Likeness::none;
  } else if (narrow) {
    finding.likeness = Likeness::none;
  } else if (census.largest > 0) {
    finding.likeness = Likeness::poor;
  } else {
    finding.form = Form::blank_grid;
    finding.likeness = census.zeros == 0 || census.empties == 0 ? Likeness::slight : Likeness::none;
  }
  return finding;
}

}  // namespace

bool looks_like_moves(const std::vector<int>& cells, StopCheck& check_stop) {
  std::vector<bool> seen(cells.size() + 1);
  std::size_t filled = 0;
  std::size_t different = 0;
  for (const int number : cells) {
    check_stop();
    if (number <= 0) continue;
    ++filled;
    if (number < std::ssize(seen) && !seen[number]) {
      seen[number] = true;
      ++different;
    }
  }
  // A board that counts from 0 and has only its start placed holds one 0 and no other number.
  return filled == 0 ? std::ranges::count(cells, 0) == 1 && cells.size() > 1
                     : 3 * different >= 2 * filled;
}

Finding judge_grid(Grid grid, const Context& context) {
  if (!number_word_cells(grid)) {
    Finding finding = unreadable("A word stands in the grid, and it is not clear for which move.");
    if (is_narrow(grid.size) || !looks_like_moves(grid.cells, context.check_stop))
      finding.likeness = Likeness::none;
    return finding;
  }
  const std::optional<Origin> insisted =
      grid.labelled_origin ? grid.labelled_origin : context.expected.origin;
  const Origin origin = insisted.value_or(context.usual_origin);
  return best_reading(std::move(grid), context.ways_to_read(Form::grid, !insisted),
                      [&](Grid copy, const Interpretation& way) {
                        return read_grid(std::move(copy), way.is_turned ? opposite(origin) : origin,
                                         way.meant, context);
                      });
}

}  // namespace knights::reading
