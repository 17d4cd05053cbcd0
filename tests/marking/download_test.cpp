// Who handed in what, and the marks for outputs. Nothing is run here.
#include <gtest/gtest.h>

#include "marking/contents.hpp"
#include "marking/course_names.hpp"
#include "marking/made_up_class.hpp"

namespace knights {
namespace {

using testing::IsSubstring;

struct Mess {
  NamedTexts files;
  std::string verdicts;
};

std::vector<Mess> messes() {
  const std::string tour = printed_tour();
  const std::string none = "No solution\n";
  const std::string both = "Rows: 5\nColumns: 5\n" + tour + "\nRows: 4\nColumns: 4\n" + none;
  const auto typed = [](int side, int row, int col) {
    return fmt::format(
        "Enter rows: {0}\nEnter columns: {0}\nEnter starting row: {1}\nEnter starting column: "
        "{2}\n",
        side, row, col);
  };
  std::string swapped = tour;
  std::swap(swapped[swapped.find("25") + 1], swapped[swapped.find("22") + 1]);
  const NamedTexts project{
      {"Tour/out/output.txt", both}, {"Tour/.idea/a.xml", ""}, {"__MACOSX/._a", "x"}};
  NamedTexts with_program = homework_files();
  with_program["output.txt"] = both;
  return {
      {{{"output.txt", both}}, "correct correct"},
      {{{"5x5.txt", tour}, {"4x4.txt", none}}, "correct correct"},
      {{{"a.txt", none}, {"b.txt", tour}, {"screen.png", "\x89PNG"}}, "correct correct"},
      {with_program, "correct correct"},
      {{{"project.zip", zipped(project)}}, "correct correct"},
      {{{"outer.zip", zipped({{"inner.zip", zipped(project)}})}}, "correct correct"},
      {{{"output.txt", tour}}, "correct missing"},
      {{{"output.txt", none}}, "missing correct"},
      {{{"5x5.txt", none}, {"4x4.txt", none}}, "wrong correct"},
      {{{"output.txt", swapped + "\n" + none}}, "wrong correct"},
      {{{"output.txt", printed_tour("2,2") + "\n" + none}}, "wrong correct"},
      {{{"output.txt", "Rows: 5\nColumns: 5\n" + none}}, "wrong missing"},
      {{{"output.txt", tour + "Rows: 3\nColumns: 3\n" + none}}, "correct unreadable look"},
      {{{"output.txt", tour + "Filas: 4\nColumnas: 4\nNo hay solución\n"}},
       "correct unreadable look"},
      {{{"mine.txt", swapped}, {"theirs.txt", both}}, "correct correct look"},
      {{{"5x5.txt", tour}, {"4x4.txt", "0 0 0 0\n0 0 0 0\n0 0 0 1\n0 2 0 0\nSorry!\n"}},
       "correct unknown look"},
      {{{"out.txt", tour}, {"README.txt", "4x4 has no solution."}}, "correct correct look"},
      {{{"out.txt", tour}, {"a.txt", "There should be no solution."}}, "correct unreadable look"},
      {{{"notes.txt", "At first 5x5 had no solution."}}, "unknown missing look"},
      {{{"out.txt", tour + "No tour from (3,1)\n"}}, "correct unknown look"},
      {{{"out.txt", typed(5, 0, 0) + tour + typed(4, 1, 3) + "No tour from (3,1)\n"}},
       "correct correct"},
      {{{"out.txt", typed(5, 4, 0) + tour + typed(4, 1, 3) + none}}, "correct correct look"},
      {{{"out.txt", typed(5, 0, 0) + tour + none}}, "correct unknown look"},
      {{{"out.txt", both + "15 8 11 4\n10 5 14 1\n7 16 3 12\n13 9 6 2\n"}}, "correct correct look"},
      {{{"out.txt", tour + "No tour from (0,0)\n"}}, "correct unknown look"},
      {{{"out-5x5.txt", both}}, "correct correct"},
      {{{"out.txt", both + "Segmentation fault\n"}}, "correct correct look"},
      {{{"expected_output.txt", both}}, "correct correct look"},
      {{{"Tour.class", "\xCA\xFE"}}, "unreadable unreadable look"},
      {{{"report.pdf", "%PDF-1.4"}}, "unreadable unreadable look"},
      {{{"output.txt", tour}, {"other.docx", "PK"}}, "correct unreadable look"},
      {{{"project.zip", "cut short"}}, "unreadable unreadable look"},
      {{{"locked.zip", zipped(project, "-P secret")}}, "unreadable unreadable look"},
      {homework_files(), "unknown unknown look"},
      {{}, "missing missing"}};
}

class Layout : public testing::TestWithParam<std::string> {
 protected:
  static std::string name_of(int student) {
    constexpr std::array names{"Sam Lee",     "Sam Lee", "Zoë Ångström", "李 明",
                               "Иван Петров", "=1+1",    "O'Neil, Jo"};
    const std::string name =
        student < std::ssize(names) ? names.at(student) : fmt::format("Student {}", student);
    return GetParam() == "none" && student == 1 ? name + " (2)" : name;
  }

