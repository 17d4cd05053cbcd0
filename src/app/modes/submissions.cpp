// Tours that other programs printed, judged in the background and shown one at a time.
#include <set>

#include "app/modes/modes.hpp"
#include "platform/files.hpp"
#include "tour/input_error.hpp"

namespace knights {
namespace {

using Submissions = std::vector<Submission>;

void judge(Submissions& all, const std::string& source, std::string_view text, Origin origin,
           const std::stop_token& stop) {
  for (Judgement& judgement : check_text(text, {.origin = origin}, stop)) {
    all.push_back({source, std::move(judgement)});
  }
}

// A folder stands for its files, in order of name. Hidden files and inner folders are left out.
std::set<std::filesystem::path> files_of(const std::filesystem::path& chosen) {
  std::error_code error;
  std::set<std::filesystem::path> files;
  for (std::filesystem::directory_iterator at(chosen, error), end; !error && at != end;
       at.increment(error)) {
    std::error_code ignored;
    const bool is_hidden = at->path().filename().string().starts_with('.');
    if (!is_hidden && !at->is_directory(ignored)) files.insert(at->path());
  }
  return error ? std::set{chosen} : files;
}

}  // namespace

Job<Submissions> judge_files(std::vector<std::filesystem::path> files, Origin origin) {
  return Job<Submissions>::start([files = std::move(files), origin](const std::stop_token& stop) {
    Submissions all;
    for (const auto& chosen : files) {
      for (const auto& file : files_of(chosen)) {
        if (stop.stop_requested()) return all;
        const std::string source = printable(file.filename().string());
        try {
          judge(all, source, read_file(file, max_window_check_bytes, stop), origin, stop);
        } catch (const InputError& error) {
          all.push_back({source, {.message = error.what()}});
        }
      }
    }
    if (all.empty()) throw InputError("that folder has no files to check");
    return all;
  });
}

Job<Submissions> judge_pasted(std::string text, Origin origin) {
  return Job<Submissions>::start([text = std::move(text), origin](const std::stop_token& stop) {
    if (text.size() > max_window_check_bytes) {
      throw InputError("Pasted text: the window takes up to 32 MB; use the check command");
    }
    Submissions all;
    judge(all, "Pasted text", text, origin, stop);
    return all;
  });
}

}  // namespace knights
