// The window's life: opening, settings, the desktop's whims, and ending.
#include <SDL.h>
#include <fmt/format.h>

#include "gui/window.hpp"
#include "window/desktop.hpp"

namespace knights {
namespace {

using testing::IsSubstring;
using Session = Desktop;

constexpr const char* settings_file = "config/knights-tour/settings.json";

TEST_F(Session, ThreeHundredFramesAtAThousandAreExactlyThatManySteps) {
  const Ending report =
      run(program("--steps-per-frame 1000 --frames 300 --window 640x480 --report"));
  EXPECT_EQ(report.exit, 0) << report.err;
  EXPECT_EQ(report["frames"], "300");
  EXPECT_EQ(report["steps"], "300000");
  EXPECT_GT(std::stod(report["seconds"]), 4.9);  // never more than 60 a second
}

TEST_F(Session, SettingsAreRememberedAndFlagsWin) {
  launch("--size 6x5 --start b2 --paused");
  xdotool("windowsize WINDOW 1100 700");
  press("ctrl+t");
  quit();
  launch("");
  await_size({1100, 700});
  press("ctrl+c");
  EXPECT_PRED_FORMAT2(IsSubstring, "--size 6x5 --start 1,1 ", await_clipboard("--theme light"));
  quit();
  launch("--size 7 --theme dark --window 800x600");
  await_size({800, 600});
  press("ctrl+c");
  EXPECT_PRED_FORMAT2(IsSubstring, "--size 7x7 --start 0,0 ", await_clipboard("--theme dark"));
  quit();
}

TEST_F(Session, ADamagedOrNewerSettingsFileIsReportedAndKept) {
  for (const std::string text : {R"({"version": 1, "theme": "li)", R"({"version": 99})"}) {
    files.write(settings_file, text);
    launch("");
    EXPECT_PRED_FORMAT2(IsSubstring, "settings.json", quit().err);
    EXPECT_EQ(files.read(settings_file), text);
  }
}

TEST_F(Session, ScriptsNeitherReadNorWriteSettings) {
  const std::string stored = R"({"version": 1, "setup": {"size": "5x5"}})";
  files.write(settings_file, stored);
  launch("--report");
  EXPECT_EQ(quit()["rows"], "8");
  for (const char* flags : {"--frames 1", "--screenshot window.png"}) {
    EXPECT_EQ(run(program(flags)).exit, 0) << flags;
  }
  EXPECT_EQ(files.read(settings_file), stored);
}

TEST_F(Session, WithNoDisplayItNamesSolveButStillTakesAScreenshot) {
  const auto without_display = [&](const std::string& flags) {
    std::string command = program(flags);
    const auto begin = command.find(" DISPLAY=");
    command.replace(begin, command.find(" DBUS") - begin, " -u DISPLAY -u SDL_VIDEODRIVER");
    return run(fmt::format("XDG_RUNTIME_DIR='{}' {}", files.path(), command));
  };
  const Ending refused = without_display("");
  EXPECT_EQ(refused.exit, 2);
  EXPECT_PRED_FORMAT2(IsSubstring, "knights-tour solve", refused.err);
  EXPECT_FALSE(files.has(settings_file));

  const Ending shot = without_display("--screenshot a.png --window 800x600 --at-step 77 --report");
  EXPECT_EQ(shot.exit, 0) << shot.err;
  EXPECT_EQ(shot["steps"], "77");
  EXPECT_EQ(files.output_of("convert a.png -format '%wx%h %[fx:standard_deviation>0.05]' info:"),
            "800x600 1");
  EXPECT_EQ(without_display("--screenshot absent/a.png").exit, 2);
}

TEST_F(Session, TheSearchGoesOnWhileMinimised) {
  start_window_manager();
  launch("--size 5 --steps-per-frame 100 --paused --report");
  press("space");
  xdotool("windowminimize --sync WINDOW");
  await_title("Found a tour");
  xdotool("windowactivate --sync WINDOW");
  press("Left");
  await_title("Paused");
  quit();
}

TEST_F(Session, FullScreenIsLeftAndIsNotRememberedAsTheSize) {
  start_window_manager();
  launch("--window 900x700 --paused");
  for (const char* key : {"F11", "F5"}) {
    press(key);
    await_size({1920, 1080});
    press("Escape");
    await_size({900, 700});
  }
  press("F5");
  await_size({1920, 1080});
  quit();
  EXPECT_PRED_FORMAT2(IsSubstring, "900x700", files.read(settings_file));
}

TEST_F(Session, AClosedOutputPipeIsAnErrorAndNotACrash) {
  // The pipe's one reader is gone before the program starts.
  const Ending ending =
      run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; " + program("--frames 1 --report >&4"));
  EXPECT_EQ(ending.exit, 2);
  EXPECT_PRED_FORMAT2(IsSubstring, "cannot write to standard output", ending.err);
}

TEST_F(Session, QuittingNeverWaitsForWorkThatWouldNotEnd) {
  const std::string busy = "--start b1 --view starts --at-step 1e15 --report";
  launch(busy);
  await_title("Seeking");
  EXPECT_EQ(quit()["status"], "stopped");
  for (const int number : {SIGINT, SIGTERM}) {
    launch(busy);
    signal(number);
    const Ending ending = await_end();
    EXPECT_EQ(ending.exit, 0) << ending.err;
    EXPECT_EQ(ending["status"], "stopped");
  }
}

TEST_F(Session, AScreenshotThatIsCutShortIsNotWritten) {
  for (const int number : {SIGINT, SIGTERM}) {
    Process process(
        files.within("exec " + program("--start b1 --at-step 1e15 --frames 1 --screenshot a.png")));
    ASSERT_TRUE(eventually([&] {
      return try_on_display(fmt::format("xdotool search --onlyvisible --pid {}", process.id()));
    }));
    process.signal(number);
    EXPECT_EQ(process.wait(), 3);
    EXPECT_FALSE(files.has("a.png"));
  }
}

TEST_F(Session, TheBoardChangesDuringAForecastASeekAndAnExport) {
  layout = layout_of("--paused");
  launch("--size 12 --view starts --at-step 1e15 --steps-per-frame max --report");
  await_title("Seeking");
  press("ctrl+s Return");
  type("abandoned.gif");
  press("Escape");
  enter("Rows", "5x5");
  await_title("Found a tour of 5×5");

  press("ctrl+s Return");
  type("search.gif\n");
  enter("Rows", "3x4");
  await_title("Found a tour of 3×4");
  ASSERT_TRUE(eventually([&] { return files.has("search.gif"); }));
  // The 3x4 board has too few steps for so many frames.
  EXPECT_EQ(files.output_of("identify -ping search.gif | wc -l"), "150\n");
  EXPECT_EQ(quit()["placements"], "62");
}

TEST_F(Session, QuittingDuringAnExportLeavesNoPartOfAFile) {
  std::filesystem::create_directory(files.path("slides"));
  launch("--start b1 --at-step 1e6 --paused", "slides");
  await_title("Paused");
  press("ctrl+s Return");
  type("search.gif\n");
  ASSERT_TRUE(eventually([&] { return !std::filesystem::is_empty(files.path("slides")); }));
  EXPECT_NE(quit().err.find("search.gif"), std::string::npos) << "it must say what became of it";
  for (const auto& entry : std::filesystem::directory_iterator(files.path("slides"))) {
    EXPECT_EQ(entry.path().filename(), "search.gif");
  }
}

// The explorer's clock is read in every frame, which lets a test act between two of them.
TEST(LostTextures, AreMadeAgain) {
  const Scratch files;
  const auto picture = [&](SDL_EventType type) {
    const auto clock = [type] {
      SDL_Event event{.type = type};
      if (SDL_WasInit(SDL_INIT_EVENTS) != 0) SDL_PushEvent(&event);
      return 0.0;
    };
    prepare_to_draw_here();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Explorer explorer({{{.scenario = {{.size = {5, 5}}}, .paused = true, .at_step = Steps{20}}}},
                      clock, 1);
    open_window(explorer, {.screenshot = files.path("window.png"), .frames = 3});
    return files.read("window.png");
  };
  const std::string undisturbed = picture(SDL_USEREVENT);
  EXPECT_TRUE(picture(SDL_RENDER_TARGETS_RESET) == undisturbed);
  EXPECT_TRUE(picture(SDL_RENDER_DEVICE_RESET) == undisturbed);
}

TEST(Dropping, ChecksAllTheFilesTogether) {
  const Scratch files;
  files.write("good.txt", "3 6 11 8\n12 9 2 5\n1 4 7 10\n");
  files.write("bad.txt", "Segmentation fault\n");
  prepare_to_draw_here();
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  bool dropped = false;
  const auto clock = [&] {
    if (SDL_GetCurrentVideoDriver() == nullptr) return 0.0;
    if (std::exchange(dropped, true)) return 0.0;
    for (const char* name : {"good.txt", "bad.txt"}) {
      SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(files.path(name).c_str())}};
      SDL_PushEvent(&event);
    }
    SDL_Event done{.type = SDL_DROPCOMPLETE};
    SDL_PushEvent(&done);
    return 0.0;
  };
  Explorer explorer({{{.paused = true}}}, clock, 1);
  open_window(explorer, {.screenshot = files.path("window.png"), .frames = 3});
  ASSERT_TRUE(eventually([&] {
    explorer.collect_answers();
    return explorer.review().is_on_stage();
  }));
  const auto submissions = explorer.review().submissions();
  ASSERT_EQ(submissions.size(), 2U);
  EXPECT_EQ(submissions[0].judgement.verdict, Verdict::tour);
  EXPECT_EQ(submissions[1].judgement.verdict, Verdict::unreadable);
}

