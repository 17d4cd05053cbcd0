// Finds the tours in another program's output and judges them. Where the text can be read in two
// ways, the message says which was taken or names the flag that settles it.
#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "search/bugs/bug.hpp"
#include "tour/notation.hpp"

namespace knights {

// The largest board needs about 350 million bytes in our longest format, one line per move.
inline constexpr std::size_t max_check_bytes = 400'000'000;
inline constexpr std::size_t max_check_results = 10'000;

enum class Verdict : unsigned char {
  tour,
  partial,     // legal, but some squares are not visited
  invalid,     // breaks a rule, is not what was asked for, or wrongly claims that there is no tour
  none,        // rightly claims that there is no tour
  unreadable,  // also a crash, which leaves nothing to judge
};
inline constexpr Names<Verdict, 5> verdict_names{
    "verdict", {"tour", "partial", "invalid", "none", "unreadable"}};

// Which of a text's results count.
enum class Grading : unsigned char {
  each,
  last,
  all_tours,  // together they must be every tour from their start, each once
};

// What was asked for. It also settles what the text leaves open.
struct Expected {
  std::optional<Size> size;
  std::optional<Square> start;
  bool closed = false;
  std::optional<Origin> origin;  // of a grid without row labels; else whichever fits the question
  std::vector<Square> blocked;   // sorted, and each once; with a size, empty means that none is
  std::optional<Square> end;
  Base base = Base::zero;  // of the text's coordinates, and of the messages
  Grading grading = Grading::each;
};

// What a runtime or a shell reported when a program died.
struct Crash {
  // Each says more than those before it.
  enum class Kind : unsigned char {
    none,  // the result is no crash
    other,
    bad_memory,  // such as a segmentation fault, which does not say why
    bad_index,   // too large, or of unknown sign
    negative_index,
    stack_overflow,
  };

  Kind kind = Kind::none;
  std::string file;  // without its folder; empty if the report names none
  int line = 0;      // in that file, from 1

  friend bool operator==(const Crash&, const Crash&) = default;
};

struct Judgement {
  Verdict verdict = Verdict::unreadable;
  std::optional<Size> size;     // present unless unreadable; `start`, `path` and `faulty` are on it
  std::optional<Square> start;  // the front of `path`, if that has one
  bool closed = false;          // a tour that returns to its start, or a claim about such tours
  Path path;                    // the legal part, up to the first fault
  std::vector<Square> faulty;   // to mark: where the bad jump lands, a number that stands twice
  std::string message;          // one line, the most important part first
  bool suggests_flag = false;   // the message names a flag of the check command
  std::vector<Square> blocked;  // as asked for, or as the text marks them; `path` avoids them
  std::optional<Square> end;    // the one that a claim is about
  std::vector<Bug> likely_bugs;  // those that fit the evidence, best first
  std::vector<int> numbers;      // of the board that shows those bugs, as in a Board; else empty
  int first_number = 1;          // 0 if the program's board counts its moves from 0
  bool is_claim = false;         // it says that there is no tour, in words or with an empty board
  bool needs_question = false;   // the board and start that were asked for would settle a doubt
  Crash crash;
  std::size_t line = 0;            // where it begins in the text
  bool is_of_other_board = false;  // than was asked for
  bool is_of_other_start = false;
  bool was_given_other_start = false;  // by its prompts, though the tour fits what was asked for

  bool is_right() const { return verdict == Verdict::tour || verdict == Verdict::none; }
};

// The message for a reader who has no flags to give.
std::string message_without_flags(const Judgement& judgement);

// What to look for in the program. It is empty if no bug is likely.
std::string advice_for(const Judgement& judgement);

// The text as check_text reads it: in ASCII, and without colours. Throws InputError.
std::string plain_text_of(std::string_view bytes, const std::stop_token& stop);

// A judgement per result in `bytes`, and at least one. Bad input is a verdict, not an exception;
// so is a request to stop.
std::vector<Judgement> check_text(std::string_view bytes, const Expected& expected = {},
                                  const std::stop_token& stop = {});

}  // namespace knights
