// One export at a time, on a worker, while the window stays live.
#pragma once

#include <atomic>
#include <filesystem>

#include "gui/widgets/ui.hpp"
#include "platform/job.hpp"

namespace knights {

class Exporter {
 public:
  // Exports what is on screen now.
  void start(Ui& ui, const std::filesystem::path& file);
  // Says where the file went, or why it did not, once the worker is done.
  void poll(Ui& ui);
  // On quitting: the same for an export that is still running. Empty if there is none.
  std::string finish();

  bool is_busy() const { return job_.pending(); }
  double fraction_done() const { return done_; }
  void cancel() { cancelled_ = true; }

 private:
  act::Notify outcome();

  std::filesystem::path file_;
  bool is_tour_ = false;
  std::atomic<double> done_ = 0;
  std::atomic<bool> cancelled_ = false;
  Job<bool> job_;  // last, so that it ends before what it writes to
};

}  // namespace knights
