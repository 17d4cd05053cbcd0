#include "record/landmarks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace knights {
namespace {

int count_of(std::string_view code, std::string_view letters) {
  return static_cast<int>(std::ranges::count_if(
      code, [&](char c) { return letters.find(c) != std::string_view::npos; }));
}

bool is_loop(std::string_view code) { return code.starts_with("for"); }

bool returns(std::string_view code) { return has_any(code, {"return"}); }

// A loop's own i++ says nothing of the move counter.
std::string_view without_loop_head(std::string_view code) {
  const std::size_t head_end = is_loop(code) ? code.find(')', code.find("++")) : 0;
  return code.substr(std::min(head_end, code.size()));
}

bool gives_up(std::string_view code) {
  return has_any(code, {"returnfalse", "return 0", "returnnone", "returnnull"});
}

// As in board[r][c] == 0, where = was meant.
bool only_compares(std::string_view code) {
  return has_any(code, {"]=="}) && count_of(code, "=") == 2 &&
         !has_any(code, {"if", "while", "for", "return", "assert", "("});
}

bool is_bounds_test(std::string_view code) {
  const bool joins = has_any(code, {"&&", "||", "and", "or"});
  const bool is_declaration = has_any(code, {"<<", ">>", "vector<", "list<", "pair<", "->bool"});
  const bool only_counts = has_any(code, {"for"}) && !has_any(code, {"if"});
  return !is_loop(code) && !is_declaration &&
         (count_of(code, "<>") >= 2 || (joins && !only_counts && has_any(code, {"inrange("}))) &&
         (joins || has_any(code, {"0<"}));
}

// Counted from 0, a board's test has >= 0 and < n. Counted from 1, it has > 0 and <= n.
bool narrows_board(std::string_view code) {
  const auto has_alone = [&](std::string_view part) {
    for (auto at = code.find(part); at != std::string_view::npos; at = code.find(part, at + 1)) {
      const std::string_view next = code.substr(at + part.size(), 1);
      if (next != "=" && (next.empty() || !is_digit(next[0]))) return true;
    }
    return false;
  };
  const auto has_one_of = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, has_alone);
  };
  if (!is_bounds_test(code)) return false;
  // Against a plain number or n + 1, either sign may be right.
  const std::set<int> numbers = numbers_in(code);
  const bool is_end_unclear = has_any(code, {"+1"}) || (!numbers.empty() && *numbers.rbegin() > 2);
  // A test may say what is outside, and then its signs are the other way round.
  const bool refuses = has_any(code, {"||", "<0", "<=0"}) && !has_any(code, {">=0", "0<=", ">0"});
  const bool skips_zero =
      refuses ? has_one_of({"<=0", "<1"}) : has_one_of({">0", "0<", ">=1", "1<="});
  const bool has_zero = refuses ? has_one_of({"<0"}) : has_one_of({">=0", "0<="});
  const auto times = [&](std::string_view part) {
    int count = 0;
    for (auto at = code.find(part); at != std::string_view::npos; at = code.find(part, at + 1))
      ++count;
    return count;
  };
  const int with_last =
      refuses ? times(">") - times(">=") : times("<=") - times("0<=") - times("1<=");
  const int without_last =
      refuses ? times(">=") : times("<") - times("<=") - times("0<") + times("0<=");
  const bool has_last = with_last > 0 && without_last == 0;
  const bool stops_short = has_one_of({"-1)", "-1&&", "-1and", "-1||", "-1or", "-1;", "-1:"}) &&
                           !has_any(code, {"=-1", ">-1"});
  return (skips_zero && (has_zero || !(has_last || is_end_unclear))) || (stops_short && !has_last);
}

bool is_base_case(std::string_view code) {
  if (!(has_any(code, {"if", "while"}) || code.starts_with("return")) || is_loop(code) ||
      is_bounds_test(code))
    return false;
  if (!has_any(code, {"==", ">", "<", "!="}) || has_any(code, {"__name__", "<<", ">>"}))
    return false;
  const std::set<int> numbers = numbers_in(code);
  return has_any(code, {"*", "size", "total", "area", "len(", "length", "cells", "squares", "max",
                        "goal", "last", "target"}) ||
         (!numbers.empty() && *numbers.rbegin() > 9);
}

}  // namespace

