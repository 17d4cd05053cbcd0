#include "search/strategies/pseudocode.hpp"

#include <algorithm>

namespace knights {

Listing recursion_with(std::initializer_list<CodeLine> changes) {
  Listing lines{
      {Role::other, "solve(square, n):"},
      {Role::place, "  place knight n on square"},
      {Role::finish, "  if n == {area}: return true"},
      {Role::prune, ""},
      {Role::loop, "  for each move in order:"},
      {Role::next, "    next = square + move"},
      {Role::test, "    if next is on the board and empty:"},
      {Role::recurse, "      if solve(next, n+1): return true"},
      {Role::unplace, "  take the knight back"},
      {Role::fail, "  return false"},
  };
  for (const CodeLine& change : changes) {
    *std::ranges::find(lines, change.role, &CodeLine::role) = change;
  }
  std::erase_if(lines, [](const CodeLine& line) { return line.text.empty(); });
  return lines;
}

}  // namespace knights