  static std::string path_of(int student, const std::string& file, bool is_latest = true) {
    const std::string name = name_of(student);
    const int id = 1000 + student;
    if (GetParam() == "brightspace") {
      // By their letters, the earlier date would come last.
      return fmt::format("{}-2557369 - {} - {}{}{}", id, name,
                         is_latest ? "Oct 1, 2024 1205 PM" : "Sep 24, 2024 926 PM",
                         student % 2 == 0 || file.empty() ? "/" : " - ", file);
    }
    if (GetParam() == "canvas")
      return fmt::format("{}_{}{}_55501_{}", name, student % 5 == 0 ? "LATE_" : "", id,
                         file.empty() ? "empty.txt" : file);
    if (GetParam() == "moodle")
      return fmt::format("{}_{}_assignsubmission_file{}/{}", name, id, student % 2 == 0 ? "_" : "",
                         file);
    if (GetParam() == "none") return name + "/" + file;
    return fmt::format("Project_7_u_{}_attempt_2024-{}-21-26-00{}", id,
                       is_latest ? "10-01" : "09-24", file.empty() ? ".txt" : "_" + file);
  }

  void hand_in(int student, const NamedTexts& handed) const {
    for (const auto& [name, text] : handed) files.write("class/" + path_of(student, name), text);
    if (GetParam() == "blackboard") {
      files.write("class/" + path_of(student, ""),
                  fmt::format("Name: {} (u_{})\nAssignment: Project_7\n\nSubmission Field:\n"
                              "There is no student submission text data for this "
                              "assignment.\n\nComments:\nNo solution was hard.\n",
                              name_of(student), 1000 + student));
    } else if (handed.empty()) {
      files.write("class/" + path_of(student, ""), "");
    }
    if (GetParam() == "brightspace" || GetParam() == "blackboard") {
      if (student < 6)
        files.write("class/" + path_of(student, "old.txt", false), "No solution\n\nNo solution\n");
    }
  }

