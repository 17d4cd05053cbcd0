// A class's marks, which take the place of the board and its panels.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gui/panels/panels.hpp"
#include "marking/sheet.hpp"
#include "platform/system.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

void draw_marking_controls(Ui& ui, Rect& room) {
  const Marking& marking = ui.explorer.marking();
  const float space = ui.px(6);
  Rect row = room.cut_top(ui.control(28), space);
  const auto offers = [&](Rect& in, const char* label, bool is_next = false) {
    return button(ui, in.cut_right(ui.width_of(label, Font::strong) + ui.px(22), space), label,
                  is_next);
  };
  Rect own_row = room.w < ui.px(760) ? room.cut_top(ui.control(28), space) : Rect{};
  Rect& buttons = own_row.h > 0 ? own_row : row;
  if (offers(row, "Close")) ui.send(act::ShowMarks{false});
  if (marking.fraction_done()) {
    if (offers(buttons, "Stop")) ui.send(act::StopMarking{});
  } else {
    if (offers(buttons, "Save the sheet…")) ui.window.dialog = Dialog::save_marks;
    if (!in_browser && marking.marks()->programs_not_run() > 0 &&
        offers(buttons, "Run the programs", true))
      ui.send(act::RunClass{});
  }
  ui.text(row.cut_left(ui.px(52)), "Cases", Font::body, ui.palette.text);
  std::vector<std::string> names;
  for (const Case& each : marking.cases()) names.push_back(each.name());
  if (const auto typed = field(ui, "Cases", row.cut_left(std::min(row.w, ui.px(280))),
                               fmt::format("{}", fmt::join(names, " ")))) {
    submit(ui, [&] { return act::SetCases{parse_cases(*typed)}; });
  }
}

void draw_class_summary(Ui& ui, Rect& room, const ClassMarks& marks) {
  std::vector<std::string> lines = summary_of(marks);
  if (const std::size_t programs = marks.programs_not_run(); programs > 0) {
    lines.push_back(counted(programs, "student") + " handed in a program. " +
                    (in_browser ? "A page cannot run those; the program for Linux can."
                                : "Run the programs to mark what they print, each in a sandbox."));
  }
  if (ui.explorer.marking().are_cases_guessed() && !marks.cases.empty())
    lines.emplace_back("These are the usual homework's cases. If you set others, type them above.");
  if (in_browser) lines.emplace_back("Nothing leaves this browser.");
  for (const std::string& line : lines) {
    const bool is_first = &line == lines.data();
    ui.paragraph(room, line, is_first ? Font::heading : Font::body,
                 is_first ? ui.palette.text : ui.palette.muted);
  }
  room.cut_top(ui.px(10));
}

// A long text is cut short on purpose, since pressing its cell shows all of it.
void draw_two_lines(Ui& ui, Rect rect, std::string_view first, Colour colour,
                    std::string_view second) {
  rect = rect.inset(ui.px(8), ui.px(3));
  for (const std::string_view words : {first, second}) ui.description.add_words(words, rect);
  const auto lines = ui.part({}, {Element::unspoken});
  ui.text(rect.cut_top(rect.h * 0.54F), shortened(ui, first, Font::strong, rect.w), Font::strong,
          colour);
  ui.text(rect, shortened(ui, second, Font::small, rect.w), Font::small, ui.palette.muted);
}

void draw_result(Ui& ui, Rect rect, const ClassMarks& marks, act::OpenResult which,
                 bool is_in_sight) {
  const StudentMarks& row = marks.students[which.student];
  const CaseResult& result = row.results[which.of_case];
  const auto cell = ui.part(rect, {Element::cell});
  const Interaction state = blank_button(
      ui, fmt::format("Result {} {}", which.student + 1, which.of_case + 1), rect,
      ui.palette.background, ui.palette.control,
      {.label = std::string(case_verdict_names.of(result.verdict)), .remark = result.reason});
  if (state.pressed) ui.send(which);
  if (!is_in_sight) return;
  if (state.hovered && !ui.window.uses_touch) tooltip(ui, result.reason);
  Colour colour = result.verdict == CaseVerdict::correct ? ui.palette.good : ui.palette.bad;
  if (result.needs_look()) colour = ui.palette.warm;
  draw_two_lines(ui, rect, case_verdict_names.of(result.verdict), colour, result.reason);
}

