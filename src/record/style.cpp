#include "record/style.hpp"

#include <algorithm>
#include <utility>

#include "record/bounds.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

// The call before the first mark may have written an empty square's number, to a copy of the board
// whose squares cannot be told.
std::optional<Write> blank_start_in(const Reading& reading, const std::vector<Write>& sample) {
  if (!reading.has_empty_squares() || reading.first == 0 || reading.first >= sample.size())
    return std::nullopt;
  const Write& start = sample[reading.first - 1];
  const Write& next = sample[reading.first];
  const bool is_blank = start.site == next.site && start.depth + 1 == next.depth &&
                        start.value == reading.empty && start.old == reading.empty;
  return is_blank ? std::optional(start) : std::nullopt;
}

// The squares from which the first mark can be reached, among those that the search has spanned.
std::set<Square> possible_starts(const std::vector<SquareMark>& fills) {
  Bounds spanned;
  for (const SquareMark& mark : fills) spanned.include(mark.square);
  std::set<Square> starts;
  for (const Jump jump : default_order) {
    const Square square = fills.front().square + jump;
    if (spanned.contains(square)) starts.insert(square);
  }
  return starts;
}

// A start that is not among the marks is the one neighbour of the first that is never marked. If it
// `may_be_entered` again, it can only be guessed from the jumps that were tried from it.
std::optional<Square> unwritten_start(const std::vector<SquareMark>& fills, bool may_be_entered) {
  const std::set<Square> starts = possible_starts(fills);
  for (const Square start : starts) {
    if (std::ranges::count(fills, start, &SquareMark::square) == 0) return start;
  }
  for (const Square start : starts) {
    const auto cannot_follow = [&](const SquareMark& mark) {
      return mark.write.depth == fills.front().write.depth && !is_knight_jump(mark.square - start);
    };
    if (may_be_entered && std::ranges::none_of(fills, cannot_follow)) return start;
  }
  return std::nullopt;
}

// The start may have been in the list, or on the board, from the first.
bool numbers_lack_start(const Reading& reading, const SquareMark& first) {
  if (reading.form == Reading::Form::list || reading.form == Reading::Form::paired)
    return first.number == 1;
  return reading.skips_first || (first.number == 2 && reading.empty == 0);
}

// A recorder reports the start of a list that was made with it as if the first jump's call added
// it.
bool came_with_start(const Reading& reading, const std::vector<SquareMark>& fills) {
  return !reading.has_empty_squares() &&
         (fills.size() < 2 || fills[0].write.depth == fills[1].write.depth);
}

// A loop over the jumps may mark the square that they leave from, once for each.
bool marks_own_square(const std::vector<SquareMark>& fills) {
  std::map<int, Square> last_at_depth;
  return std::ranges::any_of(fills, [&](const SquareMark& mark) {
    last_at_depth.erase(last_at_depth.upper_bound(mark.write.depth), last_at_depth.end());
    const auto [last, is_first] = last_at_depth.try_emplace(mark.write.depth, mark.square);
    return !is_first && std::exchange(last->second, mark.square) == mark.square;
  });
}

}  // namespace

// The sample ends where its busiest site does, or the others would seem to act alone.
std::vector<Write> sample_for(const Reading& reading, const Recording& recording) {
  std::vector<Write> writes;
  std::map<int, std::uint64_t> counts;
  for (const Write& write : recording.early_writes) {
    if (!std::ranges::binary_search(reading.sites, write.site)) continue;
    writes.push_back(write);
    if (++counts[write.site] == early_writes_per_site && !reading.copiers.contains(write.site))
      break;
  }
  return writes;
}

Style style_of(const Reading& reading, const std::vector<Write>& sample, FirstMark first_mark) {
  std::vector<SquareMark> fills;
  MarkReader reader(reading);
  for (const Write& write : sample) {
    const auto mark = reader.read(write);
    if (mark && (mark->kind == SquareMark::Kind::fill || fills.empty())) fills.push_back(*mark);
  }
  if (fills.empty()) return {};
  std::set<int> depths;
  std::size_t counted_on = 0;
  std::size_t moved = 0;
  for (std::size_t at = 1; at < fills.size(); ++at) {
    depths.insert(fills[at].write.depth);
    counted_on +=
        fills[at - 1].number < INT64_MAX && fills[at].number == fills[at - 1].number + 1 ? 1 : 0;
    moved += fills[at].write.target != fills[at - 1].write.target ? 1 : 0;
  }
  const std::optional<Write> blank_start = blank_start_in(reading, sample);
  const bool may_be_entered =
      blank_start || (first_mark == FirstMark::jump && !came_with_start(reading, fills) &&
                      !marks_own_square(fills));
  return {.recurses = depths.size() > 2,
          .is_numbered = 4 * counted_on >= fills.size(),
          .is_copied = 4 * moved >= fills.size() && moved > 2,
          .unwritten_start = may_be_entered || numbers_lack_start(reading, fills.front())
                                 ? unwritten_start(fills, may_be_entered)
                                 : std::nullopt,
          .blank_start = blank_start};
}

}  // namespace knights
