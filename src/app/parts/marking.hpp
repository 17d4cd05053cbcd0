// A class's marks. They are kept until another class is marked, whatever is on the board meanwhile.
#pragma once

#include "app/parts/teaching.hpp"
#include "platform/job.hpp"

namespace knights {

class Marking {
 public:
  Marking(Stage& stage, const Teaching& teaching) : stage_(stage), teaching_(teaching) {}

  void on(const act::MarkClass& action);
  void on(const act::SetCases& action);
  void on(act::RunClass action);
  void on(act::StopMarking /*action*/) { marking_ = {}; }
  void on(act::ShowMarks action);

  // Returns whether the marks have come. Throws InputError.
  bool poll();

  // It is null until a class has been marked.
  const ClassMarks* marks() const { return marks_ ? &*marks_ : nullptr; }
  bool are_cases_guessed() const { return request_.are_cases_guessed; }
  const std::vector<Case>& cases() const { return request_.cases; }
  // It has a value while a class is being marked.
  std::optional<double> fraction_done() const {
    return marking_.pending() ? std::optional(marking_.fraction_done()) : std::nullopt;
  }
  bool is_working() const { return marking_.pending(); }
  // The table takes the board's place, until anything else is put on the board.
  bool is_shown() const { return is_open() && shown_at_ == stage_.restarts(); }
  // Whether the user has left the table without closing it, and so is offered the way back.
  bool is_set_aside() const { return is_open() && !is_shown(); }

 private:
  bool is_open() const { return is_wanted_ && (marks_ || marking_.pending()); }
  void start(Running running);

  Stage& stage_;
  const Teaching& teaching_;
  MarkingRequest request_{.cases = parse_cases(homework_cases), .keeps_boards = true};
  Job<ClassMarks> marking_;
  std::optional<ClassMarks> marks_;
  bool is_wanted_ = false;
  std::uint64_t shown_at_ = 0;
};

}  // namespace knights
