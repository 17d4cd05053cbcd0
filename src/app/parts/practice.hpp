// The round that is being practised. Its answers are kept in the settings, so a round that is
// opened again goes on where it was left.
#pragma once

#include "app/modes/practising.hpp"
#include "app/parts/stage.hpp"

namespace knights {

class Practice {
 public:
  Practice(Stage& stage, Settings& settings, std::uint32_t seed)
      : stage_(stage), settings_(settings), random_(seed) {}

  void on(act::Practise action);
  void on(const act::Answer& action);
  void on(act::NextExercise action);
  void on(act::WatchAgain action);
  void on(act::NewRound action);
  void on(const act::ForgetAnswers& action);
  void on(act::ClosePractice action);

  // Begins the round that a link or a lesson's page has asked the stage for, if any.
  void follow();

  // It is null unless a round is on the board.
  const RoundInPlay* round() const { return stage_.mode().round() ? round_.get() : nullptr; }
  // The one in which an answer was last given. It has its seed.
  std::optional<Round> latest_round(std::optional<PracticeSet> of_set = {}) const;

 private:
  void begin(PracticeSet set, Seed seed);
  Seed unused_seed(PracticeSet set);

  Stage& stage_;
  Settings& settings_;
  std::mt19937 random_;
  std::unique_ptr<RoundInPlay> round_;
  Snapshot before_;  // closing the round brings this back
};

}  // namespace knights
