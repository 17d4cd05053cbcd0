// Decides when a run's seek is better done by a leap, and has a job do it.
#pragma once

#include "app/history/run.hpp"
#include "platform/job.hpp"

namespace knights {

class Leaps {
 public:
  // Where a run is going, as in LeapRequest.
  struct Aim {
    Steps target;
    int floor = 0;
    friend bool operator==(Aim, Aim) = default;
  };

  // A leap for any other aim is dropped.
  void aim_at(Aim aim);
  // Call this before each batch of steps. It returns whether the run must wait for a leap instead.
  // A leap loses the heat, so `keeps_heat` makes it step for some seconds rather than leap.
  // The memory for leaping is shared among `leaping_runs`, which is 2 in some races.
  bool holds_back(const Run& run, bool keeps_heat, std::size_t leaping_runs);
  // Lands the run if the job has ended, and says how it did. It throws what the job threw.
  std::optional<Leap::Ending> collect(Run& run);

  bool is_under_way() const { return job_.pending(); }
  double fraction_done() const { return job_.fraction_done(); }

 private:
  Aim aim_;
  Steps walked_;            // towards this aim
  bool has_tried_ = false;  // each aim gets one leap, and what that leaves is stepped
  Job<Leap> job_;
};

}  // namespace knights
