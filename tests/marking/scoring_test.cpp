// From a practice round's key to the sheet.
#include <gtest/gtest.h>

#include "app/lessons/lesson_file.hpp"
#include "marking/made_up_class.hpp"

namespace knights {
namespace {

using testing::IsSubstring;

std::string handed_in(const AnswerKey& key, std::size_t right, const std::string& name) {
  std::vector<std::string> answers = key.right;
  std::fill(answers.begin() + static_cast<std::ptrdiff_t>(right), answers.end(), "a9");
  return hand_in_text({name, {key.quiz, answers}});
}

TEST(Scoring, WorksEachScoreOutAfreshAndSaysHowEachQuestionWent) {
  const Scratch files;
  const AnswerKey set = key_for({"moves", "7"}, {});
  files.write("al_1_text.html", "<p>" + handed_in(set, 10, "Al") + "</p>");
  files.write("bo_2_22_hand-in.txt", "Score: 10\n" + handed_in(set, 3, "Bo") +
                                         handed_in(keys_of_shipped_lessons().at(1), 2, "Bo"));
  files.write("cy_3_33_hand-in.txt", handed_in(key_for({"moves", "8"}, {}), 10, "Cy"));
  files.write("di_4_44_hand-in.txt", handed_in(set, 10, "Di").substr(0, 60));
  files.write("ed_5_55_screen.png", "");
  const ConsoleRun run = run_console({"mark", files.path()});
  const std::vector<SheetRow> rows = rows_of_sheet(run.out);
  ASSERT_EQ(rows.size(), 5U) << run.err;
  std::string found;
  for (const SheetRow& row : rows)
    found += fmt::format("{}:{}:{} ", row.at("moves score"), row.at("moves 4"), row.at("look"));
  EXPECT_EQ(found, "10:1: 3:0: 10:1:yes ::yes ::yes ");
  EXPECT_EQ(rows[1].at("Backtracking in 15 minutes score"), "2");
  EXPECT_PRED_FORMAT2(IsSubstring, "seed 7: of 2, so many got each question right: 2, 2, 2, 1, 1,",
                      run.err);
}

TEST(Scoring, TellsNamesakesApartAndReadsCommasBetweenAnswers) {
  const Scratch files;
  AnswerKey set = key_for({"moves", "7"}, {});
  for (std::string& answer : set.right) answer += ',';
  files.write("class/first.txt", handed_in(set, 10, "Al"));
  set.right.pop_back();
  files.write("class/second.txt", handed_in(set, 9, "Al"));
  run_console({"mark", files.path("class"), "--feedback", files.path("back")});
  EXPECT_PRED_FORMAT2(IsSubstring, "10 of 10 right", files.read("back/Al first.txt"));
  EXPECT_PRED_FORMAT2(IsSubstring, "9 answers for 10 questions", files.read("back/Al second.txt"));
}

TEST(Scoring, NeedsATeachersOwnLesson) {
  const Scratch files;
  files.write("week.json", R"({"version": 2, "title": "Week", "pages": [{"title": "t", "text": "t",
    "question": {"text": "Why?", "choices": ["So", "No"], "answer": "B"}}]})");
  files.write("class/hand-in (2).txt",
              handed_in(key_of(load_lesson(files.path("week.json"))), 1, "Al Bo"));
  EXPECT_PRED_FORMAT2(IsSubstring, "give it with --lesson",
                      run_console({"mark", files.path("class")}).err);
  const SheetRow row =
      rows_of_sheet(
          run_console({"mark", files.path("class"), "--lesson", files.path("week.json")}).out)
          .at(0);
  EXPECT_EQ(row.at("student"), "Al Bo");
  EXPECT_EQ(row.at("Week score"), "1");
}

TEST(PracticeCommand, PrintsThePinnedQuestions) {
  std::string printed;
  for (const std::string_view set : practice_set_names.names) {
    const std::string json =
        run_console({"practice", std::string(set), "--seed", "2027", "--format", "json"}).out;
    for (const std::string_view line : lines_of(json))
      printed += fmt::format("{}\n", line.substr(0, line.find(",\"question\"")));
  }
  std::ostringstream pinned;
  pinned << std::ifstream(KNIGHTS_SOURCE "/tests/practice/pinned.txt").rdbuf();
  EXPECT_EQ(printed, pinned.str());
  EXPECT_PRED_FORMAT2(IsSubstring, "10. It has just",
                      run_console({"practice", "moves", "--seed", "1"}).out);
  EXPECT_EQ(run_console({"practice", "moves"}).exit, 2);
}

TEST(Scoring, KeepsTheHomeworkThatSharesAShortTextWithAHandIn) {
  const Scratch files;
  files.write("class/al_1_11_all.txt", handed_in(key_for({"moves", "7"}, {}), 10, "Al") +
                                           printed_tour() + "\nNo solution\n");
  const SheetRow row = rows_of_sheet(mark_folder(files.path("class")).out).at(0);
  EXPECT_EQ(row.at("moves score"), "10");
  EXPECT_EQ(row.at("passed"), "2");
}

}  // namespace
}  // namespace knights
