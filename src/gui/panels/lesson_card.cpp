// The open page of a lesson.
#include <fmt/format.h>

#include "gui/panels/panels.hpp"

namespace knights {
namespace {

bool has_buttons(const Ui& ui) { return !ui.is_presenting(); }

// A presented page that has a column to itself fills it with larger type.
bool is_large(const Ui& ui, float card_width) {
  return ui.is_presenting() && card_width <= ui.px(340);
}

std::string heading(const OpenLesson& lesson) {
  return fmt::format("{}/{}  {}", lesson.page + 1, lesson.lesson.pages.size(),
                     lesson.shown().title);
}

}  // namespace

float lesson_card_height(const Ui& ui, const OpenLesson& lesson, float width) {
  const bool large = is_large(ui, width);
  width -= 2 * ui.px(14);
  return 2 * ui.px(10) + ui.px(5) +
         ui.height_of(heading(lesson), large ? Font::title : Font::heading, width) +
         ui.height_of(lesson.shown().text, large ? Font::large : Font::body, width) +
         (has_buttons(ui) ? ui.control(25) + ui.px(9) : 0);
}

void draw_lesson_card(Ui& ui, const OpenLesson& lesson, Rect rect) {
  const bool large = is_large(ui, rect.w);
  Rect inside = ui.card(rect);
  if (has_buttons(ui)) {
    // At the top, so that they stay under the pointer from page to page.
    Rect row = inside.cut_top(ui.control(25), ui.px(9));
    const float width = (row.w - 2 * ui.px(4)) / 3;
    if (button(ui, row.cut_left(width, ui.px(4)), "Previous")) ui.send(act::TurnPage{-1});
    if (button(ui, row.cut_left(width, ui.px(4)), "Next",
               lesson.page + 1 < std::ssize(lesson.lesson.pages))) {
      ui.send(act::TurnPage{1});
    }
    if (button(ui, row, "Close", false, "Close the lesson")) ui.send(act::CloseLesson{});
  }
  scrolling(ui, "lesson", inside, [&](Rect& room) {
    ui.paragraph(room, heading(lesson), large ? Font::title : Font::heading, ui.palette.cool);
    room.cut_top(ui.px(3));
    ui.paragraph(room, lesson.shown().text, large ? Font::large : Font::body, ui.palette.text);
  });
}

}  // namespace knights
