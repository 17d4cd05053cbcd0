#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "search/strategies/strategy.hpp"
#include "support/console_run.hpp"
#include "support/is_tour.hpp"
#include "tour/verify.hpp"

namespace knights {
namespace {

using nlohmann::json;

constexpr std::string_view prompts =
    "Enter number of rows: Enter number of columns: Enter starting row: Enter starting column: ";

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

json solve_json(std::vector<std::string> flags, int exit) {
  flags.insert(flags.begin(), {"solve", "--format", "json"});
  const ConsoleRun run = run_console(flags);
  EXPECT_EQ(run.exit, exit) << run.err;
  return json::parse(run.out);
}

TEST(Solve, AnswersAnOpeningOnALargeBoard) {
  const json answer = solve_json({"--size", "32", "--opening", "a1 b3"}, 0);
  EXPECT_EQ(answer["strategy"], "warnsdorff");
  EXPECT_EQ(answer["path"].size(), 1024U);
}

TEST(Solve, SaysEarlyThatItDoesNotKnowWhetherAnOpeningHasACompletion) {
  const ConsoleRun run = run_console(
      {"solve", "--size", "40x4", "--opening", "19,3 21,2 19,1 17,0", "--max-steps", "30000"});
  EXPECT_EQ(run.exit, 3);
  EXPECT_TRUE(has(run.err, "is not known, and the search may never end. Ctrl+C stops it."));
}

TEST(Ask, PrintsBothSampleRunsToTheByte) {
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"ask"}, {"ask", "--strategy", "backtrack"}}) {
    const ConsoleRun tour = run_console(words, "8\n8\n0\n0\n");
    EXPECT_EQ(tour.exit, 0);
    EXPECT_EQ(tour.out, std::string(prompts) +
                            "52 47 56 45 54  5 22 13\n"
                            "57 44 53  4 23 14 25  6\n"
                            "48 51 46 55 26 21 12 15\n"
                            "43 58  3 50 41 24  7 20\n"
                            "36 49 42 27 62 11 16 29\n"
                            "59  2 37 40 33 28 19  8\n"
                            "38 35 32 61 10 63 30 17\n"
                            " 1 60 39 34 31 18  9 64\n");
    const ConsoleRun none = run_console(words, "4\n4\n1\n3\n");
    EXPECT_EQ(none.exit, 1);
    EXPECT_EQ(none.out,
              std::string(prompts) + "No solution found for 4x4 board, starting at (1,3).\n");
  }
}

TEST(Ask, TakesAnswersOnOneLineOrWithAnyLineEnding) {
  for (const char* input : {"1 1 0 0", "1\r\n1\r\n0\r\n0\r\n", " 1\t1\n0 0\n"}) {
    EXPECT_EQ(run_console({"ask"}, input).out, std::string(prompts) + "1\n");
  }
}

TEST(Ask, TakesASizeOrASquareAsOneAnswer) {
  const std::string expected = run_console({"ask"}, "5 6 0 1").out;
  ASSERT_TRUE(has(expected, "30"));
  for (const char* input :
       {"5x6\nb1\n", "5 x 6\n(0, 1)\n", "5, 6\n0,1\n", "5×6 B1", "\uFEFF5\r\n6\r\n0\r\n1\r\n"}) {
    EXPECT_EQ(run_console({"ask"}, input).out, expected) << input;
  }
  EXPECT_TRUE(has(run_console({"ask"}, "5x6\nh8\n").err, "off the 5x6 board"));
  EXPECT_TRUE(has(run_console({"ask"}, "1,024\n").err, "\"1,024\" is not a whole number"));
}

TEST(Ask, ExplainsABadAnswerAndAsksAgain) {
  const ConsoleRun run = run_console({"ask"}, "five or 6\n0\n\n1\n1\n1\n0\n0\n");
  EXPECT_EQ(run.exit, 0);
  EXPECT_EQ(run.out,
            "Enter number of rows: Enter number of rows: Enter number of rows: "
            "Enter number of rows: Enter number of columns: Enter starting row: "
            "Enter starting row: Enter starting column: 1\n");
  EXPECT_TRUE(has(run.err, "\"five\" is not a whole number"));
  EXPECT_TRUE(has(run.err, "starting row \"1\" is out of range"));
}

