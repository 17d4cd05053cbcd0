#include "record/board_area.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/input_error.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

struct Span {
  int first = max_side;
  int last = -1;

  int length() const { return last - first + 1; }
  void include(int index) { *this = {std::min(first, index), std::max(last, index)}; }
};

// A side of the board is nearly always written in the program, or typed into it.
std::set<int> numbers_mentioned(const Recording& recording) {
  std::set<int> numbers = numbers_in(recording.input);
  for (const SourceFile& file : recording.files) {
    for (const std::string_view line : lines_of(file.text))
      numbers.merge(numbers_in(squeezed(line)));
  }
  return numbers;
}

// A side of this length that holds `visited`, in an array of length `whole`.
Span side_of(int length, Span visited, int whole) {
  const int spare = whole - length;
  int first = spare == 2 || spare == 4 ? spare / 2 : 0;
  if (spare == 1) first = 1;
  first = std::clamp(first, visited.last - length + 1, visited.first);
  return {first, first + length - 1};
}

Span likeliest_side(Span visited, std::optional<int> whole, const std::set<int>& mentioned,
                    bool is_thorough, bool leaves_out_edge) {
  const int one_more = visited.length() + 1;
  if (leaves_out_edge && mentioned.contains(one_more) && one_more <= whole.value_or(one_more)) {
    return side_of(one_more, visited, one_more);
  }
  // A thorough search misses at most the two edges, so a larger number is something else.
  const int longest = is_thorough ? visited.length() + 2 : 12;
  if (!is_thorough && whole && *whole <= longest && *whole >= visited.length() &&
      mentioned.contains(*whole)) {
    return side_of(*whole, visited, *whole);
  }
  for (int length = is_thorough ? visited.length() : std::max(3, visited.length());
       length <= std::min(longest, whole.value_or(is_thorough ? visited.length() : longest));
       ++length) {
    if (mentioned.contains(length)) return side_of(length, visited, whole.value_or(length));
  }
  const bool fills_array =
      whole && *whole >= visited.length() && (!is_thorough || mentioned.empty());
  return fills_array ? side_of(*whole, visited, *whole) : visited;
}

// A search that strays off its board still stops at its true area. The board then lies where the
// knight kept to it for longest.
std::optional<BoardArea> board_of_area(int area, const FollowedSearch& search, Span rows, Span cols,
                                       const std::set<int>& mentioned) {
  std::optional<BoardArea> best;
  std::ptrdiff_t longest = 0;
  for (int height = std::max(3, rows.length() - 4); height <= rows.length(); ++height) {
    const Size size{height, area / height};
    if (size.area() != area || size.cols > cols.length() || size.cols < cols.length() - 4 ||
        !mentioned.contains(size.rows) || !mentioned.contains(size.cols))
      continue;
    for (int row = rows.first; row + size.rows <= rows.last + 1; ++row) {
      for (int col = cols.first; col + size.cols <= cols.last + 1; ++col) {
        const Square corner{row, col};
        const auto is_outside = [&](ScriptStep step) {
          return !step.is_back() && !size.contains(Square{} + (step.square - corner));
        };
        const std::ptrdiff_t kept =
            std::ranges::find_if(search.steps, is_outside) - search.steps.begin();
        if (kept > longest) std::tie(best, longest) = std::pair(BoardArea{corner, size}, kept);
      }
    }
  }
  return best;
}

// Where a search has been.
struct Reach {
  Span rows;
  Span cols;
  int last_depth = 0;
  int deepest_before = 0;
  std::set<Square> visited;
};

bool is_read_from_addresses(const FollowedSearch& search, const Recording& recording) {
  return recording.language == Language::c && search.reading.has_empty_squares();
}

