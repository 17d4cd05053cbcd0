#include "record/printout.hpp"

#include "record/source.hpp"

namespace knights {
namespace {

// A banner or an empty board may come first, and then only a word to say that a tour was found.
bool ends_in_success(std::string_view output) {
  const std::vector<std::string_view> lines = lines_of(trimmed(output));
  const std::string last = lines.empty() ? "" : lower_case(lines.back());
  return has_any(last, {"true", "found", "success", "solved", "yes", "done", "complete"}) &&
         !has_any(last, {"no", "n't", "false", "fail", "never", " 0"});
}

}  // namespace

Printout printout_of(std::string_view output, std::optional<Size> size,
                     const std::stop_token& stop) {
  Printout printout;
  const auto fits = [&](const Judgement& result) {
    return !size || result.size == size || result.size == Size{size->cols, size->rows};
  };
  // Without a board, a claim cannot be judged, and a list may be taken for one on a smaller board.
  for (const Expected& expected : {Expected{.size = size}, Expected{}}) {
    const std::vector<Judgement> results = check_text(output, expected, stop);
    for (const Judgement& result : results) {
      if (result.verdict == Verdict::tour && fits(result) && result.blocked.empty())
        printout.tour = result;
    }
    const Judgement& last = results.back();
    printout.claims_none = printout.claims_none || (last.is_claim && !ends_in_success(output));
    const bool is_bad = last.verdict == Verdict::invalid || last.verdict == Verdict::partial;
    if (!expected.size && is_bad && !last.is_claim && fits(last)) printout.bad_result = last;
  }
  printout.admits_giving_up = has_any(
      lower_case(output),
      {"gave up", "giving up", "give up", "too long", "too many", "limit", "timed out", "timeout"});
  return printout;
}

std::optional<Placements> placements_for(const Printout& printed, const Forecast& needed,
                                         Size size) {
  // A program may print its first row at the top or at the bottom.
  const auto flipped = [&](Square square) { return size.upside_down(square); };
  const bool is_same = printed.tour
                           ? printed.tour->path == needed.path ||
                                 std::ranges::equal(printed.tour->path, needed.path, {}, flipped)
                           : printed.claims_none && needed.path.empty();
  if (!is_same || needed.kind != Certainty::exact) return std::nullopt;
  return Placements{static_cast<std::uint64_t>(needed.placements)};
}

}  // namespace knights
