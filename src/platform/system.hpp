// The program's surroundings: its arguments, its signals, the clock, the user's folders and the
// shell.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

namespace knights {

// The words after the program's name, in UTF-8.
std::vector<std::string> program_arguments(int count, char** words);
bool errors_go_to_terminal();

// From now on, Ctrl+C or a request to end only sets the flag that is returned, so that the program
// can tidy up. A closed pipe or a limit on a file's size becomes an ordinary write error.
const std::atomic<bool>& watch_signals();
// If the system asked the program to end, this ends it as that request would have. Scripts that
// kill a command then see the exit status that they expect.
void obey_request_to_end();

// These two are empty for a user who has no home.
std::filesystem::path home_folder();
std::filesystem::path settings_folder();
// Creates the folder, and any that are missing above it, for this user alone. If that fails, the
// write that follows will say why.
void create_private_folder(const std::filesystem::path& folder);

// A flag and its value, as this system's shell wants them typed.
std::string shell_flag(const std::string& flag, const std::string& value);

inline double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

inline void sleep_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

}  // namespace knights
