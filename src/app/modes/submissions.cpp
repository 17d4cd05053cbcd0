// Tours that other programs printed, judged in the background and shown one at a time.
#include "app/modes/modes.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "text/input_error.hpp"

namespace knights {
namespace {

using Submissions = std::vector<Submission>;

void judge(Submissions& all, const std::string& source, std::string_view text,
           const Expected& expected, const std::stop_token& stop) {
  for (Judgement& judgement : check_text(text, expected, stop)) {
    all.push_back({source, std::move(judgement)});
  }
}

struct ChosenFiles {
  std::vector<std::filesystem::path> files;
  Expected expected;
};

struct PastedText {
  std::string text;
  Expected expected;
};

Submissions judge_all(const ChosenFiles& chosen, const JobControl& job) {
  Submissions all;
  for (const auto& file_or_folder : chosen.files) {
    for (const auto& file : files_in(file_or_folder)) {
      if (job.stop.stop_requested()) return all;
      const std::string source = printable(name_in_utf8(file.filename()));
      try {
        judge(all, source, read_file(file, max_window_check_bytes, job.stop), chosen.expected,
              job.stop);
      } catch (const InputError& error) {
        all.push_back({source, {.message = error.what()}});
      }
    }
  }
  if (all.empty()) throw InputError("that folder has no files to check");
  return all;
}

Submissions judge_text(const PastedText& pasted, const JobControl& job) {
  if (pasted.text.size() > max_window_check_bytes) {
    throw InputError("Pasted text: the window takes up to 32 MB; use the check command");
  }
  Submissions all;
  judge(all, "Pasted text", pasted.text, pasted.expected, job.stop);
  return all;
}

}  // namespace

Job<Submissions> judge_files(std::vector<std::filesystem::path> files, Expected expected) {
  return Job<Submissions>::start(judge_all, {std::move(files), std::move(expected)});
}

Job<Submissions> judge_pasted(std::string text, Expected expected) {
  return Job<Submissions>::start(judge_text, {std::move(text), std::move(expected)});
}

}  // namespace knights