Reach reach_of(const FollowedSearch& search, const Recording& recording) {
  const Size array = search.reading.extent.value_or(Size{max_side, max_side});
  const bool has_addresses = is_read_from_addresses(search, recording);
  Reach reach;
  for (int depth = 0; const ScriptStep step : search.steps) {
    depth += step.is_back() ? -1 : 1;
    const Square square = step.square;
    if (step.is_back() ||
        !array.contains(has_addresses ? Square{std::abs(square.row), std::abs(square.col)}
                                      : square))
      continue;
    reach.rows.include(square.row);
    reach.cols.include(square.col);
    reach.deepest_before = std::max(reach.deepest_before, std::exchange(reach.last_depth, depth));
    if (reach.visited.size() < 100'000) reach.visited.insert(square);
  }
  return reach;
}

// A wrong bounds test may keep it to a smaller board than the one that it was told to search. If
// its answers meant something else, such as a start and an end, they make no larger board.
bool falls_short_of(Size asked, Span rows, Span cols, std::optional<Size> extent) {
  const Size array = extent.value_or(asked);
  return rows.length() <= asked.rows && asked.rows <= array.rows && cols.length() <= asked.cols &&
         asked.cols <= array.cols && rows.length() * cols.length() < asked.area();
}

// Addresses do not say where a board begins, but the start that the program was given does.
std::optional<BoardArea> area_round_start(const Setup& asked, Square start, Span rows, Span cols) {
  const Square corner = Square{} + (start - asked.start());
  const auto holds = [&](Square square) {
    return asked.size.contains(Square{} + (square - corner));
  };
  if (!holds({rows.first, cols.first}) || !holds({rows.last, cols.last})) return std::nullopt;
  return BoardArea{corner, asked.size};
}

// The board that a base case waits to fill, if the search kept to one that is a little smaller.
// Moves are counted from 0 or 1, and before or after they are made, so the goal may be off by one.
std::optional<Size> board_to_fill(int goal, Size reached, const Reading& reading,
                                  const std::set<int>& mentioned) {
  const Size array =
      reading.extent.value_or(Size{max_side, reading.width > 0 ? reading.width : max_side});
  if (goal <= reached.area() + 1) return std::nullopt;
  for (int rows = reached.rows; rows <= std::min(array.rows, reached.rows + 2); ++rows) {
    for (int cols = reached.cols; cols <= std::min(array.cols, reached.cols + 2); ++cols) {
      if (std::abs(rows * cols - goal) <= 1 && mentioned.contains(rows) && mentioned.contains(cols))
        return Size{rows, cols};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Setup> homework_in(std::string_view input) {
  const std::vector<std::string_view> answers = list_items(input);
  if (answers.size() != 4) return std::nullopt;
  try {
    const Size size = parse_size(fmt::format("{}x{}", answers[0], answers[1]));
    return Setup{.size = size,
                 .opening = {parse_square(fmt::format("{},{}", answers[2], answers[3]), size)}};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

BoardArea board_area(const FollowedSearch& search, const Recording& recording,
                     AreaEvidence evidence) {
  const bool leaves_out_edge = evidence.leaves_out_edge;
  const std::optional<Size> extent = search.reading.extent;
  auto [rows, cols, last_depth, deepest_before, visited] = reach_of(search, recording);
  if (visited.empty()) return {{}, extent.value_or(Size{})};
  const int area = rows.length() * cols.length();
  std::set<int> mentioned = numbers_mentioned(recording);
  if (mentioned.contains(area) && area > 12) mentioned.insert({rows.length(), cols.length()});
  const bool has_succeeded =
      recording.ending == Recording::Ending::done && search.is_whole && last_depth > deepest_before;
  const bool fills_array = extent == Size{rows.length(), cols.length()};
  if (has_succeeded && last_depth < area - 1 && !fills_array && !evidence.claims_none) {
    if (const auto meant = board_of_area(last_depth, search, rows, cols, mentioned)) return *meant;
  }
  std::optional<Size> asked;
  const std::optional<Setup> homework = homework_in(recording.input);
  if (homework) {
    asked = homework->size;
  } else if (evidence.goal && evidence.claims_none && deepest_before < area) {
    asked =
        board_to_fill(*evidence.goal, {rows.length(), cols.length()}, search.reading, mentioned);
  }
  bool is_guessed = false;
  const bool has_toured = has_succeeded && last_depth == area;
  if (asked && !has_toured && falls_short_of(*asked, rows, cols, extent)) {
    if (homework && is_read_from_addresses(search, recording)) {
      const Square start = search.steps.front().square;
      if (const auto anchored = area_round_start(*homework, start, rows, cols)) return *anchored;
    }
    const Size whole = extent.value_or(*asked);
    rows = side_of(asked->rows, rows, whole.rows);
    cols = side_of(asked->cols, cols, whole.cols);
  } else if (last_depth != area || (leaves_out_edge && !has_succeeded)) {
    const bool is_thorough = 2 * std::ssize(visited) > area && visited.size() > 6;
    const Size whole = extent.value_or(Size{0, search.reading.width});
    const auto if_known = [](int length) {
      return length > 0 ? std::optional(length) : std::nullopt;
    };
    cols = likeliest_side(cols, if_known(whole.cols), mentioned, is_thorough, leaves_out_edge);
    rows = likeliest_side(rows, if_known(whole.rows), mentioned, is_thorough, leaves_out_edge);
    // One number may be both sides, and the other may be mentioned only by chance.
    const bool is_square = !extent || extent->rows == extent->cols;
    if (is_square && !is_thorough && rows.length() < cols.length())
      rows = side_of(cols.length(), rows, if_known(whole.rows).value_or(cols.length()));
    // Most programs that read no start begin in the first corner, so that guess is believed.
    is_guessed = !is_thorough && is_read_from_addresses(search, recording) &&
                 search.reading.width > 0 && search.reading.copiers.empty() &&
                 search.steps.front().square != Square{rows.first, cols.first};
  }
  return {{rows.first, cols.first},
          {std::min(rows.length(), max_side), std::min(cols.length(), max_side)},
          is_guessed};
}

}  // namespace knights
