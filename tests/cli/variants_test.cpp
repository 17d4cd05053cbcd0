// The commands, given blocked squares, an end, a later tour or a lucky order.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "support/console_run.hpp"

namespace knights {
namespace {

ConsoleRun run_line(const std::string& line, const std::string& input = "") {
  std::vector<std::string> words;
  std::istringstream text(line);
  for (std::string word; text >> word;) words.push_back(word);
  return run_console(words, input);
}

nlohmann::json json_from(const std::string& line) {
  return nlohmann::json::parse(run_line(line + " --format json").out);
}

void expect_outcome(const ConsoleRun& run, int exit, const std::string& words) {
  EXPECT_EQ(run.exit, exit) << run.out << run.err;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, words, run.out + run.err);
}

TEST(VariantCommands, AGridPrintsABlockedSquareAsAHash) {
  const std::string grid = "7 2 5\n4 # 8\n1 6 3\n";
  EXPECT_EQ(run_line("solve --size 3 --blocked b2 --strategy backtrack").out, grid);
  expect_outcome(run_line("forecast --size 3 --blocked b2"), 0, grid);
  expect_outcome(run_line("ask --blocked b2", "3 3 0 0"), 0, grid);
  expect_outcome(run_line("ask --blocked a1", "3 3 0 0"), 2, "both the start and blocked");
}

TEST(VariantCommands, AContradictionNamesBothSides) {
  for (const std::string command :
       {"solve", "forecast", "count", "export --out x.png", "check - --size 8"}) {
    expect_outcome(run_line(command + " --start c3 --blocked b2,c3"), 2,
                   "c3 cannot be both the start and blocked");
    expect_outcome(run_line(command + " --start c3 --end c3"), 2,
                   "c3 cannot be both the start and the end");
    expect_outcome(run_line(command + " --blocked c3 --end c3"), 2,
                   "c3 cannot be both the end and blocked");
  }
  expect_outcome(run_line("solve --opening a1,b3 --blocked b3"), 2,
                 "b3 cannot be both move 2 of the opening and blocked");
  expect_outcome(run_line("solve --opening a1,b3 --end b3"), 2,
                 "b3 cannot be both move 2 of the opening and the end");
  expect_outcome(run_line("solve --size 1 --end a1"), 0, "1\n");
  expect_outcome(run_line("solve --blocked i9"), 2, "in the blocked squares");
  expect_outcome(run_line("solve --nth 0"), 2, "the first is 1");
  std::string many;
  for (int col = 1; col <= 1001; ++col) many += "0," + std::to_string(col) + ";";
  expect_outcome(run_line("solve --size 2000 --blocked " + many), 2, "the limit is 1,000");
}

TEST(VariantCommands, AStrategySaysWhatItCannotDo) {
  expect_outcome(run_line("solve --strategy construct --blocked c3"), 2, "construct cannot");
  expect_outcome(run_line("solve --strategy construct --end b1"), 2, "construct cannot");
  expect_outcome(run_line("solve --strategy construct --all"), 2, "construct cannot");
  expect_outcome(run_line("solve --strategy greedy --nth 2"), 2, "greedy cannot");
}

TEST(VariantCommands, TooFewToursIsNotCalledNoTour) {
  const ConsoleRun run = run_line("solve --size 5 --nth 305");
  expect_outcome(run, 1, "ran out after 304 tours");
  EXPECT_EQ((run.out + run.err).find("No solution"), std::string::npos);
  const auto object = json_from("solve --size 5 --nth 305");
  EXPECT_EQ(object["status"], "none");
  EXPECT_EQ(object["tours"], 304);
  expect_outcome(run_line("check -", object.dump()), 2, "too few tours");
  expect_outcome(run_line("forecast --size 5 --nth 305"), 0, "run out before tour 305");
}

TEST(VariantCommands, AllStreamsEveryTourOnceInBruteForcesOrder) {
  const ConsoleRun run = run_line("solve --size 5 --all --format json");
  expect_outcome(run, 0, "304 tours, and there are no more");
  std::vector<nlohmann::json> paths;
  std::istringstream lines(run.out);
  for (std::string line; std::getline(lines, line);) {
    paths.push_back(nlohmann::json::parse(line)["path"]);
  }
  ASSERT_EQ(std::set(paths.begin(), paths.end()).size(), 304U);
  EXPECT_EQ(paths.size(), 304U);
  EXPECT_EQ(paths[1], json_from("solve --size 5 --nth 2 --strategy backtrack")["path"]);
  EXPECT_EQ(run_line("solve --size 3x4 --all").out,
            run_line("solve --size 3x4").out + "\n" + run_line("solve --size 3x4 --nth 2").out);
  expect_outcome(run_line("solve --size 4 --all"), 1, "No solution");
  expect_outcome(run_line("solve --size 5 --all --max-steps 500"), 3, "tours so far");
}

TEST(VariantCommands, StartsAndCountNeedNoOpenCorner) {
  const auto squares = json_from("starts --size 4 --blocked a1")["squares"];
  EXPECT_EQ(squares[0]["has_tour"], false);
  EXPECT_EQ(squares[1]["has_tour"], true);
  EXPECT_EQ(squares[1]["placements"], 711);
  expect_outcome(run_line("starts --size 4 --blocked a1"), 0, "0 |     #   711");
  EXPECT_TRUE(json_from("starts --size 40 --blocked a1")["squares"][1]["has_tour"].is_null());
  EXPECT_EQ(json_from("count --size 3 --blocked b2")["tours"], 16);
  EXPECT_EQ(json_from("count --size 3 --blocked b2 --closed")["tours"], 1);
  EXPECT_EQ(json_from("count --size 5 --end a1")["tours"], 304);
}

TEST(VariantCommands, ALuckyOrderIsNamedOrSaidNotToBeFound) {
  const auto lucky = json_from("solve --size 3x4 --order lucky --strategy backtrack");
  EXPECT_EQ(lucky["placements"], 12);
  const ConsoleRun again = run_console({"solve", "--size", "3x4", "--strategy", "backtrack",
                                        "--order", lucky["order"].get<std::string>()});
  expect_outcome(again, 0, "12 placements");
  expect_outcome(run_line("solve --size 40 --order lucky"), 3, "No lucky order was found");
  expect_outcome(run_line("solve --size 4 --order lucky"), 1, "No lucky order was found");
  expect_outcome(run_line("starts --order lucky"), 2, "for one start");
}

TEST(VariantCommands, CheckAgreesWithAllThatSolvePrints) {
  for (const std::string puzzle :
       {"--size 5 --blocked c3", "--size 5 --blocked e1,e2,e3,e4,e5", "--size 5 --end e5",
        "--size 4 --blocked d4", "--size 5 --end b1", "--size 5 --blocked b2 --end d3",
        "--size 3 --blocked b2 --closed", "--size 12 --blocked c3,d3 --end a2"}) {
    for (const std::string format : {"grid", "moves", "json"}) {
      const ConsoleRun solved = run_line(fmt::format("solve {} --format {}", puzzle, format));
      SCOPED_TRACE(puzzle + "\n" + solved.out);
      const std::string verdict = solved.exit == 0 ? "-: tour" : "-: none";
      expect_outcome(run_line("check - " + puzzle, solved.out), 0, verdict);
      if (format == "json") expect_outcome(run_line("check -", solved.out), 0, verdict);
    }
  }
}

TEST(VariantCommands, CheckHoldsAResultToWhatWasAsked) {
  const std::string ring = "7 2 5\n4 # 8\n1 6 3\n";
  expect_outcome(run_line("check -", ring), 0, "closed tour of 3x3 with 1 blocked square");
  for (const std::string hole : {"0", "-1", "X", ".", "99"}) {
    expect_outcome(run_line("check - --blocked b2", "7 2 5\n4 " + hole + " 8\n1 6 3\n"), 0, "tour");
  }
  expect_outcome(run_line("check - --blocked b2,c3", ring), 1, "(2,2), which is blocked");
  expect_outcome(run_line("check - --end a2", ring), 1, "The end is (1,2), not (1,0)");
  expect_outcome(run_line("check - --blocked b2", "0 2 0\n0 # #\n1 0 3\n"), 1, "differ at (1,2)");
  expect_outcome(run_line("check - --size 4 --start b1 --blocked a1", "No solution"), 1,
                 "but there is one");
  expect_outcome(run_line("check - --size 40 --start b1 --blocked a1", "No solution"), 2,
                 "did not settle");
  expect_outcome(run_line("check -", run_line("solve --size 5 --end b1").out), 2, "give --end");
  expect_outcome(run_line("check -", run_line("solve --size 5 --blocked b1").out), 2,
                 "give --blocked");
  expect_outcome(run_line("check - --size 4", "No solution: the knight is blocked"), 0, "none");
  expect_outcome(
      run_line("check -", "# my tour\n######\n# 3 6 11 8 #\n# 12 9 2 5 #\n# 1 4 7 10 #\n"), 0,
      "tour of 3x4, from");
}

}  // namespace
}  // namespace knights
