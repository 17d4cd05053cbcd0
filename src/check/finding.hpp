// The types and messages shared by the readers of grids, lists and claims of no tour.
#pragma once

#include <string>

#include "check/check.hpp"
#include "check/limits.hpp"
#include "tour/rules.hpp"

namespace knights::reading {

// What the text's prompts and headings have said so far. Expected is what the user demands.
struct Stated {
  std::optional<int> rows;
  std::optional<int> cols;
  std::optional<int> start_row;
  std::optional<int> start_col;
  bool start_is_exact = false;  // it cannot count from 1: it is a name, or from our own JSON
  std::vector<Square> blocked;  // these three are stated only in our own JSON
  std::optional<Square> end;
  Path opening;

  std::optional<Size> size() const;  // only if it is one that a board can have
  std::optional<Square> start(Base base) const;
  void set_start(Square square, bool is_exact);
  void forget_start() { start_row = start_col = std::nullopt; }
};

struct Context {
  const Expected& expected;
  StopCheck& check_stop;
  std::size_t& searched_claims;
  Stated stated;

  // What the user asked for, or failing that, what the text states.
  std::optional<Size> size() const { return expected.size ? expected.size : stated.size(); }
  std::optional<Square> start() const {
    return expected.start ? expected.start : stated.start(expected.base);
  }
  std::string name(Square square) const { return to_text(square, expected.base); }
  // Those of the blocked squares that lie on this board.
  std::vector<Square> blocked_on(Size board) const;
};

// How sure we are that some text was meant as a result. Output also holds timings, tables of
// onward moves and lists of jumps.
enum class Likeness : unsigned char {
  none,    // passed over in silence
  poor,    // passed over, and the user is told
  slight,  // such as a lone "1": a result only where nothing else is
  good,
};

enum class Form : unsigned char { grid, blank_grid, list, claim };

struct Finding {
  Likeness likeness = Likeness::good;
  std::size_t line = 0;
  Judgement judgement;
  std::string notes;  // on how the text was read; they follow the message
  bool suggests_flag = false;
  Form form = Form::grid;
  bool may_be_trace = false;  // a list that may be a search's running report, and not its result

  void note(std::string_view sentence) { notes.append(" ").append(sentence); }
  void suggest_flag(std::string_view sentence) {
    note(sentence);
    suggests_flag = true;
  }
  bool is_finished() const {
    return judgement.size && judgement.verdict != Verdict::partial && !may_be_trace;
  }
  bool is_legal() const {
    return judgement.verdict == Verdict::tour || judgement.verdict == Verdict::partial;
  }
};

Finding unreadable(std::string message);
// The same, for a message that names the flag which would make the text readable.
Finding needs_flag(std::string message);

// A tour or a partial one. `path` is legal on the board, which has that many blocked squares.
Judgement judge_legal(Size size, Path path, Base base, std::size_t blocked = 0);

// `path` is the legal part. Squares off the board are left out of `faulty`.
Judgement judge_faulty(Size size, Path path, std::vector<Square> faulty, std::string message);

// Judges a result of the whole board again, now that these squares are known to be blocked.
Judgement with_blocked(Judgement judgement, std::vector<Square> blocked, Base base);

// Makes a result invalid if it lacks the board, start, end or closed tour that was asked for.
void hold_to(const Expected& expected, Judgement& judgement);

}  // namespace knights::reading
