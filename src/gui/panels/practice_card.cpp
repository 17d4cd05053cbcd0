// Beside the board in practice: how far the round has got, the move order, and the replies that are
// not squares. The question and its verdict are the sentence.
#include <fmt/format.h>

#include "gui/panels/panels.hpp"

namespace knights {
namespace {

// A tick or a cross for each answer, so that colour is not the only sign.
void draw_round_marks(Ui& ui, Rect row, const RoundInPlay& round) {
  ui.description.add_words(
      fmt::format("{} right of {} answered", round.score(), round.answers.size()), row);
  const float pitch = row.w / static_cast<float>(round.exercises.size());
  for (std::size_t at = 0; at < round.exercises.size(); ++at) {
    const Rect cell = row.cut_left(pitch).inset(ui.px(1.5F), 0);
    const bool is_answered = at < round.answers.size();
    Ui::fill(cell, ui.palette.control, ui.px(3));
    if (at == round.at) Ui::outline(cell, ui.palette.cool, ui.px(3), ui.px(1.5F));
    if (is_answered)
      draw_sign(ui, round.is_right(at) ? Tone::success : Tone::failure,
                Rect::around(cell.centre(), ui.px(4)));
  }
}

void draw_order_of(Ui& ui, Rect square, const MoveOrder& order) {
  draw_compass_ground(ui, square);
  for (int move = 0; move < move_count; ++move) {
    const Rect cell = place_on_compass(ui, square, order[move]);
    const auto jump = ui.part(cell, {Element::picture, jump_in_words(ui, order, move)});
    Ui::fill(cell, ui.palette.control_hover, ui.px(4));
    ui.text(cell, std::to_string(move + 1), Font::strong, ui.palette.text, Align::centre);
  }
}

void draw_reply(Ui& ui, Rect rect, const RoundInPlay& round, const Reply& reply) {
  const Reply* given = round.given();
  const bool is_judged = given != nullptr && (reply.is_right() || given == &reply);
  const char* verdict = reply.is_right() ? "The right answer" : "Your answer, which is wrong";
  const Interaction state =
      blank_button(ui, "Reply " + reply.code, rect, ui.palette.control,
                   given != nullptr ? ui.palette.control : ui.palette.control_hover,
                   {.remark = is_judged ? verdict : ""});
  if (state.pressed) ui.send(act::Answer{reply.code});
  if (is_judged) {
    Ui::outline(rect, reply.is_right() ? ui.palette.good : ui.palette.bad, ui.px(5), ui.px(2));
    draw_sign(ui, reply.is_right() ? Tone::success : Tone::failure,
              Rect::around({rect.right() - ui.px(11), rect.centre().y}, ui.px(4)));
  }
  if (!round.exercise().is_watched()) {
    ui.text(rect.inset(ui.px(4), 0), reply.label, Font::strong, ui.palette.text, Align::centre);
    return;
  }
  ui.text(rect.cut_left(ui.px(22), ui.px(6)), reply.code, Font::small, ui.palette.muted,
          Align::right);
  ui.text(rect, reply.label, Font::code, ui.palette.text);
}

// Short labels share a row.
void draw_replies(Ui& ui, Rect& room, const RoundInPlay& round) {
  const Exercise& exercise = round.exercise();
  const float space = ui.px(exercise.is_watched() ? 2 : 4);
  const float height = exercise.is_watched() ? std::max(ui.least_target, ui.px(26))
                                             : std::min(ui.control(30), ui.px(34));
  const float half = (room.w - space) / 2;
  Rect row;
  for (const Reply& reply : exercise.replies) {
    if (reply.square) continue;
    const bool is_short =
        !exercise.is_watched() && ui.width_of(reply.label, Font::strong) + ui.px(36) < half;
    if (!is_short || row.w < 1) row = room.cut_top(height, space);
    draw_reply(ui, row.cut_left(is_short ? half : row.w, space), round, reply);
  }
}

void draw_question_parts(Ui& ui, Rect& room, const RoundInPlay& round) {
  const Exercise& exercise = round.exercise();
  const bool is_beside = exercise.needs_order() && ui.is_phone();
  Rect replies = room;
  if (exercise.needs_order()) {
    const float side = ui.px(is_beside ? 110 : 150);
    Rect order = is_beside ? replies.cut_left(side, ui.px(8)) : room;
    caption(ui, order, "MOVE ORDER");
    draw_order_of(ui, order.cut_top(side, ui.px(8)).cut_left(side), exercise.setup.order);
    room.cut_top(order.y - room.y);
    if (!is_beside) replies = room;
  }
  if (exercise.replies.front().square) {
    ui.paragraph(replies,
                 ui.is_touched() ? "Tap a square."
                                 : "Click a square, or Tab to the board and use the arrows.",
                 Font::small, ui.palette.muted);
    replies.cut_top(ui.px(6));
  }
  draw_replies(ui, replies, round);
  room.cut_top(std::max(0.0F, replies.y - room.y));
}

}  // namespace

void draw_practice_card(Ui& ui, Rect rect, const RoundInPlay& round) {
  Rect inside = ui.card(rect);
  Rect top = inside.cut_top(ui.px(26), ui.px(2));
  if (link(ui, top.cut_right(ui.px(44)), "Close", Align::right, "Close the practice"))
    ui.send(act::ClosePractice{});
  const std::string place = round.is_over()
                                ? "seed " + to_text(round.seed)
                                : fmt::format("{} of {}", round.at + 1, round.exercises.size());
  ui.text(top, fmt::format("{} · {}", words_for(round.set).title, place), Font::strong,
          ui.palette.text);
  draw_round_marks(ui, inside.cut_top(ui.px(16), ui.px(10)), round);

  Rect foot = inside.cut_bottom(ui.control(30), ui.px(8));
  if (round.is_over()) {
    if (button(ui, foot.cut_left(foot.w / 2 - ui.px(3), ui.px(6)), "Hand in…"))
      ui.window.dialog = Dialog::hand_in;
    if (button(ui, foot, "New round", true, "Go on")) ui.send(act::NewRound{});
    return;
  }
  scrolling(ui, "Answers", inside, [&](Rect& room) { draw_question_parts(ui, room, round); });
  if (round.exercise().is_watched() &&
      button(ui, foot.cut_left(foot.w / 2 - ui.px(3), ui.px(6)), "Watch again"))
    ui.send(act::WatchAgain{});
  const bool is_last = round.at + 1 == round.exercises.size();
  if (round.given() != nullptr &&
      button(ui, foot, is_last ? "See the score" : "Next question", true, "Go on"))
    ui.send(act::NextExercise{});
}

float practice_card_height(const Ui& ui, const RoundInPlay& round) {
  constexpr std::array<float, 4> of_replies{142, 194, 24, 294};
  return ui.px(
             82 + (round.is_over() ? 0 : of_replies.at(static_cast<std::size_t>(round.set))) +
             (round.exercise().needs_order() && !round.is_over() && !ui.is_phone() ? 170.0F : 0)) +
         ui.control(30);
}

}  // namespace knights
