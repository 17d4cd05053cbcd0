// Lets Ctrl+C stop work that takes seconds: a job does the work while the command watches.
#pragma once

#include "cli/command.hpp"
#include "platform/job.hpp"

namespace knights {

template <class Result>
Result await_job(Job<Result> job, const Console& console) {
  do {
    if (console.interrupted) job.request_stop();
  } while (!job.ready(std::chrono::milliseconds(50)));
  return job.take();
}

}  // namespace knights