Landmarks::Landmarks(const Recording& recording, const FollowedSearch* search)
    : files_(recording.files) {
  for (const SourceFile& file : files_) {
    std::vector<std::string>& lines = code_.emplace_back();
    for (const std::string_view line : lines_of(file.text)) lines.push_back(squeezed(line));
  }
  if (search != nullptr) find_writes(recording, *search);
  loop = beside(call ? call : place, -15, is_loop);
  bounds_test = nearest(is_bounds_test);
  base_case = beside(loop, -15, is_base_case);
  if (!base_case) base_case = nearest(is_base_case);
}

void Landmarks::find_writes(const Recording& recording, const FollowedSearch& search) {
  std::set<SourceLine> recursive;
  for (const int index : search.placing_stacks) {
    const std::vector<SourceLine>& stack = recording.stacks.at(index);
    for (const SourceLine line : stack) {
      if (std::ranges::count(stack, line) > 1) recursive.insert(line);
    }
  }
  const auto innermost = [&](int index) -> Line {
    if (index < 0 || recording.stacks.at(index).empty()) return std::nullopt;
    return recording.stacks[index].front();
  };
  // A write may be made by a helper, and then the line that calls the helper says more.
  const auto in_search = [&](int index) -> Line {
    if (!innermost(index)) return std::nullopt;
    const std::vector<SourceLine>& stack = recording.stacks[index];
    const auto first =
        std::ranges::find_if(stack, [&](SourceLine line) { return recursive.contains(line); });
    return first == stack.begin() || first == stack.end() ? stack.front() : *(first - 1);
  };
  const int placing_stack = search.placing_stacks.empty() ? -1 : search.placing_stacks.back();
  marking_ = innermost(placing_stack);
  emptying_ = innermost(search.unplacing_stack);
  place = in_search(placing_stack);
  unplace = in_search(search.unplacing_stack);
  start_ = in_search(search.start_stack);
  // If the search itself marks the start, its first number comes from whoever calls it.
  is_start_placed_by_search_ = start_ && start_ == place;
  if (is_start_placed_by_search_) {
    const std::vector<SourceLine>& stack = recording.stacks.at(search.start_stack);
    if (const auto own = std::ranges::find(stack, *start_); own + 1 != stack.end())
      start_ = *(own + 1);
  }
  if (!recursive.empty()) call = *recursive.begin();
  has_one_call_ = recursive.size() == 1;
}

std::string_view Landmarks::code_at(Line line) const {
  return line ? std::string_view(code_.at(line->file).at(line->number - 1)) : "";
}

Landmarks::Line Landmarks::nearest(const Test& test) const {
  const SourceLine centre = call.value_or(place.value_or(SourceLine{}));
  const auto distance = [&](SourceLine line) {
    return std::pair(line.file != centre.file, std::abs(line.number - centre.number));
  };
  Line best;
  for (int file = 0; file < std::ssize(code_); ++file) {
    for (int number = 1; number <= std::ssize(code_[file]); ++number) {
      const SourceLine line{file, number};
      if (test(code_at(line)) && (!best || distance(line) < distance(*best))) best = line;
    }
  }
  return best;
}

Landmarks::Line Landmarks::beside(Line from, int reach, const Test& test) const {
  for (int away = 1; from && away <= std::abs(reach); ++away) {
    const SourceLine line{from->file, from->number + (reach < 0 ? -away : away)};
    if (line.number < 1 || line.number > std::ssize(code_.at(line.file))) break;
    if (test(code_at(line))) return line;
  }
  return std::nullopt;
}

