#include <fmt/format.h>

#include "app/explain/phrases.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

act::SetOpening first_moves(const Path& played, std::ptrdiff_t count) {
  return {{played.begin(), played.begin() + std::max<std::ptrdiff_t>(count, 1)}};
}

// A click goes back to an earlier move, or makes the next one. Before the first jump it may also
// choose another start.
Action meaning_of_click(const Setup& setup, Square square) {
  const Path& played = setup.opening;
  if (const auto visited = std::ranges::find(played, square); visited != played.end()) {
    return first_moves(played, visited - played.begin() + 1);
  }
  if (must_visit(setup, square) && is_knight_jump(square - played.back())) {
    Path longer = played;
    longer.push_back(square);
    return act::SetOpening{std::move(longer)};
  }
  if (played.size() == 1) return act::SetStart{square};
  return act::Notify{"that square is not a knight's move away; click one of the outlined squares",
                     true};
}

std::string hint_words(const Explorer& explorer) {
  if (const auto hint = PlayingByHand::hint(explorer)) {
    return fmt::format("Hint: {} leads to a tour.", square_name(*hint, explorer.setup().size));
  }
  const Forecast* forecast = explorer.forecaster().forecast();
  return forecast != nullptr && forecast->status == Status::none
             ? "Hint: this opening has no completion. Undo a move."
             : "Hint: the square with the fewest onward moves is the best guess.";
}

}  // namespace

Action PlayingByHand::interpret(const Explorer& explorer, const Action& action) {
  const Path& played = explorer.setup().opening;
  if (const auto* click = std::get_if<act::ClickSquare>(&action)) {
    return meaning_of_click(explorer.setup(), click->square);
  }
  if (std::holds_alternative<act::StepBack>(action)) {
    return first_moves(played, std::ssize(played) - 1);
  }
  return std::holds_alternative<act::Reset>(action) ? first_moves(played, 1) : action;
}

Narration PlayingByHand::narrate(const Explorer& explorer) const {
  const Setup& setup = explorer.setup();
  const Lane& lane = explorer.player().lanes().front();
  const int played = static_cast<int>(setup.opening.size());
  if (lane.run.progress().status == Status::found) {
    return {Tone::success,
            fmt::format("You found a {} of {}.", tour_noun(setup), size_name(setup.size)),
            "Reset clears the board."};
  }
  const std::string headline = fmt::format("By hand: {} of {} squares.", with_commas(played),
                                           with_commas(tour_length(setup)));
  const std::string stranding = stranding_words(lane);
  if (const auto reason = why_no_tour(setup)) {
    return {Tone::failure, headline + " " + no_tour_headline(setup), *reason, stranding};
  }
  if (lane.run.trail().depth() == played && lane.run.search().untried(played - 1).empty()) {
    return {Tone::failure,
            played == tour_length(setup)
                ? "The board is full, but the start is not a jump away."
                : fmt::format("A dead end after {}.", counted(played, "square")),
            "Undo a move, or click an earlier one to go back to it: that is backtracking.",
            stranding, Narration::Offer{"Undo", act::StepBack{}}};
  }
  return {Tone::resting, headline,
          "Click an outlined square or press its number. Play lets the solver carry on.",
          shows_hint ? hint_words(explorer) : stranding,
          Narration::Offer{"Hint", act::ShowHint{true}}};
}

std::vector<Mark> PlayingByHand::marks(const Explorer& explorer, const Lane& lane) const {
  std::vector<Mark> all;
  const Run& run = lane.run;
  if (run.trail().depth() == 0) return all;
  const std::optional<Square> hinted = shows_hint ? hint(explorer) : std::nullopt;
  for (const int move : run.search().untried(run.trail().depth() - 1)) {
    Mark& mark = all.emplace_back(candidate_mark(run, move, shows_hint && !hinted));
    if (hinted == mark.square) mark = {Mark::Kind::next, mark.square, "hint", "!"};
  }
  add_stranding(all, lane);
  return all;
}

std::optional<Square> PlayingByHand::hint(const Explorer& explorer) {
  const Forecast* forecast = explorer.forecaster().forecast();
  const std::size_t played = explorer.setup().opening.size();
  if (forecast == nullptr || forecast->path.size() <= played) return std::nullopt;
  return forecast->path[played];
}

}  // namespace knights
