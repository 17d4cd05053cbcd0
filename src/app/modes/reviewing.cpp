#include <fmt/format.h>

#include "app/explorer.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

bool is_right(const Submission& submission) {
  const Verdict verdict = submission.judgement.verdict;
  return verdict == Verdict::tour || verdict == Verdict::none;
}

constexpr Names<Verdict, 5> verdict_words{"",
                                          {"a valid tour", "a partial tour", "not valid",
                                           "rightly says there is no tour", "could not be read"}};

}  // namespace

// The solver may carry on from here, with the user's own strategy but under the plain rules.
Scenario Reviewing::scenario(const Scenario& before) const {
  const Judgement& judgement = shown().judgement;
  const Size size = judgement.size.value_or(before.setup.size);
  const Square start = judgement.start.value_or(Square{});
  Setup setup{.size = size,
              .opening = judgement.path.empty() ? Path{size.contains(start) ? start : Square{}}
                                                : judgement.path,
              .order = before.setup.order,
              .ties = before.setup.ties,
              .blocked = judgement.blocked};
  std::erase(setup.blocked, setup.start());  // a result with no path may have no open start
  return {std::move(setup), &without_bug(*before.strategy)};
}

// Among several results, the keys that step or turn a page go from one result to the next.
Action Reviewing::interpret(const Explorer& /*explorer*/, const Action& action) const {
  if (submissions.size() == 1) return action;
  if (std::holds_alternative<act::StepForward>(action)) return act::TurnSubmission{1};
  if (std::holds_alternative<act::StepBack>(action)) return act::TurnSubmission{-1};
  if (const auto* turn = std::get_if<act::Advance>(&action)) return act::TurnSubmission{turn->by};
  return action;
}

Narration Reviewing::narrate(const Explorer& /*explorer*/) const {
  const auto& [source, judgement] = shown();
  Narration narration{is_right(shown()) ? Tone::success : Tone::failure,
                      fmt::format("{}: {}.", source, verdict_words.of(judgement.verdict)),
                      judgement.message};
  if (judgement.suggests_flag) narration.detail += " Flags go with the check command.";
  if (judgement.verdict == Verdict::partial) {
    narration.tone = Tone::resting;
    narration.event = "Play lets the solver carry on from here.";
    narration.offer = {"Carry on", act::PlayPause{}};
  }
  const bool has_suspect = !judgement.likely_bugs.empty();
  if (has_suspect) {
    narration.tone = Tone::failure;
    narration.event = advice_for(judgement);
    narration.offer = {"Replay the bug", act::ReplayBug{judgement.likely_bugs.front()}};
  }
  if (const std::string count = with_commas(submissions.size()); submissions.size() > 1) {
    const auto right = std::ranges::count_if(submissions, is_right);
    narration.headline =
        fmt::format("{} of {} · {}", with_commas(index + 1), count, narration.headline);
    if (has_suspect) narration.detail += " " + narration.event;
    narration.event = fmt::format("In all, {} of {} {} right. Left and Right go through them.",
                                  with_commas(right), count, right == 1 ? "is" : "are");
    if (!has_suspect) narration.offer = {"Next result", act::TurnSubmission{1}};
  }
  return narration;
}

std::vector<Mark> Reviewing::marks(const Explorer& /*explorer*/, const Lane& lane) const {
  std::vector<Mark> all;
  const std::vector<Square>& faulty = shown().judgement.faulty;
  if (faulty.size() == 1 && lane.run.trail().depth() > 0) {
    all.push_back({Mark::Kind::rejected, faulty.front()});  // this draws the jump to it
  }
  add_trouble(all, faulty, "fault");
  return all;
}

}  // namespace knights
