// The console commands, a file each.
#pragma once

#include <vector>

#include "app/window_request.hpp"
#include "cli/command.hpp"

namespace knights {

Command ask_command();
Command solve_command();
Command forecast_command();
Command starts_command();
Command check_command();
Command count_command();
Command export_command();

// The command with no name. It is handed the window, so that cli/ needs nothing from gui/.
Command window_command(OpenWindow open);

// In the order in which --help lists them.
inline std::vector<Command> console_commands() {
  return {
      ask_command(),   solve_command(), forecast_command(), starts_command(),
      count_command(), check_command(), export_command(),
  };
}

}  // namespace knights