TEST(Ask, RefusesInputThatEndsEarlyOrGoesOnAndOn) {
  std::string nonsense;
  for (int line = 0; line < 200; ++line) nonsense += "y\n";
  for (const auto& [input, cause] : {std::pair<std::string, std::string>{"8\n8\n", "ended before"},
                                     {std::string(100'000, '0'), "characters long"},
                                     {nonsense, "100 answers"}}) {
    const ConsoleRun run = run_console({"ask"}, input);
    EXPECT_EQ(run.exit, 2);
    EXPECT_TRUE(has(run.err, cause)) << run.err;
  }
}

TEST(Ask, CtrlCAtAPromptIsNotBadInput) {
  const ConsoleRun run = run_console({"ask"}, "", true);
  EXPECT_EQ(run.exit, 3);
  EXPECT_TRUE(has(run.err, "Interrupted"));
}

TEST(Solve, JsonHasEveryKey) {
  json result = solve_json({"--size", "3x4", "--strategy", "backtrack"}, 0);
  EXPECT_GT(result["seconds"], 0);
  result.erase("seconds");
  EXPECT_EQ(result, json::parse(R"({"rows": 3, "cols": 4, "start": [0,0], "closed": false,
    "strategy": "backtrack", "status": "found", "placements": 62, "backtracks": 50, "steps": 112,
    "path": [[0,0],[1,2],[2,0],[0,1],[1,3],[2,1],[0,2],[2,3],[1,1],[0,3],[2,2],[1,0]]})"));
}

TEST(Solve, JsonOfALargeBoardIsWholeAndNamesWhoAnswered) {
  const json result = solve_json({"--size", "130x120", "--start", "7,9", "--closed"}, 0);
  EXPECT_EQ(result["strategy"], "construct");
  Path tour;
  for (const json& square : result["path"]) tour.push_back({square[0], square[1]});
  ASSERT_TRUE(is_tour({130, 120}, tour) && is_closed(tour));
  EXPECT_EQ(tour.front(), (Square{7, 9}));
}

TEST(Solve, PrintsMovesOrAGridEitherWayUp) {
  EXPECT_TRUE(run_console({"solve", "--size", "3x4", "--format", "moves"})
                  .out.starts_with("1: (0,0)\n2: (1,2)\n3: (2,0)\n"));
  EXPECT_EQ(run_console({"solve", "--size", "3x4", "--origin", "top"}).out,
            " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n");
}

TEST(Solve, OnlyBruteForceSearchesWhereTheorySaysNo) {
  for (const Strategy* strategy : strategies()) {
    const std::string name(strategy->name);
    const json result = solve_json({"--size", "4", "--start", "1,3", "--strategy", name}, 1);
    EXPECT_EQ(result["status"], "none");
    EXPECT_EQ(result["strategy"], name);
    EXPECT_EQ(result["placements"], strategy == &backtrack_strategy ? 1885 : 0);
    EXPECT_TRUE(has(result["reason"], "outer"));
  }
  EXPECT_TRUE(has(run_console({"solve", "--size", "5", "--start", "b1"}).err, "13 dark"));
}

TEST(Solve, BlamesAnOpeningThatHasNoCompletion) {
  const ConsoleRun run = run_console({"solve", "--size", "3x4", "--opening", "a1 b3 c1"});
  EXPECT_EQ(run.exit, 1);
  EXPECT_EQ(run.out, "The opening of 3 squares has no completion on the 3x4 board.\n");
}

TEST(Solve, StopsAfterExactlyTheStepsAllowed) {
  for (const int steps : {0, 1, 37, 1'000'003}) {
    const json result =
        solve_json({"--strategy", "backtrack", "--max-steps", std::to_string(steps)}, 3);
    EXPECT_EQ(result["status"], "stopped");
    EXPECT_EQ(result["steps"], steps);
    EXPECT_FALSE(result.contains("reason"));
  }
  solve_json({"--size", "3x4", "--strategy", "backtrack", "--max-steps", "112"}, 0);
}

TEST(Solve, NeverPassesGivingUpOffAsNoTour) {
  for (const auto& [run, words] :
       {std::pair{run_console({"solve", "--max-steps", "10"}), "Stopped after 10 steps"},
        {run_console({"solve"}, "", true), "Interrupted after 0 steps"},
        {run_console({"solve", "--strategy", "greedy", "--ties", "order", "--start", "2,4"}),
         "Stuck with 60 of 64"}}) {
    EXPECT_EQ(run.exit, 3);
    EXPECT_TRUE(has(run.err, words)) << run.err;
    EXPECT_FALSE(has(run.out + run.err, "No solution"));
  }
}

TEST(Solve, CtrlCStillPrintsJson) {
  EXPECT_EQ(json::parse(run_console({"solve", "--format", "json"}, "", true).out)["status"],
            "stopped");
}

TEST(Solve, RefusesBadFlagsInOneLineThatNamesTheValue) {
  for (const auto& [flag, value] : {std::pair{"--size", "4097"},
                                    {"--start", "8,0"},
                                    {"--opening", "(1,1)x"},
                                    {"--order", "2,1"},
                                    {"--strategy", "magic"},
                                    {"--ties", "near"},
                                    {"--origin", "left"},
                                    {"--max-steps", "many"},
                                    {"--format", "xml"}}) {
    const ConsoleRun run = run_console({"solve", flag, value});
    EXPECT_EQ(run.exit, 2) << flag;
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.err.find('\n'), run.err.size() - 1) << run.err;
    EXPECT_TRUE(has(run.err, value)) << run.err;
  }
}

}  // namespace
}  // namespace knights
