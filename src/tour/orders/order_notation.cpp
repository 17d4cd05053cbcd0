#include "tour/orders/order_notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "text/input_error.hpp"
#include "text/number_text.hpp"
#include "tour/notation.hpp"
#include "tour/orders/source_numbers.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

// A table with a few jumps missing is still recognised, so that they can be named.
constexpr std::size_t fewest_in_table = 5;

// The first and the second number of each jump, as they stand in the text.
struct JumpTable {
  NumberList first;
  NumberList second;
};

JumpTable in_twos(const std::vector<int>& numbers) {
  JumpTable table;
  for (bool is_first = true; const int number : numbers) {
    (is_first ? table.first : table.second).numbers.push_back(number);
    is_first = !is_first;
  }
  return table;
}

std::vector<NumberList> long_lists(std::vector<NumberList> lists) {
  // The `n + 1` of each recursive call never varies.
  std::erase_if(lists, [](const NumberList& list) {
    return list.numbers.size() < fewest_in_table ||
           std::ranges::min(list.numbers) == std::ranges::max(list.numbers);
  });
  return lists;
}

JumpTable table_in(const SourceNumbers& source) {
  const std::vector<NumberList> named = long_lists(source.by_name);
  if (named.size() == 2) return {named[0], named[1]};
  if (named.size() == 1) return in_twos(named[0].numbers);

  std::vector<NumberList> lists = source.bracketed;
  std::erase_if(lists, [](const NumberList& list) {  // the lengths in `new int[8, 2]`
    return std::ranges::is_permutation(list.numbers, std::array{move_count, 2});
  });
  if (const std::vector<NumberList> two = long_lists(lists); two.size() == 2) {
    return {two[0], two[1]};
  }
  const bool has_one_each = lists.size() >= fewest_in_table;
  std::vector<int> numbers;
  for (NumberList& list : lists) {
    if (has_one_each && list.numbers.size() == 3) list.numbers.pop_back();  // a further argument
    numbers.insert(numbers.end(), list.numbers.begin(), list.numbers.end());
  }
  return in_twos(numbers);
}

enum class Axis : unsigned char { unknown, rows, columns };

// "rowMove" and "ROW_MOVE" both give "row" and "move".
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words(1);
  bool follows_small = false;
  for (const char c : name) {
    const bool is_small = c >= 'a' && c <= 'z';
    if (!is_small && (follows_small || c == lower(c))) words.emplace_back();
    if (is_small || c != lower(c)) words.back() += lower(c);
    follows_small = is_small;
  }
  return words;
}

// Programs use x and y either way round, so those names say nothing.
Axis axis_named(std::string_view name) {
  for (const std::string& whole : words_of(name)) {
    std::string_view word = whole;
    if (word.starts_with('d')) word.remove_prefix(1);  // for "delta"
    const auto begins = [&](std::string_view stem) { return word.starts_with(stem); };
    if (word == "r" || word == "i" || begins("row") || begins("ver") || begins("rank")) {
      return Axis::rows;
    }
    if (word == "c" || word == "j" || word == "hor" || begins("col") || begins("horiz") ||
        begins("file")) {
      return Axis::columns;
    }
  }
  return Axis::unknown;
}

Axis first_axis_of(const JumpTable& table) {
  const Axis first = axis_named(table.first.name);
  const Axis second = axis_named(table.second.name);
  if (first == second) return Axis::unknown;
  return first == Axis::rows || second == Axis::columns ? Axis::rows : Axis::columns;
}

std::string guess_words(const JumpTable& table) {
  if (table.first.name == table.second.name || table.first.name.empty()) {
    return "The first number of each jump is read as rows, and the second as columns.";
  }
  return fmt::format("{} is read as rows, and {} as columns.", in_quotes(table.first.name),
                     in_quotes(table.second.name));
}

std::vector<Jump> jumps_in(const JumpTable& table) {
  std::vector<Jump> jumps;
  for (std::size_t move = 0; move < table.first.numbers.size(); ++move) {
    const Jump jump{table.first.numbers[move], table.second.numbers[move]};
    if (jump != Jump{}) jumps.push_back(jump);  // 0,0 pads an array that counts from 1
  }
  // Code that tests a square and then goes there names each jump more than once.
  if (jumps.size() >= 2 * fewest_in_table) {
    jumps.erase(std::ranges::unique(jumps).begin(), jumps.end());
  }
  return jumps;
}

std::string jump_text(Jump jump) { return fmt::format("{},{}", jump.rows, jump.cols); }

std::optional<std::string> fault_in(const std::vector<Jump>& jumps) {
  if (jumps.size() < fewest_in_table) return "has " + counted(jumps.size(), "jump");
  std::vector<std::string> faults;
  for (auto jump = jumps.begin(); jump != jumps.end() && faults.empty(); ++jump) {
    if (!is_knight_jump(*jump)) {
      faults.push_back(fmt::format("has {}, which is not a knight's jump", jump_text(*jump)));
    } else if (std::find(jumps.begin(), jump, *jump) != jump) {
      faults.push_back(fmt::format("has {} twice", jump_text(*jump)));
    }
  }
  std::vector<std::string> missing;
  for (const Jump jump : default_order) {
    if (std::ranges::count(jumps, jump) == 0) missing.push_back(jump_text(jump));
  }
  if (!missing.empty()) faults.push_back(fmt::format("lacks {}", fmt::join(missing, " ")));
  if (faults.empty()) return std::nullopt;
  return fmt::format("{} (in a program, that may be the bug)", fmt::join(faults, ", and "));
}

}  // namespace

OrderReading read_order(std::string_view text, FirstAxis first) {
  const auto refuse = [&](const std::string& cause) {
    return InputError(fmt::format("move order {} {}; give each of the eight jumps once, as in {}",
                                  in_quotes(text), cause, to_text(default_order)));
  };
  const SourceNumbers source = numbers_in_source(text);
  const JumpTable table = table_in(source);
  if (table.first.numbers.size() != table.second.numbers.size()) {
    throw refuse(fmt::format("has {} for one direction and {} for the other",
                             counted(table.first.numbers.size(), "number"),
                             table.second.numbers.size()));
  }
  // A fault is named as it stands in the text, where the user will look for it.
  const std::vector<Jump> jumps = jumps_in(table);
  if (const auto fault = fault_in(jumps)) throw refuse(*fault);

  OrderReading reading;
  std::ranges::copy(jumps, reading.order.begin());
  const Axis axis = first == FirstAxis::columns ? Axis::columns : first_axis_of(table);
  if (axis == Axis::columns) reading.order = transposed(reading.order);
  if (axis == Axis::unknown && source.is_code) reading.guess = guess_words(table);
  return reading;
}

MoveOrder transposed(MoveOrder order) {
  for (Jump& jump : order) std::swap(jump.rows, jump.cols);
  return order;
}

}  // namespace knights
