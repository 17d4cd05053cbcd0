#include "search/pruning/diagnosis.hpp"

#include <fmt/format.h>

#include "search/pruning/pruning_board.hpp"
#include "text/number_text.hpp"
#include "tour/existence.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

template <class Test>
std::vector<Square> free_squares_where(const FreeSquares& board, Test test) {
  std::vector<Square> squares;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (board.is_free(cell) && test(cell)) squares.push_back(board.square_of(cell));
  }
  return squares;
}

Diagnosis explain_dead_ends(const FreeSquares& board, Size size, Naming naming, Square knight) {
  const auto beside_knight = [&](int cell) {
    return is_knight_jump(board.square_of(cell) - knight);
  };
  std::vector<Square> ends = free_squares_where(board, [&](int cell) {
    return board.exits(cell) == 0 || (board.exits(cell) == 1 && !beside_knight(cell));
  });
  for (const Square end : ends) {
    const int cell = board.cell_of(end);
    if (board.free_moves(cell) == 0 && !beside_knight(cell)) {
      return {fmt::format("{} has no way in", square_name(end, size, naming)), {end}};
    }
  }
  const std::string first = square_name(ends[0], size, naming);
  if (board.dead_ends_allowed() == 0)
    return {fmt::format("{} has a way in but no way out", first), {ends[0]}};
  if (ends.size() == 1) {
    return {fmt::format("{} has one way in, but the last square must be {}", first,
                        is_dark(ends[0]) ? "light" : "dark"),
            ends};
  }
  const std::string second = square_name(ends[1], size, naming);
  // Wide boards have long names such as (12,30), which would make the sentence too long.
  const bool two_short_names = ends.size() == 2 && first.size() + second.size() <= 6;
  return {two_short_names ? fmt::format("{} and {} each have one way in, and only one can be last",
                                        first, second)
                          : fmt::format("{} squares have one way in, and only one can be last",
                                        with_commas(ends.size())),
          ends};
}

// Names the smaller side, if the empty squares are in several pieces.
std::optional<Diagnosis> explain_split(const FreeSquares& board, Size size, Naming naming,
                                       int knight) {
  FreeSquares flooded = board;
  const int first = board.target(knight, MoveSet{board.free_moves(knight)}.pop());
  flooded.mark(first);
  const int reached = 1 + mark_reachable(flooded, first);
  if (reached == board.free_count()) return std::nullopt;
  const bool rest_is_smaller = 2 * reached > board.free_count();
  std::vector<Square> piece =
      free_squares_where(board, [&](int cell) { return flooded.is_free(cell) == rest_is_smaller; });
  const std::string subject = piece.size() == 1
                                  ? square_name(piece[0], size, naming) + " is"
                                  : fmt::format("{} squares are", with_commas(piece.size()));
  return Diagnosis{subject + " cut off from the other empty squares", std::move(piece)};
}

std::string colour_clause(const Setup& setup) {
  const Colours colours = colours_of(setup);
  if (colours_allow_tour(colours, setup.start(), setup.closed)) {
    return "the end is not of the colour that the last square must have";
  }
  if (setup.closed) return "a closed tour needs as many light squares as dark";
  const bool more_dark = colours.dark > colours.light;
  const std::string_view more = more_dark ? "dark" : "light";
  return fmt::format("{} squares outnumber {}{}", more, more_dark ? "light" : "dark",
                     std::abs(colours.dark - colours.light) > 1
                         ? " by more than one"
                         : fmt::format(", so a tour starts on {}", more));
}

std::string one_square_words(Flaw::Kind kind, const std::string& name) {
  switch (kind) {
    case Flaw::Kind::no_move: return fmt::format("the knight has no move from {}", name);
    case Flaw::Kind::no_way_home: return fmt::format("there is no way back to {}", name);
    case Flaw::Kind::end_too_soon: return fmt::format("the end, {}, is taken too soon", name);
    case Flaw::Kind::no_way_to_end: return fmt::format("there is no way to the end, {}", name);
    case Flaw::Kind::forced_starved:
      return fmt::format("forced moves leave {} too few ways in or out", name);
    case Flaw::Kind::forced_crowded:
      return fmt::format("too many neighbours cannot do without {}", name);
    default: return fmt::format("forced moves split the empty squares, cutting off {}", name);
  }
}

}  // namespace

std::optional<Diagnosis> diagnose(const Setup& setup, std::span<const Square> path, Naming naming) {
  if (path.empty()) return std::nullopt;
  PruningBoard board(setup.with_opening({path.begin(), path.end()}));
  for (const Square square : path) board.occupy(board.cell_of(square));
  const int knight = board.cell_of(path.back());
  const std::optional<Flaw> flaw = board.find_flaw(knight);
  if (!flaw) return std::nullopt;
  if (flaw->kind == Flaw::Kind::dead_ends) {
    return explain_dead_ends(board, setup.size, naming, path.back());
  }
  // A split makes the tests on links fail too, and is the easier reason to see.
  if (flaw->kind >= Flaw::Kind::split) {
    if (auto diagnosis = explain_split(board, setup.size, naming, knight)) return diagnosis;
  }
  const Square square = board.square_of(flaw->cell);
  if (flaw->kind == Flaw::Kind::colours) {
    return Diagnosis{colour_clause(setup.with_opening({path.front()})), {square}};
  }
  return Diagnosis{one_square_words(flaw->kind, square_name(square, setup.size, naming)), {square}};
}

std::vector<Square> find_stranded(const Setup& setup, std::span<const Square> path) {
  if (path.empty()) return {};
  FreeSquares board(setup);
  for (const Square square : path) board.mark(board.cell_of(square));
  mark_reachable(board, board.cell_of(path.back()));
  return free_squares_where(board, [](int) { return true; });
}

}  // namespace knights
