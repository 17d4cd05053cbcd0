// Signals, sent to the program itself.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/shell.hpp"

namespace knights {
namespace {

// The files that are left, and the exit code, if `number` arrives while an export is being written.
std::pair<std::set<std::string>, int> export_under(int number, const std::string& before = "") {
  const Scratch files;
  Process program(files.within(before + "exec " KNIGHTS_PROGRAM
                                        " export --size 3x4 --strategy backtrack --out a.gif"));
  // The file that is made and removed at first, to try the folder, is empty.
  eventually([&] {
    return program.has_ended() || std::ranges::any_of(files.names(), [&](const std::string& name) {
             return !files.read(name).empty();
           });
  });
  program.signal(number);
  const int exit = program.wait();
  return {files.names(), exit};
}

TEST(Signals, LeaveNoPartOfAFileAndKeepTheirUsualExitStatus) {
  using Left = std::set<std::string>;
  EXPECT_EQ(export_under(SIGINT), std::pair(Left{}, 3));
  EXPECT_EQ(export_under(SIGTERM), std::pair(Left{}, 128 + SIGTERM));
  EXPECT_EQ(export_under(SIGHUP), std::pair(Left{}, 128 + SIGHUP));
}

TEST(Signals, AHangUpIsStillIgnoredUnderNohup) {
  EXPECT_EQ(export_under(SIGHUP, "trap '' HUP; "), std::pair(std::set<std::string>{"a.gif"}, 0));
}

}  // namespace
}  // namespace knights