// The loop is to blame if it does not go round eight times.
Landmarks::Line Landmarks::jump_table() const {
  if (has_any(code_at(loop), {"<7", "<=8", "<9", "<6", "(7)", "(9)", "(1,8)", "=1;", "-1;", "+=2",
                              ":-1]", "[1:]", ":7]"}))
    return loop;
  for (int file = 0; file < std::ssize(code_); ++file) {
    for (int number = 1; number <= std::ssize(code_[file]); ++number) {
      const std::string_view code = code_at(SourceLine{file, number});
      if (count_of(code, "12") >= 4 && count_of(code, ",") >= 3 && count_of(code, "-") > 0)
        return SourceLine{file, number};
    }
  }
  return loop;
}

Landmarks::Line Landmarks::line_at_fault(Bug bug) const {
  const auto first_of = [](std::initializer_list<Line> lines) {
    for (const Line line : lines) {
      if (line) return line;
    }
    return Line{};
  };
  const bool marks_in_loop =
      loop && place && place->file == loop->file && place->number > loop->number;
  switch (bug) {
    case Bug::no_undo:
      return first_of(
          {unplace, beside(call, 12, only_compares),
           call ? Line{} : nearest([](auto code) { return has_any(code, {"pop", "--;", "-=1"}); }),
           marks_in_loop ? call : beside(call, 12, gives_up), call, place});
    case Bug::first_move_only:
      return first_of(
          {code_at(call).starts_with("return") ? call : beside(call ? call : place, 6, gives_up),
           call, place});
    case Bug::result_ignored: return first_of({call, place});
    case Bug::one_short:
    case Bug::base_never_true: return first_of({base_case, place});
    case Bug::edge_bound: return first_of({nearest(narrows_board), bounds_test, call, place});
    case Bug::no_visited_test:
      // Where a helper tests only the bounds, the test for an empty square belongs beside its call.
      return first_of({loop && bounds_test && has_any(code_at(bounds_test), {"[", "("}) &&
                               bounds_test->file == loop->file
                           ? bounds_test
                           : beside(loop, 6, [](auto code) { return code.starts_with("if"); }),
                       bounds_test, call, place});
    case Bug::off_board: return first_of({bounds_test, call, place});
    case Bug::start_is_zero: return first_of({start_, place});
    case Bug::bad_jump: break;
  }
  const auto [table, file] = jumps_in(files_);
  const bool is_named =
      !table.fault.empty() && table.line > 0 && table.line <= std::ssize(code_.at(file));
  return first_of({is_named ? Line({file, table.line}) : jump_table(), place});
}

Landmarks::Line Landmarks::shared_rows() const {
  return nearest([&](std::string_view code) {
    const std::size_t equals = code.find("=[[");
    const std::size_t row_end = code.find("]*", equals);
    return row_end != std::string_view::npos &&
           code.find("]*", row_end + 1) != std::string_view::npos && !has_any(code, {"for"}) &&
           code_at(place).starts_with(std::string(code.substr(0, equals)) + "[");
  });
}

bool Landmarks::marks_start_in_loop() const {
  if (!is_start_placed_by_search_ || !has_one_call_ || !loop || !place || !call) return false;
  // The loop that was found may be one that prints, if the jumps are gone through in another way.
  const auto loops = [](std::string_view code) { return has_any(code, {"for", "while", "do{"}); };
  return *loop < *place && *place <= *call && !beside(place, call->number - place->number, loops);
}

Landmarks::Line Landmarks::counter_line() const {
  if (has_any(without_loop_head(code_at(call)), {"++"})) return call;
  // If the helper that marks a square steps the counter, the one that empties it must step it back.
  const auto steps_up = [](std::string_view code) {
    return has_any(without_loop_head(code), {"++", "+=1"});
  };
  const bool is_stepped_in_helper = steps_up(code_at(marking_)) || beside(marking_, -2, steps_up) ||
                                    beside(marking_, 2, steps_up);
  if (is_stepped_in_helper && emptying_) return emptying_;
  return unplace ? unplace : place;
}

Landmarks::Line Landmarks::call_with_old_count() const {
  const bool steps_after = has_any(without_loop_head(code_at(call)), {"++)", "++,"});
  return steps_after && !code_has({"--", "-=1"}) ? call : std::nullopt;
}

