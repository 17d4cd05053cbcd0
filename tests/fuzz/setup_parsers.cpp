// Every parser of a setup either refuses the text in one line, or gives a legal value that reads
// back from its own printing.
#include <algorithm>
#include <cstdint>

#include "fuzz/require.hpp"
#include "text/number_text.hpp"
#include "tour/notation.hpp"
#include "tour/orders/order_notation.hpp"
#include "tour/verify.hpp"

namespace knights {
namespace {

// Only the first parse may throw: a refusal inside `check` is a crash.
template <class Parse, class Check>
void if_accepted(std::string_view text, Parse parse, Check check) {
  decltype(parse(text)) value{};
  try {
    value = parse(text);
  } catch (const InputError& refusal) {
    require_one_line(refusal.what());
    require(std::string_view(refusal.what()).size() < 300, "a refusal is short");
    return;
  }
  check(value);
}

void check_size(Size size) {
  require(std::min(size.rows, size.cols) >= 1 && std::max(size.rows, size.cols) <= max_side,
          "a size is in range");
  require(parse_size(to_text(size)) == size, "a size reads back");
}

void check_order(const OrderReading& reading) {
  const MoveOrder& order = reading.order;
  if (!reading.guess.empty()) require_one_line(reading.guess);
  require(std::ranges::is_permutation(order, default_order), "an order has each jump once");
  require(parse_order(to_text(order)) == order, "an order reads back");
}

void check_steps(Steps steps) {
  require(parse_steps(std::to_string(steps.value()), "steps") == steps, "steps read back");
  require(parse_steps(with_commas(steps), "steps") == steps, "steps read back with commas");
}

void check_squares(std::string_view text, Size size, Base base) {
  const auto read_square = [=](std::string_view square) {
    return parse_square(square, size, base);
  };
  if_accepted(text, read_square, [&](Square square) {
    require(size.contains(square), "a square is on the board");
    require(read_square(to_text(square, base)) == square, "a square reads back");
    require(read_square(square_name(square, size, naming_on(size, Naming::chess, base))) == square,
            "a square's name reads back");
  });
  const auto read_opening = [=](std::string_view path) { return parse_opening(path, size, base); };
  if_accepted(text, read_opening, [&](const Path& opening) {
    require(!opening.empty() && !first_fault(size, opening), "an opening is legal");
    require(read_opening(opening_to_text(opening, base)) == opening, "an opening reads back");
  });
}

void check_parsers(std::string_view text) {
  if_accepted(text, parse_size, check_size);
  for (const FirstAxis first : {FirstAxis::as_named, FirstAxis::columns}) {
    if_accepted(
        text, [first](std::string_view order) { return read_order(order, first); }, check_order);
  }
  if_accepted(
      text, [](std::string_view steps) { return parse_steps(steps, "steps"); }, check_steps);
  if_accepted(
      text, [](std::string_view number) { return parse_number(number, "number", -5, 4096); },
      [](int number) { require(number >= -5 && number <= 4096, "a number is in range"); });
  if_accepted(
      text, [](std::string_view name) { return ties_names.parse(name); },
      [](Ties ties) { require(ties_names.parse(ties_names.of(ties)) == ties, "ties read back"); });
  if_accepted(
      text, [](std::string_view name) { return origin_names.parse(name); },
      [](Origin origin) {
        require(origin_names.parse(origin_names.of(origin)) == origin, "an origin reads back");
      });
  for (const Size size : {Size{8, 8}, Size{max_side, 27}}) {
    for (const Base base : {Base::zero, Base::one}) check_squares(text, size, base);
  }
}

}  // namespace
}  // namespace knights

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  knights::check_parsers({reinterpret_cast<const char*>(data), size});
  return 0;
}