  Scratch files;
};

TEST_P(Layout, GivesFortyRightRowsFromAFolderOrAZip) {
  const std::vector<Mess> all = messes();
  for (int student = 0; student < 40; ++student) hand_in(student, all[student % all.size()].files);
  files.write("class/index.html", "<html>");
  files.write("class/rubric.txt", "Two marks.");
  const std::vector<std::string> flags{"--out", files.path("class/sheet.csv"), "--feedback",
                                       files.path("class/for students")};
  ASSERT_TRUE(files.output_of("zip -qr wrapped.zip class && cd class && zip -qr ../flat.zip ."));
  const ConsoleRun run = mark_folder(files.path("class"), flags);
  ASSERT_EQ(run.exit, 0) << run.err;
  EXPECT_PRED_FORMAT2(IsSubstring, "These belong to nobody: rubric.txt.", run.out);
  EXPECT_PRED_FORMAT2(IsSubstring, "Add --run", run.out);
  const std::string sheet = files.read("class/sheet.csv");
  const std::vector<SheetRow> rows = rows_of_sheet(sheet);
  ASSERT_EQ(rows.size(), 40U);
  for (int student = 0; student < 40; ++student) {
    const std::string name = (student == 5 ? "'" : "") + name_of(student);
    const auto row = std::ranges::find_if(rows, [&](const SheetRow& each) {
      return each.at("student") == name &&
             (GetParam() == "none" || each.at("id").ends_with(std::to_string(1000 + student)));
    });
    ASSERT_NE(row, rows.end()) << name;
    EXPECT_EQ(verdicts_in(*row), all[student % all.size()].verdicts)
        << name << ": " << testing::PrintToString(*row);
    EXPECT_EQ(row->at("late").empty(), GetParam() != "canvas" || student % 5 != 0);
  }
  EXPECT_EQ(
      std::distance(std::filesystem::directory_iterator(files.path("class/for students")), {}), 40);
  EXPECT_EQ(mark_folder(files.path("class"), flags).out, run.out);
  EXPECT_EQ(files.read("class/sheet.csv"), sheet);
  EXPECT_EQ(mark_folder(files.path("wrapped.zip")).out, sheet);
  EXPECT_EQ(mark_folder(files.path("flat.zip")).out, sheet);
}

INSTANTIATE_TEST_SUITE_P(Marking, Layout,
                         testing::Values("brightspace", "canvas", "moodle", "blackboard", "none"),
                         [](const auto& layout) { return layout.param; });

TEST(CourseNames, AreReadInEachOfTheirForms) {
  const auto read = [](std::string_view path) {
    const NamedFile file = read_course_name(path).value();
    return fmt::format("{}|{}|{}", file.student.name, file.student.id, file.path);
  };
  EXPECT_EQ(read("13394-80551 - A - B - 29 March 2018 12:05 PM - hw - 6.zip"),
            "A - B|13394|hw - 6.zip");
  EXPECT_EQ(read("Al Bo_657717_assignsubmission_file_my_tour.py"), "Al Bo|657717|my_tour.py");
  EXPECT_EQ(read("Al Bo_657717_assignsubmission_onlinetext/onlinetext.html"),
            "Al Bo|657717|onlinetext.html");
  EXPECT_EQ(read("boal_LATE_12_text.html"), "boal|12|text.html");
  EXPECT_EQ(read("anon_aB3dE_99012_Tour.java"), "anon|aB3dE|Tour.java");
  EXPECT_EQ(read("P7_ab12_Versuch_2024-09-24-21-26-00_p/src/T.java"), "ab12|ab12|p/src/T.java");
  for (const char* plain : {"alice.txt", "alice_8_8.txt", "a - b - c.txt", "_", "-", ""})
    EXPECT_FALSE(read_course_name(plain)) << plain;
}

TEST(CourseNames, PutAttemptsInOrderOfTime) {
  std::int64_t before = 0;
  for (const char* date : {"Dec 31, 2023 1159 PM", "Jan 2, 2024 1201 AM", "2 January 2024 9:05 AM",
                           "Jan 2, 2024 1200 PM", "Jan 2, 2024 101 PM", "2 Jan 2024 21_30",
                           "Jan 10, 2024 100 AM", "Apr 1, 2024 100 AM"}) {
    const std::int64_t time =
        read_course_name(fmt::format("1-2 - Al - {}/a", date)).value().attempt.time.value();
    EXPECT_GT(time, before) << date;
    before = time;
  }
}

TEST(Sources, GetBackTheNamesThatTheirLanguageNeeds) {
  EXPECT_EQ(restored_name({"x-1.java",
                           "// class Old {\n/* public class No */ class A { String s = \"}\"; "
                           "public class In {} }\npublic final class Tour {}"}),
            "Tour.java");
  EXPECT_EQ(restored_name({"board-2.py", ""}), "board.py");
  EXPECT_EQ(restored_name({"board (1).H", ""}), "board.h");
  EXPECT_EQ(restored_name({"C:a.txt", "#include <iostream>\n"}), "C_a.cpp");
}

TEST(Marking, JudgesWhatWasTypedIntoTheCourseSystem) {
  const Scratch files;
  std::string html = "<p>";
  for (const char letter : printed_tour())
    html += letter == '\n' ? "<br />" : std::string(1, letter);
  files.write("al_12_text.html", html + "</p><p>No&nbsp;solution</p>");
  EXPECT_EQ(verdicts_in(rows_of_sheet(mark_folder(files.path()).out).at(0)), "correct correct");
}

TEST(Marking, OneClaimPassesOneCase) {
  const Scratch files;
  files.write("al.txt", "No solution\n");
  files.write("bo-3x3.txt", "No solution\n");
  files.write("bo-4x4.txt", "No solution\n");
  const auto rows =
      rows_of_sheet(run_console({"mark", files.path(), "--case", "4@1,3", "--case", "3x3@a1"}).out);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].at("passed"), "1");
  EXPECT_EQ(rows[1].at("passed"), "2");
}

