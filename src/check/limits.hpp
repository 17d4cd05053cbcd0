// What bounds the reader's time and memory. Passing a limit throws InputError, which check_text
// turns into the verdict "unreadable".
#pragma once

#include <cstddef>
#include <stop_token>

#include "text/input_error.hpp"
#include "text/number_text.hpp"
#include "tour/square.hpp"

namespace knights::reading {

inline constexpr std::size_t max_nesting = 32;
// The largest board, with room for labels round it.
inline constexpr std::size_t max_entries = std::size_t{max_side + 8} * (max_side + 8);
inline constexpr std::size_t max_table_rows = 2'000'000;
inline constexpr std::size_t max_candidates = 100'000;  // tables and lists, tours or not

inline constexpr std::size_t max_searched_claims = 50;  // that only a search can judge

inline void refuse_past(std::size_t limit, std::size_t count, const char* what) {
  if (count > limit) [[unlikely]] {
    throw InputError("The text has more than " + with_commas(limit) + " " + what +
                     ", which is the limit.");
  }
}

// Every long loop calls this on each turn, so that a worker can be stopped.
class StopCheck {
 public:
  explicit StopCheck(std::stop_token stop) : stop_(std::move(stop)) {}

  const std::stop_token& token() const { return stop_; }
  void operator()() {
    if (++calls_ % 1024 == 0 && stop_.stop_requested()) [[unlikely]] {
      throw InputError("The check was stopped before it finished.");
    }
  }

 private:
  std::stop_token stop_;
  unsigned calls_ = 0;
};

}  // namespace knights::reading
