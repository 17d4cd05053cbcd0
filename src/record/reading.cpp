#include "record/reading.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

#include "tour/rules.hpp"

namespace knights {
namespace {

using Form = Reading::Form;
using Writes = std::vector<Write>;

// The same write, with the square in its keys. `row` carries the first half of a pair.
std::optional<Write> in_form(Write write, const Reading& reading, std::int64_t& row) {
  const auto as_square = [&](std::int64_t first, std::int64_t second, std::int64_t position) {
    constexpr std::int64_t far = 1'000'000;
    write.kind = Write::Kind::add;
    write.keys = {std::clamp(first, -far, far), std::clamp(second, -far, far)};
    write.key_count = 2;
    write.value = position;
  };
  if (reading.form == Form::nodes) {
    write.keys = {write.address};
    write.key_count = write.address != 0 ? 1 : 0;
    write.target = 0;
  } else if (reading.form == Form::bits) {
    const auto flipped = static_cast<std::uint64_t>(write.old ^ write.value);
    if (!std::has_single_bit(flipped) || write.key_count == 0) return std::nullopt;
    std::int64_t& last = write.keys.at(write.key_count - 1);
    last = last * 8 + std::countr_zero(flipped);
    write.value = (write.value & flipped) != 0 ? 1 : 0;
    write.old = 1 - write.value;
  } else if (reading.form == Form::packed) {
    as_square(static_cast<std::int32_t>(write.value), write.value >> 32, 0);
  } else if (reading.form == Form::paired) {
    if (write.site == reading.row_site) {
      row = write.value;
      return std::nullopt;
    }
    as_square(row, write.value, write.keys[0]);
  }
  if (write.kind != Write::Kind::drop && write.key_count != reading.key_count) return std::nullopt;
  return write;
}

std::int64_t floor_of(std::int64_t number, std::int64_t divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}

std::int64_t index_on(const Reading& reading, const Write& write, int axis) {
  return floor_of(write.keys.at(axis) - reading.axes.at(axis).origin, reading.axes.at(axis).unit);
}

std::int64_t flat_index(const Reading& reading, const Write& write) {
  return index_on(reading, write, reading.key_count - 1);
}

Square square_of(const Reading& reading, const Write& write) {
  const auto narrow = [](std::int64_t index) {
    return static_cast<int>(std::clamp<std::int64_t>(index, -max_side, std::int64_t{2} * max_side));
  };
  if (reading.width == 0)
    return {narrow(index_on(reading, write, 0)), narrow(index_on(reading, write, 1))};
  const std::int64_t index = flat_index(reading, write);
  const std::int64_t row = floor_of(index, reading.width);
  return {narrow(row), narrow(index - row * reading.width)};
}

// Fills in a reading that has its form and its sites, or finds that they make no board.
class Fitter {
 public:
  Fitter(const Recording& recording, Reading reading)
      : recording_(recording),
        reading_(std::move(reading)),
        has_addresses_(recording.language == Language::c && reading_.has_empty_squares()) {}

  std::optional<Reading> fit() && {
    gather();
    if (writes_.size() < 2 || is_scratch() || is_pointer()) return std::nullopt;
    if (has_addresses_) measure_axes();
    const auto is_in_first_row = [&](const Write& write) {
      return write.keys[0] == writes_[0].keys[0];
    };
    const bool is_flat = reading_.key_count == 1 ||
                         (has_addresses_ && std::ranges::all_of(writes_, is_in_first_row));
    find_copiers();
    if (is_flat && !find_width()) return std::nullopt;
    if (reading_.has_empty_squares()) adopt_start();
    if (reading_.has_empty_squares() && !find_beginning()) return std::nullopt;
    return std::move(reading_);
  }

 private:
  void gather() {
    writes_.clear();
    numbers_.clear();
    std::size_t number = 0;
    std::int64_t row = 0;
    for (const Write& write : recording_.early_writes) {
      if (!std::ranges::binary_search(reading_.sites, write.site)) continue;
      const auto formed = in_form(write, reading_, row);
      if (formed && formed->kind != Write::Kind::drop && (!reading_.skips_first || number != 0)) {
        writes_.push_back(*formed);
        numbers_.push_back(number);
      }
      ++number;
    }
  }

