// Reads a move order as it is typed, or as it stands in a program's source.
// docs/commands.md lists the forms.
#pragma once

#include <string>
#include <string_view>

#include "tour/setup.hpp"

namespace knights {

// What the first number of a pair, or the first of two lists, gives.
enum class FirstAxis : unsigned char { as_named, columns };

struct OrderReading {
  MoveOrder order;
  // If the code does not say which numbers are rows: a sentence on how it was read.
  std::string guess;
};

// These throw InputError, which names a jump that is missing, repeated or impossible.
OrderReading read_order(std::string_view text, FirstAxis first = FirstAxis::as_named);
inline MoveOrder parse_order(std::string_view text, FirstAxis first = FirstAxis::as_named) {
  return read_order(text, first).order;
}

// The same order with rows and columns exchanged.
MoveOrder transposed(MoveOrder order);

}  // namespace knights