TEST(Marking, GivesEachStudentOneRowWithAName) {
  const auto students_in = [](std::initializer_list<const char*> paths) {
    const Scratch files;
    for (const char* path : paths) files.write(path, "No solution\n");
    std::string students;
    for (const SheetRow& row : rows_of_sheet(mark_folder(files.path()).out))
      students += row.at("student") + (row.at("late").empty() ? ";" : " late;");
    return students;
  };
  EXPECT_EQ(students_in({"al.py", "al_output.txt", "bo-out-4x4.txt", "bo.txt"}), "al;bo;");
  EXPECT_EQ(
      students_in({"al_li.py", "Al_Li_Output1.txt", "al_li_output_2.txt", "bo_KnightsTour.java",
                   "bo-8x8-run.txt", "s_1.txt", "s_2.txt", "al_knight.txt"}),
      "al_knight;al_li;bo;s_1;s_2;");
  EXPECT_EQ(students_in({"KnightsTour_Al.java", "output1_al.txt", "BoOutput2.txt", "Bo - Main.java",
                         "LaTour.txt", "output_1.txt"}),
            "Al;Bo;LaTour;output_1;");
  EXPECT_EQ(students_in({"al/a.txt", "late/bo/a.txt", "late/cy.txt", "Section1_Di/a.txt",
                         "Section1_Di/b.txt"}),
            "al;late: bo;late: cy;Section1_Di;");
  EXPECT_EQ(students_in({"_19_908_a.txt", "al_7_11_a.txt", "al_LATE_7_12_a-1.txt"}), "19;al late;");
  EXPECT_EQ(students_in({"Monday/al_1_11_a.txt", "Monday/bo_2_12_a.txt", "Friday/cy_3_13_a.txt",
                         "Friday/di_4_14_a.txt"}),
            "al;bo;cy;di;");
  EXPECT_EQ(students_in({"Section 1/al.txt", "Section 1/bo/a.txt", "Section 1/rubric.txt",
                         "section2/al/a.txt"}),
            "Section 1: al;Section 1: bo;section2: al;");
  EXPECT_EQ(students_in(
                {"A/al/a.txt", "A/bo/a.txt", "A/cy.zip", "B/al/a.txt", "B/di/a.txt", "B/ed/a.txt"}),
            "A: al;A: bo;A: cy;B: al;B: di;B: ed;");
  EXPECT_EQ(students_in({"al/src/a.txt", "al/doc/a.txt", "al/runs/a.txt", "bo/v1/a.txt",
                         "bo/v2/a.txt", "bo/v3/a.txt"}),
            "al;bo;");
  EXPECT_EQ(students_in({"al/1/a.txt", "al/2/a.txt", "al/3/a.txt", "bo/1/a.txt", "bo/2/a.txt",
                         "bo/3/a.txt"}),
            "al;bo;");
}

TEST(Marking, AsksForALookWhereARowMayNotBeOneWholeStudent) {
  const Scratch files;
  files.write("class/al_big.txt", printed_tour());
  files.write("class/al_small.txt", "No solution\n");
  files.write("class/bo.txt", printed_tour());
  files.write("class/more/cy.txt", printed_tour());
  files.write("class/more/di.txt", printed_tour() + "No solution\n");
  files.write("class/output1.txt", printed_tour());
  files.write("class/output2.txt", "No solution\n");
  const auto rows = rows_of_sheet(mark_folder(files.path("class")).out);
  EXPECT_EQ(verdicts_in(rows.at(0)), "correct missing look");
  EXPECT_EQ(verdicts_in(rows.at(2)), "correct missing");
  EXPECT_EQ(verdicts_in(rows.at(3)), "correct correct look");
  EXPECT_EQ(verdicts_in(rows.at(4)), "correct missing look");
}