void draw_score(Ui& ui, Rect rect, const Score* score) {
  const auto cell = ui.part(rect, {Element::cell});
  if (score == nullptr) {
    draw_two_lines(ui, rect, "missing", ui.palette.muted, "");
    return;
  }
  std::vector<std::size_t> missed;
  for (std::size_t at = 0; at < score->points.size(); ++at) {
    if (score->points[at] == 0) missed.push_back(at + 1);
  }
  draw_two_lines(ui, rect, fmt::format("{} of {}", score->total(), score->points.size()),
                 ui.palette.text,
                 missed.empty() ? "" : fmt::format("missed {}", fmt::join(missed, ", ")));
}

void draw_student(Ui& ui, Rect rect, const StudentMarks& row) {
  std::vector<std::string> facts;
  if (!row.results.empty()) facts.push_back(fmt::format("passed {}", row.passed()));
  if (row.needs_look()) facts.emplace_back("look");
  if (row.student.is_late) facts.emplace_back("late");
  if (!row.student.id.empty()) facts.push_back(row.student.id);
  const auto title = ui.part(rect, {.element = Element::row_title, .remark = row.notes});
  draw_two_lines(ui, rect, row.student.name, ui.palette.text,
                 fmt::format("{}", fmt::join(facts, " · ")));
  if (!row.notes.empty() && ui.has_keyboard && rect.contains(Ui::mouse())) tooltip(ui, row.notes);
}

void draw_column_titles(Ui& ui, Rect row, const std::vector<std::string>& titles,
                        float name_width) {
  const auto line = ui.part(row, {Element::row});
  const auto draw = [&](Rect cell, const std::string& title) {
    ui.description.add_words(title, cell, Element::column_title);
    const auto unspoken = ui.part({}, {Element::unspoken});
    cell = cell.inset(ui.px(8), 0);
    ui.text(cell, shortened(ui, title, Font::small, cell.w), Font::small, ui.palette.muted);
  };
  draw(row.cut_left(name_width), "Student");
  const float width = row.w / static_cast<float>(titles.size());
  for (const std::string& title : titles) draw(row.cut_left(width), title);
}

void draw_rows(Ui& ui, Rect& room, const ClassMarks& marks) {
  const float space = ui.px(3);
  const float name_width = std::min(ui.px(230), room.w * 0.4F);
  const std::map<std::string, std::size_t> quizzes = marks.quizzes();
  std::vector<std::string> titles;
  titles.reserve(marks.cases.size() + quizzes.size());
  for (const Case& each : marks.cases) titles.push_back(each.name());
  for (const auto& quiz : quizzes) titles.push_back(quiz.first);
  const float width = (room.w - name_width) / static_cast<float>(titles.size()) - space;
  const auto table =
      ui.part(Rect(room).cut_top(ui.px(22) +
                                 static_cast<float>(marks.students.size()) * (ui.px(42) + space)),
              {Element::table, "Marks"});
  draw_column_titles(ui, room.cut_top(ui.px(22)), titles, name_width);
  for (std::size_t student = 0; student < marks.students.size(); ++student) {
    Rect row = room.cut_top(ui.px(42), space);
    const auto line = ui.part(row, {Element::row});
    const bool is_in_sight = ui.description.is_whole() || (row.bottom() > 0 && row.y < ui.screen.h);
    const Rect name = row.cut_left(name_width);
    if (is_in_sight) draw_student(ui, name, marks.students[student]);
    for (std::size_t of_case = 0; of_case < marks.cases.size(); ++of_case) {
      draw_result(ui, row.cut_left(width, space), marks, {student, of_case}, is_in_sight);
    }
    for (const auto& quiz : quizzes) {
      if (is_in_sight)
        draw_score(ui, row.cut_left(width, space), marks.students[student].score_in(quiz.first));
    }
  }
}

}  // namespace

void draw_marks_table(Ui& ui, Rect rect) {
  const Marking& marking = ui.explorer.marking();
  Rect inside = ui.card(rect);
  draw_marking_controls(ui, inside);
  inside.cut_top(ui.px(4));
  if (const std::optional<double> done = marking.fraction_done()) {
    ui.text(inside.cut_top(ui.px(30), ui.px(4)), "Marking…", Font::heading, ui.palette.text);
    progress_bar(ui, inside.cut_top(ui.px(6)), *done);
    return;
  }
  scrolling(ui, "The class", inside, [&](Rect& room) {
    draw_class_summary(ui, room, *marking.marks());
    draw_rows(ui, room, *marking.marks());
  });
}

void draw_way_back_to_marks(Ui& ui, Rect& room) {
  if (!ui.explorer.marking().is_set_aside()) return;
  Rect row = room.cut_top(ui.control(28) + ui.px(6)).inset(ui.px(8), 0).cut_bottom(ui.control(28));
  if (button(ui, row.cut_left(ui.px(160)), "Back to the marks", true))
    ui.send(act::ShowMarks{true});
}

}  // namespace knights
