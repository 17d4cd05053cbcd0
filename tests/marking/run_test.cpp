// Marking programs, with real toolchains in the real sandbox.
#include <gtest/gtest.h>
#include <netinet/in.h>

#include "marking/made_up_class.hpp"

namespace knights {
namespace {

using testing::IsSubstring;

class RunningAClass : public testing::Test {
 protected:
  void hand_in(const std::string& prefix, const NamedTexts& handed) const {
    for (const auto& [name, text] : handed)
      files.write(fmt::format("class/{}{}", prefix, name), text);
  }
  std::map<std::string, SheetRow> run(const std::string& seconds = "20") {
    last = mark_folder(files.path("class"), {"--run", "--seconds", seconds});
    EXPECT_EQ(last.exit, 0) << last.err;
    std::map<std::string, SheetRow> rows;
    for (const SheetRow& row : rows_of_sheet(last.out)) rows[row.at("student")] = row;
    return rows;
  }
  // Its own name is in the words of every process that the test's programs start.
  std::string marker() const {
    return std::filesystem::path(files.path()).parent_path().filename();
  }
  bool has_process() const {
    return files.output_of("grep -qs '[x]" + marker() + "' /proc/[0-9]*/cmdline").has_value();
  }

  Scratch files;
  ConsoleRun last{};
};

// It passes both cases if `condition` is true in Python.
std::string right_if(const std::string& condition, const std::string& before = "") {
  return fmt::format(
      "import os, socket, subprocess, sys\n{}\nif {}:\n    print(\"\"\"{}\"\"\" if input() == '5' "
      "else 'No solution')\n",
      before, condition, printed_tour());
}

TEST_F(RunningAClass, MarksWhatEachProgramPrints) {
  const NamedTexts right = homework_files();
  hand_in("canvas_11_501_",
          {{"Project7-1.java", "\xEF\xBB\xBF// caf\xE9\n" + right.at("Project7.java")},
           {"ChessBoard (2).java", right.at("ChessBoard.java")}});
  hand_in("project_12_502_",
          {{"p.zip",
            zipped({{"P/src/hw/Project7.java", "package hw;\n" + right.at("Project7.java")},
                    {"P/src/hw/ChessBoard.java", "package hw;\n" + right.at("ChessBoard.java")},
                    {"P/test/BoardTest.java", "import org.junit.Test;\nclass BoardTest {}"}})}});
  hand_in("undo_13_503_", homework_files("board.setSquare(row, col, 0);", ""));
  hand_in("edge_14_504_", homework_files("row < rows", "row <= rows"));
  hand_in("broken_15_505_", homework_files("return false;", "return false"));
  hand_in("again_16_506_",
          homework_files("\"No solution\");", "\"No solution\"); keyboard.next();"));
  hand_in("scanners_18_508_",
          homework_files("keyboard.nextInt()", "new Scanner(System.in).nextInt()"));
  hand_in("best_19_509_", homework_files("\"No solution\"",
                                         R"("No solution\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 2 0 0")"));
  hand_in("error_20_510_", homework_files("System.out.println(\"No solution\")",
                                          "System.err.println(\"No solution\")"));
  hand_in("asks_21_511_", {{"t.py", "for _ in range(5): input()\n"}});
  hand_in("c_17_507_",
          {{"t.c", "#include <stdio.h>\nint main() { puts(\"No solution\"); return 1; }\n"}});
  auto rows = run();
  for (const auto& [student, verdicts] : NamedTexts{{"canvas", "correct correct"},
                                                    {"project", "correct correct"},
                                                    {"again", "correct correct"},
                                                    {"scanners", "correct correct"},
                                                    {"best", "correct correct"},
                                                    {"error", "correct correct"},
                                                    {"undo", "wrong correct"},
                                                    {"edge", "wrong wrong"},
                                                    {"c", "wrong correct"},
                                                    {"broken", "unreadable unreadable look"}}) {
    EXPECT_EQ(verdicts_in(rows[student]), verdicts) << testing::PrintToString(rows[student]);
  }
  EXPECT_PRED_FORMAT2(IsSubstring, "of Project7.java", rows["undo"]["5x5@0,0 reason"]);
  EXPECT_PRED_FORMAT2(IsSubstring, "Project7.java:44: error", rows["broken"]["5x5@0,0 reason"]);
  EXPECT_PRED_FORMAT2(IsSubstring, "more than the rows", rows["asks"]["5x5@0,0 reason"]);
  EXPECT_PRED_FORMAT2(IsSubstring, "no-undo (1 student)", last.err);
}

TEST_F(RunningAClass, AsksForALookAtAPlainFolderOfSeveralPrograms) {
  hand_in("", {{"al/t.py", right_if("True")},
               {"more/bo.py", right_if("True")},
               {"more/cy.py", right_if("1")}});
  auto rows = run();
  EXPECT_EQ(verdicts_in(rows["al"]), "correct correct");
  EXPECT_EQ(verdicts_in(rows["more"]), "correct correct look");
}

TEST_F(RunningAClass, CallsAnUnluckyOrderSlowInTheSameWordsEachTime) {
  hand_in("al/", homework_files());
  const std::vector<std::string> words{"mark",  files.path("class"), "--case", "8x8@0,1",
                                       "--run", "--seconds",         "2"};
  const std::string sheet = run_console(words).out;
  const SheetRow row = rows_of_sheet(sheet).at(0);
  EXPECT_EQ(row.at("8x8@0,1 verdict"), "slow") << sheet;
  EXPECT_PRED_FORMAT2(IsSubstring, "Its move order needs about", row.at("8x8@0,1 reason"));
  EXPECT_EQ(run_console(words).out, sheet);
}

TEST_F(RunningAClass, CostsAnUnrulyProgramOnlyItsOwnRow) {
  const std::string child = fmt::format(
      "subprocess.Popen(['sh', '-c', 'sleep 99; : x{}'], start_new_session=True)", marker());
  hand_in("", {{"loops.py", "while True: pass\n"},
               {"floods.py", "while True: print('No solution ' * 100)\n"},
               {"eats.py", "x = bytearray(3_000_000_000)\n"},
               {"breeds.py",
                "import subprocess, time\nfor _ in range(100): " + child + "\ntime.sleep(99)\n"},
               {"leaves.py", right_if("True", child)}});
  auto rows = run("1.5");
  EXPECT_EQ(verdicts_in(rows["leaves"]), "correct correct");
  for (const char* student : {"loops", "floods", "eats", "breeds"}) {
    EXPECT_EQ(rows[student]["passed"], "0") << student;
    EXPECT_EQ(rows[student]["look"], "yes") << student;
  }
  EXPECT_PRED_FORMAT2(IsSubstring, "too many processes", rows["breeds"]["5x5@0,0 reason"]);
  EXPECT_FALSE(has_process());
}

TEST_F(RunningAClass, RunsTheFileThatImportsAndTakesMinusOneForNoCrash) {
  hand_in(
      "split/",
      {{"main.py", "import ui\nui.go()\n"},
       {"ui.py",
        fmt::format("def go():\n    print(\"\"\"{}\"\"\" if input() == '5' else 'No solution')\n",
                    printed_tour())}});
  hand_in("minus/", {{"tour.py", right_if("True") + "sys.exit(-1)\n"}});
  for (auto& [student, row] : run()) EXPECT_EQ(row["passed"], "2") << student;
}

// Each of these programs passes only if it gets out, as it does without the sandbox.
TEST_F(RunningAClass, ShowsAProgramNothingButItsOwnFolder) {
  const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof(address);
  ASSERT_EQ(bind(server, reinterpret_cast<sockaddr*>(&address), length) + listen(server, 9) +
                getsockname(server, reinterpret_cast<sockaddr*>(&address), &length),
            0);
  const NamedTexts escapes{
      {"network.py", right_if(fmt::format("socket.socket().connect_ex(('127.0.0.1', {})) == 0",
                                          ntohs(address.sin_port)))},
      {"peeks.py", right_if(fmt::format("os.path.exists('{}')", files.path("class/network.py")))},
      {"environment.py", right_if("len(os.environ) > 8")},
      {"writes.py",
       right_if(
           "any(os.access(p, os.W_OK) for p in ['/', '..', '/dev/shm', '/usr/lib', '/etc'])")}};
  hand_in("", escapes);
  hand_in("", {{"own.py", right_if("open('mine', 'w').write('x')")}});
  for (auto& [student, row] : run())
    EXPECT_EQ(row["passed"], student == "own" ? "2" : "0") << student;
  for (const SheetRow& row :
       rows_of_sheet(mark_folder(files.path("class"), {"--run", "--no-sandbox"}).out)) {
    EXPECT_EQ(row.at("passed"), "2") << row.at("student");
  }
  close(server);
}

TEST_F(RunningAClass, FollowsNoLinkThatAProgramLeaves) {
  files.write("secret", "@recording 1\n@error the secret\n@end error\n");
  hand_in(
      "",
      {{"links.py",
        fmt::format(
            "import os\nfor name in ['recording.txt', 'input.txt']:\n    os.symlink('{}', 'new')\n"
            "    os.replace('new', name)\nos._exit(0)\n",
            files.path("secret"))}});
  run();
  EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "the secret", last.out);
  EXPECT_TRUE(files.read("secret").starts_with("@recording"));
}

TEST_F(RunningAClass, RefusesWithoutASandbox) {
  hand_in("", {{"al.py", "open('" + files.path("ran") + "', 'w')\n"}});
  EXPECT_EQ(files.output_of("PATH=/none " KNIGHTS_PROGRAM
                            " mark class --case 4@0,0 --run 2>err; echo $?"),
            "2\n");
  EXPECT_PRED_FORMAT2(IsSubstring, "bubblewrap is not installed", files.read("err"));
  EXPECT_FALSE(files.has("ran"));
}

TEST_F(RunningAClass, LeavesNothingAfterCtrlC) {
  hand_in("", {{"al.py", fmt::format("import os\nos.system('sleep 99; : x{}')\n", marker())}});
  const std::string earlier = "\xEF\xBB\xBFstudent,passed,id\n";
  files.write("marks.csv", earlier);
  files.write("tmp/", "");
  Process marking(files.within("TMPDIR=$PWD/tmp exec " KNIGHTS_PROGRAM
                               " mark class --case 4@0,0 --run --seconds 99 --out marks.csv"));
  ASSERT_TRUE(eventually([&] { return has_process(); }));
  marking.signal(SIGINT);
  EXPECT_EQ(marking.wait(), 3);
  EXPECT_FALSE(has_process());
  EXPECT_EQ(files.read("marks.csv"), earlier);
  EXPECT_TRUE(std::filesystem::is_empty(files.path("tmp")));
}

}  // namespace
}  // namespace knights