  // A variable that holds the square to try next goes through the jumps too, but it stays in one
  // place.
  bool is_scratch() const {
    if (reading_.form != Form::paired && reading_.form != Form::packed) return false;
    std::set<std::pair<std::int64_t, std::int64_t>> places;
    for (const Write& write : writes_) places.emplace(write.address, write.value);
    return places.size() < 9;
  }

  // A word of flags begins empty. A pointer that moves on often changes in one bit too.
  bool is_pointer() const {
    const auto is_own = [&](const Write& write) {
      return std::ranges::binary_search(reading_.sites, write.site);
    };
    const Write& first = *std::ranges::find_if(recording_.early_writes, is_own);
    const bool is_large =
        std::popcount(static_cast<std::uint64_t>(first.value)) > 1 && (first.value >> 40) > 0;
    return recording_.language == Language::c && reading_.has_empty_squares() && is_large;
  }

  void measure_axes() {
    for (int axis = 0; axis < reading_.key_count; ++axis) {
      std::int64_t least = writes_[0].keys.at(axis);
      std::int64_t unit = 0;
      for (const Write& write : writes_) {
        least = std::min(least, write.keys.at(axis));
        unit = std::gcd(unit, write.keys.at(axis) - writes_[0].keys.at(axis));
      }
      // A few jumps may all be alike, and then they do not show how long a cell is. Most are ints.
      if (reading_.key_count == 1 && writes_.size() < 6) unit = std::gcd(unit, std::int64_t{4});
      unit = std::max<std::int64_t>(unit, 1);
      // Only a key from a known pointer is small, and it counts from the true beginning.
      const bool is_offset = least >= 0 && least < 64 * unit * (reading_.key_count == 1 ? 4 : 1);
      reading_.axes.at(axis) = {is_offset && reading_.key_count == 2 ? least % unit : least, unit};
    }
  }

  // No knight goes from one square to the next in the same row or column.
  bool follows(const Write& before, const Write& write) const {
    if (reading_.key_count == 1)
      return flat_index(reading_, write) - flat_index(reading_, before) == 1;
    const auto moved = [&](int axis) {
      return std::abs(index_on(reading_, write, axis) - index_on(reading_, before, axis));
    };
    return moved(0) + moved(1) == 1;
  }

  void find_copiers() {
    std::map<int, int> balance;
    std::map<int, const Write*> last;
    std::set<int> starters;
    for (const Write& write : writes_) {
      if (const Write* before = std::exchange(last[write.site], &write)) {
        // A loop over the starts goes through the board in order too, but with a search after each.
        if (&write - before > 8 && follows(*before, write)) starters.insert(write.site);
        balance[write.site] += follows(*before, write) && (before->value == write.value ||
                                                           before->depth == write.depth)
                                   ? 1
                                   : -1;
      }
    }
    for (const auto& [site, more_in_order] : balance) {
      if (more_in_order > 2 && !starters.contains(site)) reading_.copiers.insert(site);
    }
  }

  bool is_move(const Write& write) const { return !reading_.copiers.contains(write.site); }

  int count_jumps() const {
    int jumps = 0;
    std::optional<Square> before;
    for (std::size_t at = 0, counted = 0; at < writes_.size() && counted < 400; ++at) {
      if (!is_move(writes_[at])) continue;
      const Square square = square_of(reading_, writes_[at]);
      jumps += before && is_knight_jump(square - *before) ? 1 : 0;
      before = square;
      ++counted;
    }
    return jumps;
  }

