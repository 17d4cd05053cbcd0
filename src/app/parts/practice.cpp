#include "app/parts/practice.hpp"

namespace knights {

Seed Practice::unused_seed(PracticeSet set) {
  for (;;) {
    const Seed seed{std::uniform_int_distribution(100, 99'999)(random_)};
    if (settings_.answers.answers_to(quiz_of(set, seed)).empty()) return seed;
  }
}

std::optional<Round> Practice::latest_round(std::optional<PracticeSet> of_set) const {
  std::optional<Round> latest;
  for (const auto& [quiz, answers] : settings_.answers.entries()) {
    // The settings are a file that anyone can edit.
    const auto& names = practice_set_names.names;
    const double seed = decimal(quiz.code).value_or(-1);
    const bool is_seed = seed >= 0 && seed <= INT32_MAX;
    if (!is_seed || std::ranges::count(names, quiz.kind) == 0) continue;
    const PracticeSet set = practice_set_names.parse(quiz.kind);
    if (set == of_set.value_or(set))
      latest = Round{set, static_cast<Seed>(static_cast<std::int32_t>(seed))};
  }
  return latest;
}

void Practice::begin(PracticeSet set, Seed seed) {
  auto round = std::make_unique<RoundInPlay>(RoundInPlay{set, seed, exercises_of(set, seed)});
  for (const std::string& answer : settings_.answers.answers_to(round->quiz())) {
    if (round->is_over() || round->exercise().reply_for(answer) == nullptr) break;
    round->answers.push_back(answer);
    ++round->at;
  }
  stage_.enter(practising(*round));
  round_ = std::move(round);
}

// Without a seed, the set's latest round goes on if it is unfinished.
void Practice::on(act::Practise action) {
  if (round() == nullptr) {
    before_ = stage_.snapshot();
    before_.at_step = {};
    before_.paused = true;
  }
  const auto [set, asked] = action.round;
  const Round latest = latest_round(set).value_or(Round{set});
  begin(set, asked.value_or(latest.seed.value_or(unused_seed(set))));
  if (!asked && round_->is_over()) begin(set, unused_seed(set));
}

void Practice::follow() {
  if (const std::optional<Round> wanted = stage_.take_wanted_round()) on(act::Practise{*wanted});
}

void Practice::on(const act::Answer& action) {
  if (round() == nullptr || round_->is_over() || round_->given() != nullptr) return;
  const Exercise& exercise = round_->exercise();
  if (exercise.reply_for(action.code) == nullptr) return;
  round_->answers.push_back(action.code);
  settings_.answers.note(round_->quiz(), round_->at, action.code);
  exercise.is_watched() ? on(act::WatchAgain{}) : stage_.player().play_to(exercise.answered_at);
}

void Practice::on(act::NextExercise /*action*/) {
  if (round() == nullptr || round_->given() == nullptr) return;
  ++round_->at;
  stage_.enter(practising(*round_));
}

void Practice::on(act::WatchAgain /*action*/) {
  if (round() != nullptr && round_->exercise().is_watched()) stage_.enter(practising(*round_));
}

void Practice::on(act::NewRound /*action*/) {
  if (round() != nullptr) begin(round_->set, unused_seed(round_->set));
}

void Practice::on(const act::ForgetAnswers& action) {
  settings_.answers.forget(action.quiz);
  if (round() != nullptr && round_->quiz() == action.quiz) begin(round_->set, round_->seed);
}

void Practice::on(act::ClosePractice /*action*/) {
  if (round() != nullptr) stage_.show(before_);
}

}  // namespace knights