TEST_F(Session, FlagsWinOverTheFirstPageOfALesson) {
  const Ending ending =
      run(program("--lesson backtracking --page 8 --at-step 5000 --frames 2 --report"));
  EXPECT_EQ(ending["steps"], "5000") << ending.err;
}

TEST_F(Session, ALessonIsReadOnceSoItMayComeFromAPipe) {
  files.write(
      "lesson.json",
      R"({"version": 1, "title": "", "pages": [{"title": "", "text": "", "setup": {"size": 5}}]})");
  const Ending ending =
      run("cat lesson.json | " + program("--lesson /dev/stdin --frames 1 --report"));
  EXPECT_EQ(ending["rows"], "5") << ending.err;
}

TEST_F(Session, AHangUpSavesTheSetupWithItsOpeningAndItsRival) {
  launch("--size 6 --opening a1,b3 --rival prune --paused");
  signal(SIGHUP);
  EXPECT_EQ(await_end().exit, 0);
  launch("");
  press("ctrl+c");
  await_clipboard("--size 6x6 --opening='0,0 2,1' --strategy backtrack --rival prune ");
  quit();
}

TEST_F(Session, APracticeAnswerOutlivesAPowerCut) {
  launch("--practice bugs --seed 7");
  press("1");
  await_title("Not that");
  press("space");
  await_title("Which line");
  signal(SIGKILL);
  await_end();
  EXPECT_PRED_FORMAT2(IsSubstring, "bugs 7 1;", files.read(settings_file));
}

TEST_F(Session, WhetherSettingsAreSavedDependsOnTheFileAtTheEnd) {
  const std::string newer = R"({"version": 3})";
  launch("--size 6 --paused");
  files.write(settings_file, newer);
  EXPECT_PRED_FORMAT2(IsSubstring, "were not saved", quit().err);
  EXPECT_EQ(files.read(settings_file), newer);

  launch("--size 7 --paused");
  std::filesystem::remove(files.path(settings_file));
  set_clipboard("3 6 11 8\n12 9 2 5\n1 4 7 10\n");
  press("ctrl+v");
  await_title("a valid tour");
  quit();
  EXPECT_PRED_FORMAT2(IsSubstring, "7x7", files.read(settings_file));
}

// With so many steps in a frame, another core takes them while the last frame is painted.
TEST_F(Session, SearchingAheadOfThePaintingTakesEveryStepOnce) {
  const Ending ending =
      run(program("--start b1 --steps-per-frame 1000000 --max-steps 4000000 --frames 40 --report"));
  EXPECT_EQ(ending.exit, 0) << ending.err;
  EXPECT_EQ(ending["steps"], "4000000");
}

}  // namespace
}  // namespace knights
