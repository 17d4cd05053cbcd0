#include "check/finding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "tour/notation.hpp"
#include "tour/verify.hpp"

namespace knights::reading {

std::optional<Size> Stated::size() const {
  if (!rows || !cols || std::min(*rows, *cols) < 1 || std::max(*rows, *cols) > max_side) return {};
  return Size{*rows, *cols};
}

std::optional<Square> Stated::start(Base base) const {
  if (!start_row || !start_col) return std::nullopt;
  const Square written{*start_row, *start_col};
  const bool has_zero = written.row == 0 || written.col == 0;
  return start_is_exact || has_zero ? written : as_meant(written, base);
}

void Stated::set_start(Square square, bool is_exact) {
  start_row = square.row;
  start_col = square.col;
  start_is_exact = is_exact;
}

std::vector<Square> Context::blocked_on(Size board) const {
  std::vector<Square> blocked = stated.blocked.empty() ? expected.blocked : stated.blocked;
  std::erase_if(blocked, [&](Square square) { return !board.contains(square); });
  return blocked;
}

Finding unreadable(std::string message) { return {.judgement = {.message = std::move(message)}}; }

Finding needs_flag(std::string message) {
  return {.judgement = {.message = std::move(message)}, .suggests_flag = true};
}

Judgement judge_legal(Size size, Path path, Base base, std::size_t blocked) {
  Judgement judgement{.verdict = Verdict::partial, .size = size};
  if (path.empty()) {
    judgement.message = fmt::format("No square of {} is visited yet.", to_text(size));
    return judgement;
  }
  judgement.start = path.front();
  const std::size_t length = size.area() - blocked;
  const std::string route =
      fmt::format("{}{}, from {} to {}", to_text(size),
                  blocked > 0 ? " with " + counted(blocked, "blocked square") : "",
                  to_text(path.front(), base), to_text(path.back(), base));
  if (path.size() == length) {
    judgement.verdict = Verdict::tour;
    judgement.closed = is_closed(path);
    judgement.message =
        fmt::format("A valid {} tour of {}.", judgement.closed ? "closed" : "open", route);
  } else {
    judgement.message = fmt::format("Legal so far: {} of the {} squares of {}.",
                                    with_commas(path.size()), with_commas(length), route);
  }
  judgement.path = std::move(path);
  return judgement;
}

Judgement judge_faulty(Size size, Path path, std::vector<Square> faulty, std::string message) {
  std::erase_if(faulty, [size](Square square) { return !size.contains(square); });
  return {.verdict = Verdict::invalid,
          .size = size,
          .start = path.empty() ? std::nullopt : std::optional(path.front()),
          .path = std::move(path),
          .faulty = std::move(faulty),
          .message = std::move(message)};
}

Judgement with_blocked(Judgement judgement, std::vector<Square> blocked, Base base) {
  if (blocked.empty() || !judgement.size) return judgement;
  refuse_past(max_blocked, blocked.size(), "blocked squares on one board");
  const Size size = *judgement.size;
  Path& path = judgement.path;
  const auto hit = std::ranges::find_if(
      path, [&](Square square) { return std::ranges::binary_search(blocked, square); });
  if (hit != path.end()) {
    judgement =
        judge_faulty(size, {path.begin(), hit}, {*hit},
                     fmt::format("The path lands on {}, which is blocked.", to_text(*hit, base)));
  } else if (judgement.verdict == Verdict::partial) {
    judgement = judge_legal(size, std::move(path), base, blocked.size());
  }
  judgement.blocked = std::move(blocked);
  return judgement;
}

void hold_to(const Expected& expected, Judgement& judgement) {
  if (judgement.verdict == Verdict::invalid || !judgement.size) return;
  const auto name = [&](Square square) { return to_text(square, expected.base); };
  std::string objection;
  if (expected.size && *expected.size != *judgement.size) {
    objection = fmt::format("The board is {}, not {} as asked.", to_text(*judgement.size),
                            to_text(*expected.size));
  } else if (!expected.blocked.empty() && expected.blocked != judgement.blocked) {
    std::ranges::set_symmetric_difference(expected.blocked, judgement.blocked,
                                          std::back_inserter(judgement.faulty));
    objection = fmt::format("The blocked squares are not as asked: they differ at {}.",
                            name(judgement.faulty.front()));
    std::erase_if(judgement.faulty,
                  [&](Square square) { return !judgement.size->contains(square); });
  } else if (expected.start && judgement.start && *expected.start != *judgement.start) {
    objection = fmt::format("The start is {}, not {} as asked.", name(*judgement.start),
                            name(*expected.start));
    judgement.faulty = {*judgement.start};
  } else if (expected.end && judgement.verdict == Verdict::tour &&
             *expected.end != judgement.path.back()) {
    objection = fmt::format("The end is {}, not {} as asked.", name(judgement.path.back()),
                            name(*expected.end));
    judgement.faulty = {judgement.path.back()};
  } else if (expected.closed && judgement.verdict == Verdict::tour && !judgement.closed) {
    objection = "The tour is not closed as asked: its end is not a knight's move from its start.";
    judgement.faulty = {judgement.path.back()};
  } else {
    return;
  }
  judgement.verdict = Verdict::invalid;
  judgement.message = objection + " Otherwise: " + judgement.message;
}

}  // namespace knights::reading
