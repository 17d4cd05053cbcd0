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

  Size size() const { return {rows.length(), cols.length()}; }
  bool is_thorough() const { return 2 * std::ssize(visited) > size().area() && visited.size() > 6; }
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

BoardArea area_of(Span rows, Span cols) {
  return {{rows.first, cols.first},
          {std::min(rows.length(), max_side), std::min(cols.length(), max_side)}};
}

// The board that its input or its base case names, if the search kept to a part of that.
std::optional<BoardArea> area_asked_for(const FollowedSearch& search, const Recording& recording,
                                        const Reach& reach, AreaEvidence evidence,
                                        const std::set<int>& mentioned) {
  const std::optional<Setup> homework = homework_in(recording.input);
  std::optional<Size> asked;
  if (homework) {
    asked = homework->size;
  } else if (evidence.goal && evidence.claims_none && reach.deepest_before < reach.size().area()) {
    asked = board_to_fill(*evidence.goal, reach.size(), search.reading, mentioned);
  }
  const std::optional<Size> extent = search.reading.extent;
  if (!asked || !falls_short_of(*asked, reach.rows, reach.cols, extent)) return std::nullopt;
  if (homework && is_read_from_addresses(search, recording)) {
    const Square start = search.steps.front().square;
    if (const auto anchored = area_round_start(*homework, start, reach.rows, reach.cols))
      return anchored;
  }
  const Size whole = extent.value_or(*asked);
  return area_of(side_of(asked->rows, reach.rows, whole.rows),
                 side_of(asked->cols, reach.cols, whole.cols));
}

BoardArea likeliest_area(const Reading& reading, const Reach& reach, const std::set<int>& mentioned,
                         bool leaves_out_edge) {
  const bool is_thorough = reach.is_thorough();
  const Size whole = reading.extent.value_or(Size{0, reading.width});
  const auto if_known = [](int length) {
    return length > 0 ? std::optional(length) : std::nullopt;
  };
  const Span cols =
      likeliest_side(reach.cols, if_known(whole.cols), mentioned, is_thorough, leaves_out_edge);
  Span rows =
      likeliest_side(reach.rows, if_known(whole.rows), mentioned, is_thorough, leaves_out_edge);
  // One number may be both sides, and the other may be mentioned only by chance.
  const bool is_square = !reading.extent || whole.rows == whole.cols;
  if (is_square && !is_thorough && rows.length() < cols.length())
    rows = side_of(cols.length(), rows, if_known(whole.rows).value_or(cols.length()));
  return area_of(rows, cols);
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
  const std::optional<Size> extent = search.reading.extent;
  const Reach reach = reach_of(search, recording);
  const auto& [rows, cols, last_depth, deepest_before, visited] = reach;
  if (visited.empty()) return {{}, extent.value_or(Size{})};
  const int area = reach.size().area();
  std::set<int> mentioned = numbers_mentioned(recording);
  if (mentioned.contains(area) && area > 12) mentioned.insert({rows.length(), cols.length()});
  const bool has_succeeded =
      recording.ending == Recording::Ending::done && search.is_whole && last_depth > deepest_before;
  if (has_succeeded && last_depth < area - 1 && extent != reach.size() && !evidence.claims_none) {
    if (const auto meant = board_of_area(last_depth, search, rows, cols, mentioned)) return *meant;
  }
  const bool has_toured = has_succeeded && last_depth == area;
  if (const auto asked = area_asked_for(search, recording, reach, evidence, mentioned);
      asked && !has_toured)
    return *asked;
  if (last_depth == area && (!evidence.leaves_out_edge || has_succeeded))
    return area_of(rows, cols);
  BoardArea likeliest = likeliest_area(search.reading, reach, mentioned, evidence.leaves_out_edge);
  // Most programs that read no start begin in the first corner, so that guess is believed.
  likeliest.is_guessed = !reach.is_thorough() && is_read_from_addresses(search, recording) &&
                         search.reading.width > 0 && search.reading.copiers.empty() &&
                         search.steps.front().square != likeliest.corner;
  return likeliest;
}

}  // namespace knights
