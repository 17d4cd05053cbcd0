// What the board is being used for. The explorer is always in exactly one of these modes, and each
// has a file in this folder. A mode holds its own state, and answers three questions:
//   interpret   What does this action mean here? Most actions mean just what they say.
//   narrate     What does the sentence above the board say?
//   marks       What does the board point out?
#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "app/explain/marks.hpp"
#include "app/explain/narration.hpp"
#include "check/check.hpp"
#include "platform/job.hpp"

namespace knights {

class Explorer;

// A search is on the board, or the two searches of a race.
struct Searching {
  static Action interpret(const Explorer& explorer, const Action& action);
  static Narration narrate(const Explorer& explorer);
  static std::vector<Mark> marks(const Explorer& explorer, const Lane& lane);
};

// The user makes the moves. They are kept as the setup's opening.
struct PlayingByHand {
  bool shows_hint = false;
  std::optional<Square> refused;  // the last click, if it was on a square that cannot be next
  Path undone;                    // what Redo would play, last move first
  std::vector<Path> tried;        // for each move on the board: the moves from it that were undone
  Backtracks backtracks;
  int deepest = 0;

  Action interpret(const Explorer& explorer, const Action& action) const;
  Narration narrate(const Explorer& explorer) const;
  std::vector<Mark> marks(const Explorer& explorer, const Lane& lane) const;

  // The state once the moves on the board have changed from `before` to `now`.
  PlayingByHand after(const Path& before, const Path& now) const;
  Progress with_undone(Progress on_board) const;
  // Being told of each wrong move at once would spoil the puzzle, so that waits until it shows.
  bool may_blame(const Explorer& explorer) const;
};

struct Submission {
  std::string source;  // a file's name, or "Pasted text"
  Judgement judgement;
};

// The window keeps every path in memory, so its size limit is lower than the `check` command's.
inline constexpr std::size_t max_window_check_bytes = 32'000'000;

Job<std::vector<Submission>> judge_files(std::vector<std::filesystem::path> files,
                                         Expected expected);
Job<std::vector<Submission>> judge_pasted(std::string text, Expected expected);

// Another program's tour is on the board, up to its first fault. That part is the setup's opening.
struct Reviewing {
  std::vector<Submission> submissions;  // never empty
  int index = 0;

  const Submission& shown() const { return submissions[index]; }
  Scenario scenario(const Scenario& before) const;
  Action interpret(const Explorer& explorer, const Action& action) const;
  Narration narrate(const Explorer& explorer) const;
  std::vector<Mark> marks(const Explorer& explorer, const Lane& lane) const;
};

// The tour that brute force will end on is shown in place of the search, which goes on unseen.
struct Previewing {
  Lane tour;

  static Action interpret(const Explorer& /*explorer*/, const Action& action) { return action; }
  Narration narrate(const Explorer& explorer) const;
  static std::vector<Mark> marks(const Explorer& /*explorer*/, const Lane& /*lane*/) { return {}; }
};

using Mode = std::variant<Searching, PlayingByHand, Reviewing, Previewing>;

}  // namespace knights
