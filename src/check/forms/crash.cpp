// The lines by which runtimes and shells report that a program has died.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "check/forms/forms.hpp"
#include "text/input_error.hpp"

namespace knights::reading {
namespace {

using enum Token::Kind;
using Tokens = std::span<const Token>;

// The words of a clause that reports a crash. A program may well warn of a stack overflow in the
// middle of a sentence. A prompt that ends in a colon may come first, on the same line.
bool opens_report(Tokens clause) {
  const auto is = [&](std::string_view first, std::string_view second) {
    return clause.size() > 1 && clause[0].is_any_of({first}) && clause[1].is_any_of({second});
  };
  if (clause.size() == 1 && clause[0].is_any_of({"aborted", "killed"})) return true;
  if (is("exception", "in") || is("traceback", "most") || is("unhandled", "exception") ||
      is("terminate", "called") || is("stack", "overflow") || is("runtime", "error") ||
      is("fatal", "error") || is("bus", "error") || is("abort", "trap") || is("panic", ":")) {
    return true;
  }
  // "IndexError: ...", "java.lang.StackOverflowError"
  const std::size_t package = is("java", "lang") || is("java", "util") ? 2 : 0;
  if (clause.size() <= package) return false;
  const std::string_view type = clause[package].text;
  const auto names_a_kind_of = [&](std::string_view ending) {
    return type.ends_with(ending) && type != ending;
  };
  return (names_a_kind_of("Error") || names_a_kind_of("Exception")) &&
         (clause.size() == package + 1 || clause[package + 1].kind == colon);
}

// Shells and sanitizers put a process's number, or more, before these.
bool has_report_anywhere(std::string_view text) {
  const auto has = [&](std::string_view phrase) {
    return text.find(phrase) != std::string_view::npos;
  };
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{
          "Segmentation fault", "segmentation fault  ", "core dumped", "panicked at",
          "has overflowed its stack", "stack smashing", "Sanitizer:", "Exception in thread",
          "Traceback (most", "Assertion failed", "0xC0000005", "0xC00000FD", "SystemStackError",
          "this->size()' failed"},
      has);
}

constexpr std::size_t longest_quote = 160;

bool holds_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return text.find(phrase) != std::string_view::npos;
  });
}

// Only the start of a line is returned, since nothing later says what happened or where.
std::string_view cut_report_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line.substr(0, 4 * longest_quote);
}

Crash::Kind kind_of_crash(std::string_view line) {
  using Kind = Crash::Kind;
  std::string text(line);
  std::ranges::transform(text, text.begin(), [](char c) { return lower(c); });
  if (holds_any(text,
                {"stackoverflow", "stack overflow", "stack-overflow", "recursionerror",
                 "call stack size", "overflowed its stack", "systemstackerror", "0xc00000fd"})) {
    return Kind::stack_overflow;
  }
  // An empty array is no board. It is most often that of the command line.
  if (holds_any(text, {"for length 0", "empty list", "stringindex", "string index"}))
    return Kind::other;
  if (holds_any(text, {"outofbounds", "out of bounds", "outofrange", "out of range", "out_of_range",
                       "indexerror", "-buffer-", "this->size()"})) {
    // C++ and Rust print a negative index as a number just below 2 to the 64th.
    const bool is_negative = holds_any(text, {"index -", "exception: -", "[-", " 1844674407"});
    return is_negative ? Kind::negative_index : Kind::bad_index;
  }
  const bool is_memory =
      holds_any(text, {"segmentation fault", "segv", "bus error", "0xc0000005", "stack smashing"});
  return is_memory ? Kind::bad_memory : Kind::other;
}

// Reads `File "tour.py", line 9`, `(Tour.java:12)`, `tour.cpp:12:5` and `Tour.cs:line 12`.
bool read_place(std::string_view line, Crash& crash) {
  if (holds_any(line, {"java.base/", "at java.", "/usr/", "/lib/", "\\lib\\", "\\Lib\\", "node:"}))
    return false;
  for (const std::string_view ending :
       {".java", ".py", ".cpp", ".cc", ".c", ".hpp", ".h", ".cs", ".js", ".rs", ".kt", ".rb"}) {
    for (const std::string_view joint : {":", ":line ", "\", line "}) {
      const std::size_t at = line.find(std::string(ending).append(joint));
      if (at == std::string_view::npos) continue;
      const std::string_view digits = line.substr(at + ending.size() + joint.size());
      int number = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), number);
      if (number <= 0) continue;
      const std::size_t begin =
          line.find_last_of(joint.starts_with('"') ? "/\\\"" : "/\\( \t", at) + 1;
      crash.file = printable(line.substr(begin, at + ending.size() - begin));
      crash.line = number;
      return true;
    }
  }
  return false;
}

std::vector<Bug> suspects_for_crash(Crash::Kind kind, std::string_view line, bool may_be_deep) {
  switch (kind) {
    case Crash::Kind::negative_index: return {Bug::off_board};
    case Crash::Kind::bad_index:
      // The table of jumps is eight long too.
      if (holds_any(line, {"8 out of bounds for length 8"})) return {Bug::off_board, Bug::bad_jump};
      return {Bug::off_board};
    case Crash::Kind::bad_memory: return {Bug::off_board, Bug::no_visited_test};
    case Crash::Kind::stack_overflow:
      if (may_be_deep) break;
      return {Bug::no_visited_test, Bug::base_never_true};
    case Crash::Kind::none:
    case Crash::Kind::other: break;
  }
  return {};
}

}  // namespace

bool reports_crash(const Line& line) {
  if (line.tokens.empty() || is_square(line.tokens.back())) return false;
  const Tokens tokens = line.tokens;
  bool is_crash = has_report_anywhere(line.text.substr(0, 4 * longest_quote));
  for (std::size_t at = 0; at < tokens.size() && !is_crash; ++at) {
    is_crash = (at == 0 || tokens[at - 1].kind == colon) && opens_report(tokens.subspan(at));
  }
  return is_crash;
}

void learn_of_crash(std::string_view report, Crash& crash) {
  const std::string_view first = cut_report_line(report);
  crash.kind = std::max(crash.kind, kind_of_crash(first));
  if (crash.line == 0) read_place(first, crash);
  // Python names the innermost call last, and the others first.
  const bool is_python = holds_any(first, {"Traceback"});
  while (!report.empty() && (is_python || crash.line == 0))
    read_place(cut_report_line(report), crash);
}

Finding judge_crash(std::string_view line, const Crash& crash, const Context& context) {
  line = cut_report_line(line);
  const std::string place =
      crash.line > 0 ? fmt::format(" at line {} of {}", crash.line, crash.file) : "";
  Finding finding = unreadable(fmt::format("The program crashed{}: \"{}\".", place,
                                           printable(trimmed(line.substr(0, longest_quote)))));
  finding.form = Form::crash;
  finding.judgement.crash = crash;
  // Python allows 1,000 calls, so a correct program overflows on a board of about that many
  // squares.
  constexpr int deep_area = 900;
  const std::optional<Size> size = context.size();
  const bool is_deep = size && size->area() >= deep_area;
  if (crash.kind == Crash::Kind::stack_overflow && (is_deep || !size)) {
    finding.note(
        "On a board of 900 squares or more, a correct search may need a larger stack too.");
  }
  finding.judgement.likely_bugs = suspects_for_crash(crash.kind, line, is_deep);
  return finding;
}

}  // namespace knights::reading
