// Practice in the window: a round from its link to its hand-in.
#include "app/launching/link.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/options/settings.hpp"
#include "support/explorer_rig.hpp"

namespace knights {
namespace {

class APracticeRound : public testing::Test {
 protected:
  void follow(std::string_view link) {
    rig.apply(act::Open{
        launch_for_link(link, parse_settings(settings_to_json(rig.explorer.settings())))});
    rig.settle();
  }
  const RoundInPlay& round() const { return *rig.explorer.practice().round(); }
  std::string link() const { return link_for(rig.explorer.as_launch(), Theme::dark).text; }
  void answer(Misstep wanted) {
    const auto& replies = round().exercise().replies;
    const auto found = std::ranges::find(replies, wanted, &Reply::misstep);
    const Reply& reply = found == replies.end() ? round().exercise().right() : *found;
    rig.apply(reply.square ? Action{act::ClickSquare{*reply.square}} : act::Answer{reply.code});
  }

  ExplorerRig rig{paused_on({5, 5})};
};

TEST_F(APracticeRound, CountsTheFirstAnswerGivesItsReasonAndPlaysTheTrueStep) {
  follow("practice=moves&seed=7");
  const Steps asked = round().exercise().step;
  EXPECT_EQ(rig.step(), asked.value());
  answer(Misstep::out_of_order);
  EXPECT_TRUE(says(rig, "comes first"));
  answer(Misstep::none);
  EXPECT_FALSE(round().is_right(0));
  rig.frames(200);
  EXPECT_EQ(rig.step(), asked.value() + 1);
}

TEST_F(APracticeRound, SurvivesAReloadAndEndsWithTheCommonestMistake) {
  follow("practice=moves");
  const std::string own = link();
  EXPECT_EQ(own, "practice=moves&seed=" + to_text(round().seed));
  for (std::size_t question = 0; question < 10; ++question) {
    follow(question % 2 == 0 ? own : "practice=moves");
    ASSERT_EQ(round().at, question);
    answer(Misstep::tried_again);
  }
  rig.apply(act::NextExercise{});
  EXPECT_TRUE(
      says(rig, "You got 4 of 10 right. Your commonest mistake was going back to an earlier jump"));
  EXPECT_EQ(rig.explorer.answered().value().answers, round().answers);
  rig.apply(act::NewRound{});
  EXPECT_NE(link(), own);
  EXPECT_EQ(round().at, 0U);

  // The finished round can still be handed in.
  rig.apply(act::Practise{rig.explorer.practice().latest_round().value()});
  EXPECT_EQ(link(), own);
  EXPECT_TRUE(round().is_over());
}

TEST_F(APracticeRound, GivesNothingAwayAndLeavesTheUsersOwnSearchAlone) {
  const Settings before = rig.explorer.settings();
  for (const PracticeSet set :
       {PracticeSet::moves, PracticeSet::returns, PracticeSet::warnsdorff, PracticeSet::bugs}) {
    rig.apply(act::Practise{{set, Seed{3}}});
    for (const Action& action : {Action{act::StepForward{}},
                                 {act::PlayPause{}},
                                 {act::Advance{1}},
                                 {act::RunTo{Stop::dead_end}},
                                 {act::SkipAhead{60}},
                                 {act::Resize{{8, 8}}},
                                 {act::NextExercise{}}}) {
      rig.apply(action);
    }
    rig.frames(1000);
    EXPECT_EQ(rig.step(), round().exercise().step.value());
    EXPECT_EQ(round().at, 0U);
    EXPECT_TRUE(rig.explorer.answers().are_hidden());
    EXPECT_TRUE(rig.explorer.marks(rig.explorer.first_lane()).empty());
  }
  rig.apply(act::ClosePractice{});
  EXPECT_EQ(rig.explorer.setup().size, (Size{5, 5}));
  EXPECT_EQ(rig.explorer.settings(), before);
}

TEST_F(APracticeRound, CanBeALessonsPage) {
  follow("practice=bugs&seed=5");
  rig.apply(act::NewLesson{});
  Lesson lesson = rig.explorer.lesson().value().lesson;
  lesson.title = lesson.pages[0].title = lesson.pages[0].text = "Try";
  const std::string json = lesson_to_json(lesson, Audience::teacher);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\"version\": 3", json);
  EXPECT_EQ(parse_lesson(json).pages.at(0).shown.practice, (Round{PracticeSet::bugs, Seed{5}}));
}

TEST_F(APracticeRound, EndsTheShortLectureWhoseQuestionsCanBeHandedIn) {
  follow("lesson=backtracking-short");
  int clicks = 0;
  for (; rig.explorer.practice().round() == nullptr && clicks < 99; ++clicks) {
    rig.apply(act::Choose{clicks < 5 ? 2 : 0});
    if (clicks == 12) {
      EXPECT_EQ(rig.explorer.answered().value().answers, (std::vector<std::string>{"c", "a", "a"}));
    }
    rig.apply(act::Advance{1});
    rig.settle();
  }
  EXPECT_LE(clicks, 20);
  EXPECT_EQ(link(), "lesson=backtracking-short&page=7");
}

TEST(Lessons, KeepTheCodesUnderWhichTheirQuestionsWereHandedIn) {
  std::string codes;
  for (const AnswerKey& key : keys_of_shipped_lessons())
    codes += key.right.empty() ? "" : key.quiz.code + " ";
  EXPECT_EQ(codes, "a9b5e167 e440e2e8 91ac3f25 d2485356 ");
}

TEST_F(APracticeRound, ALinkCanLeaveTheSolutionsOut) {
  follow("size=5&code=java&no-solutions");
  rig.apply(act::SetAppearance{{}});
  rig.apply(act::LoadLesson{"backtracking"});
  rig.apply(act::GoTo{{4}});
  EXPECT_EQ(rig.explorer.listing().title, "Pseudocode");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "no-solutions", link());
  follow("size=5&code=java");
  EXPECT_EQ(rig.explorer.listing().title, "Java");
}

}  // namespace
}  // namespace knights