TEST(Marking, TellsNoStudentThatWhatWasNotJudgedFailed) {
  const Scratch files;
  files.write("class/al/screen.png", "");
  files.write("class/al/tour.py", "print()");
  files.write("class/bo/screen.png", "");
  files.write("class/bo/out.txt", printed_tour());
  files.write("class/cy/sample.txt", printed_tour() + "No solution\n");
  const ConsoleRun run = mark_folder(files.path("class"), {"--feedback", files.path("back")});
  EXPECT_PRED_FORMAT2(IsSubstring, "0 of 3 students passed every case. 3 could not", run.err);
  EXPECT_PRED_FORMAT2(IsSubstring, "yet to confirm", files.read("back/cy.txt"));
  EXPECT_PRED_FORMAT2(IsSubstring, "\nYour marker has yet to judge your work.",
                      files.read("back/al.txt"));
  EXPECT_PRED_FORMAT2(IsSubstring, "could not be read: screen.png", files.read("back/al.txt"));
  EXPECT_PRED_FORMAT2(IsSubstring, "passed 1 case. Your marker has yet to judge 1.",
                      files.read("back/bo.txt"));
}

TEST(Sources, ThatWereSetAsideAreNotTheProgram) {
  for (const char* aside : {"old/Tour.java", "Tour - Copy.java", "Backup/Tour.java"}) {
    const ChosenProgram chosen =
        choose_program({{aside, {"Tour.java", "class Tour { void main() { int old; } }"}},
                        {"src/Tour.java", {"Tour.java", "class Tour { void main() {} }"}}});
    EXPECT_EQ(chosen.sources.at(0).path, "src/Tour.java") << aside;
  }
}

TEST(Marking, LetsNoTextBecomeAFormula) {
  const Scratch files;
  for (const char* name : {"=a", "+a", "-a", "@a", " =a", "＝a", "b;=a", "c\"d\ne"})
    files.write(std::string(name) + ".txt", "");
  std::set<std::string> names;
  for (const SheetRow& row : rows_of_sheet(mark_folder(files.path()).out))
    names.insert(row.at("student"));
  EXPECT_EQ(names,
            (std::set<std::string>{"'=a", "'+a", "'-a", "'@a", "' =a", "'＝a", "b;'=a", "c\"d e"}));
}

TEST(Marking, HoldsZipsToLimitsAndFollowsNoLink) {
  const Scratch files;
  std::string nest = zipped({{"out.txt", printed_tour()}});
  for (int depth = 0; depth < 3; ++depth) nest = zipped({{"more.zip", nest}});
  files.write("class/deep.zip", nest);
  const std::size_t too_many = 9'000'000;
  files.write("class/huge.zip", zipped({{"out.txt", std::string(too_many, ' ')}}));
  files.write("secret.txt", printed_tour());
  ASSERT_TRUE(files.output_of(
      "ln -s ../secret.txt class/link.txt && cd class && zip -q up.zip ../secret.txt"));
  const auto rows = rows_of_sheet(mark_folder(files.path("class")).out);
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_PRED_FORMAT2(IsSubstring, "too many zips", rows[0].at("5x5@0,0 reason"));
  EXPECT_PRED_FORMAT2(IsSubstring, "8,000,000 bytes", rows[1].at("5x5@0,0 reason"));
  EXPECT_PRED_FORMAT2(IsSubstring, "it is a link", rows[2].at("5x5@0,0 reason"));
  EXPECT_EQ(verdicts_in(rows[3]), "correct missing");
}

TEST(Marking, RefusesWhatItCannotDoBeforeItBegins) {
  const Scratch files;
  files.write("class/al.csv", "1,2");
  files.write("bad.zip", "no zip");
  files.write("book.csv", "student_id,name,grade\n1,Al,A\n");
  const std::string folder = files.path("class");
  for (const auto& [run, cause] :
       {std::pair{run_console({"mark", folder}), "--case"},
        {run_console({"mark", folder, "--case", "8x8"}), "one board and one start"},
        {run_console({"mark", folder, "--case", "4x4@4,0"}), "4x4"},
        {mark_folder(files.path("bad.zip")), "is no zip"},
        {mark_folder(files.path("none")), "there is no folder or zip"},
        {mark_folder(folder, {"--out", folder + "/al.csv"}), "is no sheet of marks"},
        {mark_folder(folder, {"--out", files.path("book.csv")}), "is no sheet of marks"},
        {mark_folder(folder, {"--feedback", folder}), "a folder of its own"},
        {mark_folder(folder, {"--feedback", files.path()}), "a folder of its own"},
        {mark_folder(folder, {"--no-sandbox"}), "without --run"}}) {
    EXPECT_EQ(run.exit, 2);
    EXPECT_PRED_FORMAT2(IsSubstring, cause, run.err);
  }
  EXPECT_EQ(files.read("class/al.csv"), "1,2");
}

}  // namespace
}  // namespace knights
