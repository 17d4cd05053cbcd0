#include "check/question.hpp"

#include <algorithm>

namespace knights::reading {
namespace {

// How a program writes squares and boards.
struct Habit {
  Base base = Base::zero;
  bool swaps_squares = false;
  bool swaps_sides = false;
};

struct Meaning {
  Question question;
  Habit habit;
};

std::optional<Square> meaning_of(const Mention& mention, Habit habit) {
  const std::optional<Square> written = mention.written();
  if (!written) return std::nullopt;
  const bool has_zero = written->row == 0 || written->col == 0;
  const Square square = has_zero ? *written : as_meant(*written, mention.base.value_or(habit.base));
  const bool swaps = habit.swaps_squares && mention.axes != Axes::rows_and_columns;
  return swaps ? Square{square.col, square.row} : square;
}

Path meaning_of(const std::vector<Mention>& mentions, Habit habit) {
  Path squares;
  squares.reserve(mentions.size());
  for (const Mention& one : mentions) squares.push_back(meaning_of(one, habit).value_or(Square{}));
  return squares;
}

Question meaning_of(const Stated& stated, Habit habit) {
  Question question{.size = stated.size(),
                    .start = meaning_of(stated.start, habit),
                    .end = meaning_of(stated.end, habit),
                    .closed = stated.closed,
                    .is_whole = stated.is_whole};
  if (question.size && habit.swaps_sides) std::swap(question.size->rows, question.size->cols);
  if (stated.opening.size() > 1) question.opening = meaning_of(stated.opening, habit);
  if (stated.blocked) {
    Path& blocked = question.blocked.emplace(meaning_of(*stated.blocked, habit));
    std::ranges::sort(blocked);
    blocked.erase(std::ranges::unique(blocked).begin(), blocked.end());
  }
  return question;
}

template <class Test>
bool any_mention(const Stated& stated, Test test) {
  return test(stated.start) || test(stated.end) || std::ranges::any_of(stated.opening, test) ||
         (stated.blocked && std::ranges::any_of(*stated.blocked, test));
}

// A claim has no grid or list to bear a reading out, so it gets only those that its words invite.
std::vector<Meaning> meanings_of(const Stated& stated, Form form, const Expected& expected) {
  const bool has_squares =
      any_mention(stated, [](const Mention& one) { return one.row.has_value(); });
  const bool has_zero = any_mention(
      stated, [](const Mention& one) { return !one.base && (one.row == 0 || one.col == 0); });
  const Size size = expected.size.value_or(stated.size().value_or(Size{}));
  const bool is_oblong = size.rows != size.cols;
  const bool may_swap_squares =
      form == Form::grid || (form == Form::list && is_oblong) ||
      any_mention(stated, [](const Mention& one) { return one.axes == Axes::x_and_y; });
  const bool may_swap_sides =
      is_oblong && form != Form::claim && stated.sides != Axes::rows_and_columns;

  std::vector<Meaning> meanings;
  const auto vary = [&](bool may, auto change) {
    for (std::size_t at = 0, count = may ? meanings.size() : 0; at < count; ++at) {
      Habit habit = meanings[at].habit;
      change(habit);
      meanings.push_back({meaning_of(stated, habit), habit});
    }
  };
  const Habit usual{.base = has_zero ? Base::zero : expected.base};
  meanings.push_back({meaning_of(stated, usual), usual});
  vary(has_squares && !has_zero, [](Habit& habit) { habit.base = Base::one; });
  vary(has_squares && may_swap_squares, [](Habit& habit) { habit.swaps_squares = true; });
  vary(may_swap_sides, [](Habit& habit) { habit.swaps_sides = true; });
  return meanings;
}

// Fills what `first` leaves open from `second`.
Question joined(Question first, const Question& second) {
  if (!first.size) first.size = second.size;
  if (!first.start) first.start = second.start;
  if (!first.blocked) first.blocked = second.blocked;
  if (first.is_whole) return first;
  if (!first.end) first.end = second.end;
  if (!first.closed.has_value()) first.closed = second.closed;
  if (first.opening.empty()) first.opening = second.opening;
  return first;
}

Stated binding_part(Stated stated) {
  if (!stated.start_binds) stated.start = {};
  if (!stated.board_binds) {
    stated.rows.reset();
    stated.blocked.reset();
  }
  return stated;
}

bool names_a_square(const Question& question) {
  return question.start || question.end || !question.opening.empty() ||
         (question.blocked && !question.blocked->empty());
}

}  // namespace

std::optional<Size> Stated::size() const {
  if (!rows || !cols || std::min(*rows, *cols) < 1 || std::max(*rows, *cols) > max_side) return {};
  return Size{*rows, *cols};
}

std::vector<Square> Question::blocked_on(Size board) const {
  std::vector<Square> on_board = blocked.value_or(Path{});
  std::erase_if(on_board, [&](Square square) { return !board.contains(square); });
  return on_board;
}

Question asked_by_flags(const Expected& expected, Form form) {
  Question question{.size = expected.size, .start = expected.start, .end = expected.end};
  if (expected.size || !expected.blocked.empty()) question.blocked = expected.blocked;
  if (expected.closed) question.closed = true;
  // A tour that obeys a rule of its own still answers the flags. A claim under one does not.
  question.is_whole = form == Form::claim && question != Question{};
  if (question.is_whole) question.closed = expected.closed;
  return question;
}

std::vector<Interpretation> interpretations(const Expected& expected, const Stated& before,
                                            const Stated& own, Form form, bool may_turn) {
  std::vector<Meaning> headings = meanings_of(before, form, expected);
  if (!before.board_binds || !before.start_binds) {
    const std::vector<Meaning> binding = meanings_of(binding_part(before), form, expected);
    headings.insert(headings.end(), binding.begin(), binding.end());
  }
  const Question flags = asked_by_flags(expected, form);
  const std::vector<Meaning> own_meanings = meanings_of(own, form, expected);
  std::vector<Interpretation> all;
  for (const auto& [heading, habit] : headings) {
    const Question asked = joined(flags, heading);
    for (const auto& [said, own_habit] : own_meanings) {
      Interpretation one{
          .asked = asked,
          .meant = joined(said, asked),
          .counts_from_one = std::max(habit.base, own_habit.base) > expected.base,
          .has_column_first = habit.swaps_squares || habit.swaps_sides || own_habit.swaps_squares};
      const auto is_same = [&](const Interpretation& other) {
        return other.asked == one.asked && other.meant == one.meant;
      };
      if (std::ranges::any_of(all, is_same)) continue;
      all.push_back(one);
      one.is_turned = true;
      if (may_turn && names_a_square(one.meant)) all.push_back(std::move(one));
    }
  }
  return all;
}

bool may_write(const Mention& mention, Square square) {
  return std::ranges::any_of(
      meanings_of({.start = mention}, Form::grid, {}),
      [&](const Meaning& meaning) { return meaning.question.start == square; });
}

bool may_mean(const Mention& mention, Square square, Size board) {
  return may_write(mention, square) || may_write(mention, board.upside_down(square));
}

}  // namespace knights::reading
