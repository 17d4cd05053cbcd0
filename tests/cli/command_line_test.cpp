#include <gtest/gtest.h>

#include "cli/command.hpp"
#include "support/console_run.hpp"

namespace knights {
namespace {

TEST(CommandLine, PrintsItsVersion) {
  const ConsoleRun run = run_console({"--version"});
  EXPECT_EQ(run.exit, 0);
  EXPECT_TRUE(run.out.starts_with("knights-tour 1."));
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
  for (const Command& command : console_commands()) {
    const ConsoleRun run = run_console({std::string(command.name), "--help"});
    EXPECT_EQ(run.exit, 0);
    EXPECT_NE(run.out.find("Example:\n  knights-tour " + std::string(command.name)),
              std::string::npos)
        << run.out;
  }
}

TEST(CommandLine, NamesAnUnknownWord) {
  const ConsoleRun run = run_console({"slove"});
  EXPECT_EQ(run.exit, 2);
  EXPECT_NE(run.err.find("\"slove\""), std::string::npos);
}

}  // namespace
}  // namespace knights
