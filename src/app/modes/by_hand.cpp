#include <fmt/format.h>

#include "app/explain/phrases.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

act::SetOpening first_moves(const Path& played, std::ptrdiff_t count) {
  return {{played.begin(), played.begin() + std::max<std::ptrdiff_t>(count, 1)}};
}

act::SetOpening followed_by(Path played, Square square) {
  played.push_back(square);
  return {std::move(played)};
}

// A click goes back to an earlier move, or makes the next one. Any other click points while
// presenting, and at the desk it may choose another start before the first jump.
Action meaning_of_click(const Explorer& explorer, Square square) {
  const Path& played = explorer.setup().opening;
  if (const auto visited = std::ranges::find(played, square); visited != played.end()) {
    return first_moves(played, visited - played.begin() + 1);
  }
  if (must_visit(explorer.setup(), square) && is_knight_jump(square - played.back())) {
    const int move = static_cast<int>(played.size()) + 1;
    if (is_too_soon_for(explorer.setup(), square, move)) return act::RefuseSquare{square};
    return followed_by(played, square);
  }
  if (explorer.appearance().presenting) return act::PointAt{square};
  if (played.size() == 1 && can_start_on(explorer.setup(), square)) return act::SetStart{square};
  return act::RefuseSquare{square};
}

std::vector<int> legal_moves(const Run& run) {
  const int depth = run.trail().depth();
  if (depth == 0) return {};
  std::vector<int> moves = run.search().untried(depth - 1);
  std::erase_if(moves, [&](int move) {
    return is_too_soon_for(run.setup(), run.trail().tip() + run.setup().order[move], depth + 1);
  });
  return moves;
}

std::string refusal_words(const Explorer& explorer, Square square) {
  const Setup& setup = explorer.setup();
  const std::string name = explorer.name_of(square);
  if (is_blocked(setup, square)) return name + " is blocked.";
  if (is_too_soon_for(setup, square, static_cast<int>(setup.opening.size()) + 1)) {
    return name + " is the end, so it must come last.";
  }
  return name + " is not a knight's move away.";
}

std::string hint_words(const Explorer& explorer) {
  if (const auto hint = explorer.hint()) {
    return fmt::format("Hint: {} leads to a tour.", explorer.name_of(*hint));
  }
  if (const Standing standing = explorer.standing(); standing.hopeless > 1) {
    const std::size_t too_many = explorer.setup().opening.size() - standing.hopeless + 1;
    return fmt::format("Hint: no tour continues move {}. Undo {}{}.", standing.hopeless,
                       standing.wrong_move() ? "" : "at least ", counted(too_many, "move"));
  }
  if (explorer.is_waiting_for_words()) return "Hint: looking for a tour…";
  const Run& run = explorer.player().run();
  const auto target = [&](int move) { return run.trail().tip() + run.setup().order[move]; };
  const int tightest = std::ranges::min(legal_moves(run), {},
                                        [&](int move) { return onward_moves(run, target(move)); });
  return fmt::format("Hint: no tour is known yet. {} has the fewest onward moves, so try that.",
                     explorer.name_of(target(tightest)));
}

}  // namespace

Action PlayingByHand::interpret(const Explorer& explorer, const Action& action) const {
  const Path& played = explorer.setup().opening;
  if (const auto* click = std::get_if<act::ClickSquare>(&action)) {
    return meaning_of_click(explorer, click->square);
  }
  if (std::holds_alternative<act::StepBack>(action)) {
    return first_moves(played, std::ssize(played) - 1);
  }
  if (std::holds_alternative<act::StepForward>(action)) {
    return undone.empty() ? Action{act::DoNothing{}} : followed_by(played, undone.back());
  }
  return std::holds_alternative<act::Reset>(action) ? act::SetStart{played.front()} : action;
}

PlayingByHand PlayingByHand::after(const Path& before, const Path& now) const {
  PlayingByHand next{.undone = undone,
                     .tried = tried,
                     .backtracks = backtracks,
                     .deepest = std::max(deepest, static_cast<int>(before.size()))};
  const int kept = common_moves(before, now);
  if (kept == 0) return {};
  next.tried.resize(kept);
  Path& tried_here = next.tried.back();
  if (kept < std::ssize(before)) {
    next.backtracks += Backtracks{before.size() - kept};
    next.undone.insert(next.undone.end(), before.rbegin(), before.rend() - kept);
    if (std::ranges::count(tried_here, before[kept]) == 0) tried_here.push_back(before[kept]);
  }
  for (std::size_t move = kept; move < now.size(); ++move) {
    const bool redoes = !next.undone.empty() && next.undone.back() == now[move];
    next.undone.resize(redoes ? next.undone.size() - 1 : 0);
  }
  return next;
}

Progress PlayingByHand::with_undone(Progress on_board) const {
  on_board.placements += Placements{backtracks.value()};
  on_board.deepest = std::max(on_board.deepest, deepest);
  return on_board;
}

bool PlayingByHand::may_blame(const Explorer& explorer) const {
  const Lane& lane = explorer.player().lanes().front();
  return shows_hint || legal_moves(lane.run).empty() || !stranded_squares(lane).empty();
}

Narration PlayingByHand::narrate(const Explorer& explorer) const {
  const Setup& setup = explorer.setup();
  const Run& run = explorer.player().run();
  const int played = static_cast<int>(setup.opening.size());
  if (run.progress().status == Status::found) {
    return {Tone::success,
            fmt::format("You found a {} of {}.", tour_noun(setup), board_name(setup)),
            "Reset clears the board."};
  }
  const std::string headline = fmt::format("By hand: {} of {} squares.", with_commas(played),
                                           with_commas(tour_length(setup)));
  Narration narration{
      Tone::resting, headline,
      "Click an outlined square or press its number. Play lets the solver carry on.",
      trouble_words(explorer)};
  if (const auto reason = explorer.reason_for_no_tour()) {
    narration = {Tone::failure, headline + " " + no_tour_headline(explorer), *reason};
  } else if (legal_moves(run).empty()) {
    narration = {Tone::failure,
                 played == tour_length(setup)
                     ? full_board_words(explorer)
                     : fmt::format("A dead end after {}.", counted(played, "square")),
                 "Undo a move, or click an earlier one to go back to it: that is backtracking.",
                 narration.event, Narration::Offer{"Undo", act::StepBack{}}};
  } else if (!explorer.view().hide_answers) {
    if (shows_hint) narration.event = hint_words(explorer);
    narration.offer = {"Hint", act::ShowHint{true}};
  }
  if (refused) narration.event = refusal_words(explorer, *refused);
  return narration;
}

std::vector<Mark> PlayingByHand::marks(const Explorer& explorer, const Lane& lane) const {
  std::vector<Mark> all;
  const std::size_t played = explorer.setup().opening.size();
  const std::optional<Square> hinted = shows_hint ? explorer.hint() : std::nullopt;
  for (const int move : legal_moves(lane.run)) {
    Mark& mark = all.emplace_back(candidate_mark(lane.run, move));
    if (tried.size() >= played && std::ranges::count(tried[played - 1], mark.square) > 0) {
      mark = {Mark::Kind::tried, mark.square, mark.short_label + " tried", mark.short_label};
    }
    if (hinted == mark.square) {
      mark = {Mark::Kind::next, mark.square, mark.short_label + " hint", mark.short_label};
    }
  }
  if (!explorer.view().hide_answers) add_trouble(all, stranded_squares(lane), "stranded");
  if (refused) all.push_back({Mark::Kind::rejected, *refused});
  return all;
}

}  // namespace knights