  // Each step from one write to the next would be a knight's move at four widths.
  std::vector<int> likely_widths() const {
    std::map<int, int> votes;
    const Write* before = nullptr;
    for (const Write& write : writes_) {
      const Write* from = is_move(write) ? std::exchange(before, &write) : nullptr;
      if (from == nullptr) continue;
      const std::int64_t step = std::abs(flat_index(reading_, write) - flat_index(reading_, *from));
      if (step > std::int64_t{2} * max_side) continue;
      for (const std::int64_t doubled : {2 * step - 4, 2 * step + 4, step - 1, step + 1}) {
        if (doubled % 2 == 0 && doubled >= 6) ++votes[static_cast<int>(doubled / 2)];
      }
    }
    std::vector<int> widths;
    widths.reserve(votes.size());
    for (const auto& entry : votes) widths.push_back(entry.first);
    std::ranges::stable_sort(widths, std::greater{}, [&](int width) { return votes[width]; });
    widths.resize(std::min<std::size_t>(widths.size(), 4));
    return widths;
  }

  // Addresses do not tell where a row begins, so each column that was written may be the first. A
  // search that crashed at once has written too few columns, and then any may be.
  std::set<int> likely_shifts(bool is_short) const {
    constexpr std::size_t most = 40;
    const int width = reading_.width;
    std::set<int> shifts{0};
    if (!has_addresses_) return shifts;
    for (std::size_t at = 0; at < writes_.size() && shifts.size() < most; ++at)
      shifts.insert((width - square_of(reading_, writes_[at]).col) % width);
    for (int shift = 1; is_short && shift < width && shifts.size() < most; ++shift)
      shifts.insert(shift);
    return shifts;
  }

  bool find_width() {
    const bool is_short = has_addresses_ && writes_.size() < 30;
    Reading::Axis& axis = reading_.axes.at(reading_.key_count - 1);
    const Reading::Axis first = axis;
    std::tuple best{0, 0, first.origin};
    for (const int width : likely_widths()) {
      reading_.width = width;
      axis = first;
      for (const int shift : likely_shifts(is_short)) {
        axis.origin = first.origin - shift * first.unit;
        const int jumps = count_jumps() + (is_short && site_of_start() ? 1 : 0);
        if (jumps > std::get<0>(best)) best = {jumps, width, axis.origin};
      }
    }
    std::tie(std::ignore, reading_.width, axis.origin) = best;
    return reading_.width > 0;
  }

  // The start may be written once, by a site that shares no cell or no copy with the others.
  std::optional<int> site_of_start() const {
    const auto first =
        std::ranges::find_if(writes_, [&](const Write& write) { return is_move(write); });
    if (first == writes_.end()) return std::nullopt;
    const std::span before(recording_.early_writes.begin(),
                           std::ranges::find(recording_.early_writes, first->site, &Write::site));
    std::map<int, std::uint64_t> writes_before;
    for (const Write& raw : before) ++writes_before[raw.site];
    // In C, the site may go on to mark the starts of later searches in the same array.
    const auto& writes_of = has_addresses_ ? writes_before : recording_.writes_of_site;
    std::optional<int> found;
    std::int64_t row = 0;
    for (const Write& raw : before) {
      const auto write = in_form(raw, reading_, row);
      if (!write || (has_addresses_ && write->target != first->target) ||
          writes_of.at(raw.site) > 1 || write->old != first->old ||
          std::ranges::binary_search(reading_.sites, raw.site))
        continue;
      if (is_knight_jump(square_of(reading_, *write) - square_of(reading_, *first)) &&
          !may_be_other_variable(*write, *first))
        found = raw.site;
    }
    return found;
  }

  void adopt_start() {
    const std::optional<int> site = site_of_start();
    if (!site) return;
    reading_.sites.insert(std::ranges::lower_bound(reading_.sites, *site), *site);
    gather();
  }

  // In C, a variable that is declared beside the board has the address of a square in a row above
  // or below it. Such a write is believed only if its value is the one that a start would have.
  bool may_be_other_variable(const Write& write, const Write& first) const {
    if (!has_addresses_) return false;
    const auto row_of = [&](const Write& each) { return square_of(reading_, each).row; };
    const auto [top, bottom] = std::ranges::minmax(writes_, {}, row_of);
    if (row_of(top) <= row_of(write) && row_of(write) <= row_of(bottom)) return false;
    const bool has_flags = std::ranges::all_of(writes_, [&](const Write& each) {
      return each.value == first.value || each.value == first.old;
    });
    const bool comes_before = write.value < first.value && write.value + 1 == first.value;
    return write.value == write.old || !(has_flags ? write.value == first.value : comes_before);
  }

