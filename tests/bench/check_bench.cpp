// What it costs to read our own output back, in each format. Sixteen times the squares should cost
// about sixteen times as much.
#include <fmt/format.h>

#include <sstream>

#include "bench/baseline.hpp"
#include "check/check.hpp"
#include "search/construct/construct.hpp"
#include "tour/board.hpp"

namespace knights {
namespace {

using Printer = void (*)(std::ostream&, Size, const Path&);

void grid(std::ostream& out, Size size, const Path& path) {
  print_grid(out, Board(size, path), Origin::bottom);
}

void moves(std::ostream& out, Size /*size*/, const Path& path) { print_moves(out, path); }

void json(std::ostream& out, Size size, const Path& path) {
  out << fmt::format(R"({{"rows":{},"cols":{},"status":"found","path":)", size.rows, size.cols);
  char before = '[';
  for (const Square square : path) {
    out << fmt::format("{}[{},{}]", before, square.row, square.col);
    before = ',';
  }
  out << "]}\n";
}

void check(benchmark::State& state, Printer print) {
  const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(0))};
  std::ostringstream out;
  print(out, size, construct_tour({.size = size}));
  const std::string text = std::move(out).str();
  report_cost(state, [&] {
    if (check_text(text).front().verdict != Verdict::tour) state.SkipWithError("misread");
  });
}

BENCHMARK_CAPTURE(check, grid, grid)->Arg(256)->Arg(1024);
BENCHMARK_CAPTURE(check, moves, moves)->Arg(256)->Arg(1024);
BENCHMARK_CAPTURE(check, json, json)->Arg(256)->Arg(1024);

}  // namespace
}  // namespace knights