bool Landmarks::tests_bounds_on(Line line) const { return is_bounds_test(code_at(line)); }

bool Landmarks::leaves_out_edge() const { return nearest(narrows_board).has_value(); }

bool Landmarks::base_case_asks_more() const {
  if (!base_case) return false;
  const Line exit = returns(code_at(base_case)) ? base_case : beside(base_case, 3, returns);
  const Line end = exit ? exit : beside(base_case, 12, [](std::string_view code) {
    return has_any(code, {"return", "else", "exit("});
  });
  // A longer body may loop only to print the board, so there it takes a test.
  const auto decides = [&](std::string_view code) {
    return code.starts_with("if") || (exit && is_loop(code));
  };
  const bool holds_call = !exit && base_case < call && call < end;
  const bool tests_first =
      end && !holds_call && beside(base_case, end->number - base_case->number, decides);
  const std::string_view result =
      code_at(exit).substr(std::min(code_at(exit).size(), code_at(exit).rfind("return")));
  return has_any(code_at(base_case), {"&&", "and"}) || tests_first ||
         has_any(result, {"==", "&&", "any(", "abs(", "start", "clos", "reach", "adjacent"});
}

std::optional<int> Landmarks::goal() const {
  const std::string_view code = code_at(base_case);
  const std::set<int> numbers = numbers_in(code);
  if (numbers.empty() || has_any(code, {"*", "%"})) return std::nullopt;
  const int largest = *numbers.rbegin();
  return has_any(code, {"==" + std::to_string(largest)}) ? std::optional(largest) : std::nullopt;
}

bool Landmarks::drops_result() const {
  const std::string_view code = code_at(call);
  const auto succeeds = [](std::string_view line) {
    return returns(line) && !gives_up(line) && !line.ends_with("return") &&
           !has_any(line, {"return;"});
  };
  if (!call || adds_up_results() ||
      !(beside(
          call,
          base_case && base_case->number < call->number ? base_case->number - call->number : 15,
          succeeds)))
    return false;
  // The call may be the body of an `if` on the same line, which then ends with it.
  const bool is_in_condition =
      has_any(code, {"if", "while"}) && !code.ends_with(");") && !code.ends_with(");}");
  const bool is_assigned = code.substr(0, code.find('(')).find('=') != std::string_view::npos;
  // A result that is kept must be looked at in the next lines.
  const bool is_looked_at =
      is_assigned && beside(call, 3, [&](std::string_view line) {
        return has_any(line, {"if", "while"}) ||
               line.find(code.substr(0, code.find('='))) != std::string_view::npos;
      });
  return !is_in_condition && !is_looked_at && !has_any(code, {"return", "||", "&&"});
}

bool Landmarks::adds_up_results() const {
  const std::string_view code = code_at(call);
  if (has_any(code, {"+=", "sum("})) return true;
  if (code.find('=') >= code.find('(')) return false;
  // A declaration's type is a part of this, since no space is left before the name.
  const std::string_view variable = code.substr(0, code.find('='));
  const auto adds_variable = [&](std::string_view line) {
    line = line.substr(0, line.find(';'));
    const std::size_t name = line.find_last_of("+=") + 1;
    return has_any(line, {"+"}) && name < line.size() && variable.ends_with(line.substr(name));
  };
  return has_any(code, {fmt::format("={}+", variable)}) || beside(call, 3, adds_variable);
}

bool Landmarks::tests_result() const {
  const std::string_view code = code_at(call);
  return !drops_result() && !adds_up_results() &&
         (has_any(code, {"if", "return", "||", "&&"}) ||
          (has_any(code, {"="}) && beside(call, 3, returns)));
}

bool Landmarks::mentions(std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(
      files_, [&](const SourceFile& file) { return has_any(lower_case(file.text), words); });
}

bool Landmarks::code_has(std::initializer_list<std::string_view> parts) const {
  return nearest([&](std::string_view code) { return has_any(code, parts); }).has_value();
}

}  // namespace knights
