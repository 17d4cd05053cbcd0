// Reads a move order as it is typed, or as it is pasted from a program's source.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <vector>

#include "tour/input_error.hpp"
#include "tour/notation.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

// The numbers that stand between one bracket and the next.
using Group = std::vector<int>;

bool is_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// Drops comments, and turns the minus signs and dashes of slides into hyphens.
std::string plain_code(std::string_view text) {
  std::string code;
  const auto skip_past = [&](std::string_view end) {
    const auto at = text.find(end);
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + end.size());
    code += ' ';
  };
  while (!text.empty()) {
    if (text.starts_with("//") || text.starts_with('#')) {
      skip_past("\n");
    } else if (text.starts_with("/*")) {
      skip_past("*/");
    } else if (text.starts_with("−") || text.starts_with("–")) {
      code += '-';
      text.remove_prefix(std::string_view("−").size());
    } else {
      code += text.front();
      text.remove_prefix(1);
    }
  }
  return code;
}

std::vector<Group> groups_in(const std::string& code) {
  std::vector<Group> groups(1);
  for (std::size_t at = 0; at < code.size();) {
    const std::size_t first = at++;
    if (std::string_view("()[]{}<>").find(code[first]) != std::string_view::npos) {
      groups.emplace_back();
    } else if (is_digit(code[first])) {
      int value = code[first] - '0';
      for (; at < code.size() && is_digit(code[at]); ++at) {
        value = std::min(value * 10 + (code[at] - '0'), 9999);
      }
      groups.back().push_back(first > 0 && code[first - 1] == '-' ? -value : value);
    } else if (is_word(code[first])) {
      while (at < code.size() && is_word(code[at])) ++at;  // the 2 of "dx2" is no number
    }
  }
  // A number alone in its brackets is an array's length: int dx[8], int moves[8][2].
  std::erase_if(groups, [](const Group& group) { return group.size() < 2; });
  return groups;
}

}  // namespace

MoveOrder parse_order(std::string_view text) {
  const auto refuse = [&](const std::string& cause) {
    return InputError(fmt::format("move order {} {}; give each of the eight jumps once, as in {}",
                                  in_quotes(text), cause, to_text(default_order)));
  };
  const std::vector<Group> groups = groups_in(plain_code(text));
  Group numbers;
  for (const Group& group : groups) numbers.insert(numbers.end(), group.begin(), group.end());
  MoveOrder order;
  if (numbers.size() != 2 * order.size()) {
    throw refuse(fmt::format("has {} numbers in pairs or lists, not 16", numbers.size()));
  }

  const bool two_lists = groups.size() == 2 && groups[0].size() == order.size();
  for (std::size_t move = 0; move < order.size(); ++move) {
    const Jump jump = two_lists ? Jump{numbers[move], numbers[order.size() + move]}
                                : Jump{numbers[2 * move], numbers[2 * move + 1]};
    if (!is_knight_jump(jump)) {
      throw refuse(fmt::format("has {},{}, which is not a knight's jump", jump.rows, jump.cols));
    }
    if (std::ranges::count(order, jump) > 0) {
      throw refuse(fmt::format("has {},{} twice", jump.rows, jump.cols));
    }
    order[move] = jump;
  }
  return order;
}

}  // namespace knights
