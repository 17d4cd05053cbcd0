// Work on a thread of its own. Destroying or replacing a job stops it and waits, so a result can
// never arrive for a question that is no longer being asked.
#pragma once

#include <algorithm>
#include <chrono>
#include <future>
#include <stop_token>
#include <thread>
#include <utility>

namespace knights {

// How many jobs can run side by side.
inline std::size_t core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

template <class Result>
class Job {
 public:
  Job() = default;

  // `work` is given a stop token, which it must heed promptly. It must own all that it reads.
  template <class Work>
  static Job start(Work work) {
    std::packaged_task<Result(const std::stop_token&)> task(std::move(work));
    Job job;
    job.result_ = task.get_future();
    job.thread_ = std::jthread(std::move(task));
    return job;
  }

  // Whether the job was started and its result has not been taken yet.
  bool pending() const { return result_.valid(); }
  // Whether the result has arrived, after waiting for it for up to `patience`.
  bool ready(std::chrono::milliseconds patience = {}) const {
    return pending() && result_.wait_for(patience) == std::future_status::ready;
  }
  void request_stop() { thread_.request_stop(); }
  // Waits if it must, and throws what the work threw.
  Result take() { return result_.get(); }

 private:
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace knights
