// Runs a command line in this process, with strings for its streams.
#pragma once

#include <sstream>

#include "cli/command.hpp"

namespace knights {

struct ConsoleRun {
  int exit;
  std::string out;
  std::string err;
};

inline ConsoleRun run_console(std::vector<std::string> words, const std::string& input = "",
                              bool ctrl_c = false) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const std::atomic<bool> interrupted{ctrl_c};
  Console console{in, out, err, false, interrupted};
  const Command no_window{.run = [](const Arguments&, Console&) { return Exit::undecided; }};
  const Exit exit = run_command_line(std::move(words), no_window, console);
  return {static_cast<int>(exit), out.str(), err.str()};
}

}  // namespace knights
