// The pseudocode that the window shows beside the board.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

namespace knights {

// What a line does, so that the window can light the right line of any strategy's listing.
enum class Role : unsigned char {
  other,
  place,
  finish,  // is the board full?
  prune,   // is the branch hopeless?
  loop,    // which moves, in which order
  next,    // next = square + move
  test,    // on the board and empty?
  recurse,
  unplace,
  fail,
};

struct CodeLine {
  Role role;
  std::string_view text;  // at most 38 characters; "{area}" stands for the length of a tour
};

using Listing = std::vector<CodeLine>;

// The textbook recursion. Each change replaces the line that has its role, or if the change has no
// text, removes that line.
Listing recursion_with(std::initializer_list<CodeLine> changes);

}  // namespace knights
