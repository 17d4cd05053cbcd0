// Tours that other programs printed, judged in the background and shown one at a time.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "platform/job.hpp"

namespace knights {

struct Submission {
  std::string source;  // a file's name, or "Pasted text"
  Judgement judgement;
};

// The window keeps every path in memory, so its size limit is lower than the `check` command's.
inline constexpr std::size_t max_window_check_bytes = 32'000'000;

Job<std::vector<Submission>> judge_files(std::vector<std::filesystem::path> files, Origin origin);
Job<std::vector<Submission>> judge_pasted(std::string text, Origin origin);

}  // namespace knights
