// What the work of a job is given, besides its input.
#pragma once

#include <functional>
#include <stop_token>

namespace knights {

struct JobControl {
  std::stop_token stop;                // the work must heed this promptly
  std::function<void(double)> report;  // takes the fraction that is done, from 0 to 1
};

}  // namespace knights
