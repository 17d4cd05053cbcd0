// The open page of a lesson.
#pragma once

#include "gui/widgets/ui.hpp"

namespace knights {

float lesson_card_height(const Ui& ui, const OpenLesson& lesson, float width);
void draw_lesson_card(Ui& ui, const OpenLesson& lesson, Rect rect);

}  // namespace knights