  // The first jump between two squares that held the same tells what an empty square holds.
  bool find_beginning() {
    std::vector<std::size_t> moves;
    for (std::size_t at = 0; at < writes_.size(); ++at) {
      if (is_move(writes_[at])) moves.push_back(at);
    }
    const auto changes = [&](std::size_t at) { return writes_[at].old != writes_[at].value; };
    const auto are_a_jump = [&](std::size_t from, std::size_t to) {
      return is_knight_jump(square_of(reading_, writes_[to]) - square_of(reading_, writes_[from]));
    };
    std::size_t second = 1;
    while (second < moves.size() && (!are_a_jump(moves[second - 1], moves[second]) ||
                                     !changes(moves[second]) || is_clearing(moves[second]))) {
      ++second;
    }
    if (second >= moves.size()) return false;
    reading_.empty = writes_[moves[second]].old;
    reading_.extent = reading_.extent_at(writes_[moves[second]]);
    std::size_t first = second - 1;
    const auto leads_to = [&](const Write& before, const Write& write) {
      return before.old == reading_.empty && before.shape == write.shape &&
             (before.value == write.value ||
              (before.value < write.value && before.value + 1 == write.value));
    };
    // Jumps that were no knight's may have come before.
    while (first > 0 && changes(moves[first - 1]) &&
           leads_to(writes_[moves[first - 1]], writes_[moves[first]]) &&
           !is_clearing(moves[first - 1])) {
      --first;
    }
    reading_.first = numbers_[moves[first]];
    for (const Write& write : std::span(writes_).first(moves[first])) {
      if (write.target != writes_[moves[first]].target ||
          write.shape != writes_[moves[first]].shape)
        continue;
      const Square square = square_of(reading_, write);
      reading_.marked_before.erase(square);
      if (write.value != reading_.empty) reading_.marked_before.insert(square);
    }
    return true;
  }

  // Whether one site wrote the same value at the same depth several times running, as for a border.
  bool is_clearing(std::size_t at) const {
    const Write& write = writes_[at];
    int alike = 0;
    for (std::size_t other = at - std::min<std::size_t>(at, 8); other < at; ++other) {
      const Write& before = writes_[other];
      alike +=
          before.site == write.site && before.value == write.value && before.depth == write.depth
              ? 1
              : 0;
    }
    return alike >= 2;
  }

  const Recording& recording_;
  Reading reading_;
  bool has_addresses_;
  Writes writes_;
  std::vector<std::size_t> numbers_;  // of each of those among all the writes of the sites
};

}  // namespace

std::optional<Size> Reading::extent_at(const Write& write) const {
  if (!has_empty_squares()) return std::nullopt;
  const auto [outer, inner] = write.shape;
  const Size size = width > 0 ? Size{outer / width, width} : Size{outer, inner};
  const bool fits =
      std::min(size.rows, size.cols) > 0 && std::max(size.rows, size.cols) <= max_side;
  return fits ? std::optional(size) : std::nullopt;
}

std::optional<SquareMark> MarkReader::read(const Write& write) {
  const bool is_before_search = seen_++ < reading_.first;
  const std::optional<Write> formed = in_form(write, reading_, row_);
  if (!formed || is_before_search || reading_.copiers.contains(write.site)) return std::nullopt;
  using enum SquareMark::Kind;
  if (formed->kind == Write::Kind::drop) return SquareMark{drop, {}, formed->value, write};
  const bool empties = reading_.has_empty_squares() && formed->value == reading_.empty;
  return SquareMark{empties ? empty : fill, square_of(reading_, *formed), formed->value, write};
}

std::optional<Reading> fitted(const Recording& recording, Reading reading) {
  return Fitter(recording, std::move(reading)).fit();
}

}  // namespace knights
