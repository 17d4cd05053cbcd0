// Long work, with one line of progress that rewrites itself on a terminal and is gone at the end.
// Off a terminal nothing is printed, so logs stay clean.
#pragma once

#include "cli/command.hpp"
#include "platform/system.hpp"
#include "search/search.hpp"

namespace knights {

class ProgressLine {
 public:
  using Words = std::function<std::string()>;

  explicit ProgressLine(Console& console) : console_(console) {}
  ~ProgressLine() { clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  // The time since this object was made.
  double seconds() const { return steady_seconds() - began_; }
  // Shows the words if it is time to: after half a second, and then a few times a second.
  void update(const Words& words);
  void clear();

  // Calls `advance` to take a search to step `limit` or to its end, unless Ctrl+C comes first.
  // `now` must stay the search's progress, and each call must be brief.
  void follow_search(const Setup& setup, const Progress& now, Steps limit,
                     const std::function<void()>& advance);

 private:
  Console& console_;
  double began_ = steady_seconds();
  double next_due_ = 0.5;
  bool shown_ = false;
};

}  // namespace knights
