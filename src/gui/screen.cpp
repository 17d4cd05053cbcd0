#include "gui/screen.hpp"

#include <cmath>

#include "gui/shortcuts.hpp"

namespace knights {
namespace {

// These are pixels of a 1280x720 window, which Ui::px scales.
constexpr float gap = 8;
constexpr float phone_gap = 6;
constexpr float left_width = 232;
constexpr float editor_width = 280;
constexpr float lesson_width = 316;
constexpr float practice_width = 364;
constexpr float figures_width = 204;
constexpr float views_width = 322;
constexpr float own_code_width = 470;
constexpr float least_middle_width = 490;
constexpr float menu_height = 28;

float left_width_of(const Ui& ui) {
  if (ui.explorer.teaching().is_editing()) return editor_width;
  return ui.explorer.lesson() ? lesson_width : left_width;
}

// A student's own lines need more room than ours, and the figures matter less beside them.
bool shows_own_code(const Ui& ui) {
  return ui.explorer.program() != nullptr && ui.explorer.view().panel == Panel::code &&
         ui.screen.w >= ui.px(left_width_of(ui) + own_code_width + least_middle_width + 4 * gap);
}

float right_width_of(const Ui& ui) {
  if (shows_own_code(ui)) return own_code_width;
  return ui.explorer.view().has_panel() ? views_width : figures_width;
}

bool fits_both_panels(const Ui& ui) {
  return ui.screen.w >=
         ui.px(left_width_of(ui) + right_width_of(ui) + least_middle_width + 4 * gap);
}

bool has_drawers(const Ui& ui) {
  return !fits_both_panels(ui) && !ui.explorer.can().ask_questions &&
         !ui.explorer.marking().is_shown();
}

void move_focus(Ui& ui) {
  Focus& focus = ui.window.focus;
  if (ImGui::IsMouseClicked(0)) focus.clear();
  const bool backwards = ui.key && ui.key->shift;
  if (ui.take_key(SDLK_TAB)) focus.move(backwards ? -1 : 1);
  if (focus.is_shown() && ui.take_key(SDLK_ESCAPE)) focus.clear();
}

// Without a keyboard there would be no other way to go on, or to stop presenting.
void draw_touch_remote(Ui& ui, Rect row) {
  row = ui.card(row).inset(-ui.px(9), -ui.px(5));
  const auto cut = [&] { return row.cut_left(ui.px(84), ui.px(6)); };
  if (button(ui, cut(), "Previous")) ui.send(act::Advance{-1});
  const auto& lesson = ui.explorer.lesson();
  if (button(ui, cut(), lesson ? next_label(*lesson) : "Step", lesson.has_value(), "Next"))
    ui.send(act::Advance{1});
  if (lesson && button(ui, cut(), "Pages")) ui.window.dialog = Dialog::pages;
  const bool is_playing = ui.explorer.player().is_playing();
  if ((is_playing || !lesson) && button(ui, cut(), is_playing ? "Pause" : "Play", false, "Play"))
    ui.send(act::PlayPause{});
  if (button(ui, row.cut_right(ui.px(84)), "Leave")) ui.set(&Appearance::presenting, false);
}

// Where the sentence is not shown, a notice gets a card of its own, so that it covers nothing.
void draw_notice(Ui& ui, Rect& room) {
  if (!StatusCard::has_notice(ui)) return;
  StatusCard::draw(ui, {}, room.cut_top(StatusCard().height(ui, {}, room.w), ui.px(gap)));
}

// Above the table, a notice would move its rows from under the pointer.
void draw_marks(Ui& ui, Rect room) {
  if (StatusCard::has_notice(ui))
    StatusCard::draw(ui, {}, room.cut_bottom(StatusCard().height(ui, {}, room.w), ui.px(gap)));
  draw_marks_table(ui, room);
}

// A card that is as tall as what it holds, and scrolls if that is more than `rect`. It returns its
// height.
float fitted_card(Ui& ui, const char* name, Rect rect, const std::function<void(Rect&)>& draw) {
  const std::size_t under = ui.scene.size();
  const float padding = ui.px(10);
  float height = 0;
  scrolling(ui, name, rect.inset(ui.px(14), padding), [&](Rect& room) {
    const float top = room.y;
    draw(room);
    height = std::min(rect.h, room.y - top + 2 * padding);
  });
  ui.card(rect.cut_top(height));
  std::rotate(ui.scene.begin() + static_cast<std::ptrdiff_t>(under), ui.scene.end() - 1,
              ui.scene.end());
  return height;
}

// Any key or click brings the picture back, and does nothing else. Ctrl+Q still quits.
void draw_blank(Ui& ui) {
  ui.scene.push_back({ui.screen, {Box{ui.screen, Colour::hex(0x000000)}}});
  if (ui.key && ui.key->ctrl && ui.key->code == SDLK_q) {
    perform_shortcut(ui, true);
  } else if ((ui.key && !ui.key->is_modifier()) || ImGui::IsMouseReleased(0)) {
    ui.window.is_blank = false;
    ui.needs_another_pass = true;
  }
}

}  // namespace

float unit_for(Point pixels, float density, const Appearance& appearance) {
  // A phone is read without a mouse and from close by, so its type is a little larger.
  const bool is_upright = pixels.y > pixels.x;
  // In a browser, zooming to 200% must make it twice as large.
  constexpr float least_at_desk = in_browser ? 1 : 0.9F;
  const float least = (is_upright && pixels.x < 560 * density ? 1.15F : least_at_desk) * density;
  const float scale = to_float(appearance.scale_percent) / 100;
  const float fitted = std::max(least, std::min(pixels.x / 1280, pixels.y / 720));
  const float wanted = fitted * scale * (appearance.presenting ? 1.35F : 1);
  // The smallest layout must still fit. The unit moves in steps, as each size needs new fonts.
  const float narrowest =
      is_upright ? std::clamp(narrowest_phone / scale, narrowest_enlarged_phone, narrowest_phone)
                 : narrowest_desk;
  const float unit = std::min({wanted, pixels.x / narrowest, pixels.y / 288});
  return std::clamp(std::floor(unit * 20 + 0.01F) / 20, 0.5F, 8.0F);
}

void Screen::draw(Ui& ui, const Narration& narration) {
  WindowState& window = ui.window;
  window.is_blank = window.is_blank && ui.explorer.appearance().presenting &&
                    !ui.explorer.warns_of_unsaved_work();
  if (window.is_blank) {
    draw_blank(ui);
    return;
  }
  const Dialog dialog_before = window.dialog;
  const bool presenting = ui.is_presenting();
  if (presenting) window.menu_is_open = false;
  const bool typing = !window.typed_texts.empty();
  const bool covered = window.dialog != Dialog::none || window.menu_is_open;
  if (covered && typing) stop_typing();  // leaving a field enters what was typed
  if (window.exporter.is_ready()) ui.send(window.exporter.outcome());
  window.focus.clear_list();

  ui.has_keyboard = !covered;
  Rect room = ui.screen;
  const bool has_drawer_row = has_drawers(ui) && ui.is_narrow();
  if (!presenting) draw_menu_bar(ui, room.cut_top(ui.control(menu_height)), has_drawers(ui));
  main_window(ui, [&] {
    if (has_drawer_row)
      draw_drawer_buttons(ui,
                          room.cut_top(ui.px(34)).inset(ui.px(phone_gap), 0).cut_bottom(ui.px(30)));
    if (!presenting) draw_way_back_to_marks(ui, room);
    if (ui.explorer.marking().is_shown()) {
      draw_marks(ui, room.inset(ui.px(gap)));
    } else if (const RoundInPlay* round = ui.explorer.practice().round()) {
      draw_practice(ui, room.inset(ui.px(phone_gap)), narration, *round);
    } else if (ui.is_phone()) {
      draw_phone(ui, room.inset(ui.px(phone_gap)), narration);
    } else if (presenting) {
      draw_presentation(ui, room, narration);
    } else {
      draw_desk(ui, room.inset(ui.px(gap)), narration);
    }
  });

  ui.has_keyboard = true;
  draw_welcome(ui);
  draw_keys_page(ui);
  draw_choosers(ui);
  draw_unsaved_warning(ui);
  draw_square_menu(ui);
  draw_hand_in(ui);
  program_dialogs_.draw(ui);
  file_dialog_.draw(ui);
  report_missing_letters(ui);
  move_focus(ui);
  perform_shortcut(
      ui, typing || covered || (ui.explorer.marking().is_shown() && ui.key && !ui.key->ctrl));

  // A field that is no longer drawn is no longer being typed in.
  if (!is_typing(ui)) window.typed_texts.clear();
  window.highlight = ui.highlight;
  if (window.dialog != dialog_before || window.is_blank || window.focus.is_arriving())
    ui.needs_another_pass = true;
}

void Screen::draw_desk(Ui& ui, Rect room, const Narration& narration) {
  const bool both = fits_both_panels(ui);
  Drawer drawer = both ? Drawer::none : ui.window.drawer;
  if (drawer == Drawer::none && ui.explorer.lesson() &&
      room.w >= ui.px(left_width_of(ui) + gap + least_middle_width)) {
    drawer = Drawer::setup;
  }
  // With no room beside the board, a drawer takes its place.
  const float width = drawer == Drawer::details ? views_width : left_width_of(ui);
  if (!both && drawer != Drawer::none && room.w < ui.px(width + gap + least_middle_width)) {
    StatusCard::draw(ui, narration,
                     room.cut_top(status_.height(ui, narration, room.w), ui.px(gap)));
    drawer == Drawer::setup ? draw_left(ui, room) : draw_details(ui, room, narration);
    return;
  }
  if (both || drawer == Drawer::setup) {
    draw_left(ui, room.cut_left(ui.px(left_width_of(ui)), ui.px(gap)));
  }
  const bool has_right = both || drawer == Drawer::details;
  const Rect right =
      has_right ? room.cut_right(ui.px(both ? right_width_of(ui) : views_width), ui.px(gap))
                : Rect{};
  StatusCard::draw(ui, narration, room.cut_top(status_.height(ui, narration, room.w), ui.px(gap)));
  const Rect transport = room.cut_bottom(transport_height(ui, room.w), ui.px(2));
  board_.draw(ui, room);
  draw_transport(ui, transport, !has_right);
  if (has_right) both ? draw_right(ui, right, narration) : draw_details(ui, right, narration);
}

void Screen::draw_left(Ui& ui, Rect rect) {
  if (const auto& lesson = ui.explorer.lesson(); lesson && !ui.explorer.teaching().is_editing()) {
    lesson_.draw(
        ui, *lesson,
        rect.cut_top(std::min(lesson_.height(ui, *lesson, rect.w), rect.h * 0.7F), ui.px(gap)));
  }
  draw_setup(ui, rect);
}

void Screen::draw_setup(Ui& ui, Rect rect) {
  if (const auto& lesson = ui.explorer.lesson(); lesson && ui.explorer.teaching().is_editing()) {
    editor_.draw(ui, *lesson, rect, setup_);
  } else {
    fitted_card(ui, "Setup", rect, [&](Rect& room) { setup_.draw(ui, room); });
  }
}

// The main figures, and folded under them the other figures and the views.
void Screen::draw_right(Ui& ui, Rect rect, const Narration& narration) {
  const bool is_open = ui.explorer.view().has_panel();
  const bool has_own_card = is_open && rect.h >= ui.px(590);
  const auto draw_figures = [&](Rect& room) {
    draw_main_figures(ui, room);
    if (disclosure(ui, room.cut_top(ui.px(26)), "Code, tree, more", is_open)) {
      show_panel(ui, is_open ? Panel::none : last_panel_);
    }
    if (is_open && !shows_own_code(ui)) draw_other_figures(ui, room, narration);
    if (!is_open || has_own_card) return;
    room.cut_top(ui.px(gap));
    draw_side_panel(ui, room.cut_top(ui.px(380)), side_);
  };
  const Rect figures = has_own_card ? Rect(rect).cut_top(ui.px(256)) : rect;
  rect.cut_top(fitted_card(ui, "Figures", figures, draw_figures), ui.px(gap));
  if (has_own_card) draw_side_panel(ui, ui.card(rect), side_);
  if (ui.explorer.view().panel != Panel::none) last_panel_ = ui.explorer.view().panel;
}

// The same as a drawer. That shows little at a time, so the view comes first.
void Screen::draw_details(Ui& ui, Rect rect, const Narration& narration) {
  scrolling(ui, "Details", ui.card(rect), [&](Rect& room) {
    const bool must_fit = ui.explorer.view().panel == Panel::starts;  // it is one picture
    const float height = must_fit ? std::max(rect.h - ui.px(20), ui.px(290)) : ui.px(400);
    draw_side_panel(ui, room.cut_top(height, ui.px(gap)), side_);
    draw_main_figures(ui, room);
    draw_other_figures(ui, room, narration);
  });
}

// From the top: the sentence, the board, a lesson's text, a drawer, and the controls, which are
// then under the thumb.
void Screen::draw_phone(Ui& ui, Rect room, const Narration& narration) {
  const float space = ui.px(phone_gap);
  const Drawer drawer = ui.window.drawer;
  const auto& lesson = ui.explorer.lesson();
  const bool shows_lesson =
      lesson && (drawer != Drawer::setup || !ui.explorer.teaching().is_editing());
  const bool has_status = drawer == Drawer::none || !lesson;
  const Rect transport = room.cut_bottom(transport_height(ui, room.w), space);
  // A drawer's height does not depend on the sentence, so its controls stay where they are.
  const float above_drawer = ui.px(300);  // for a long sentence and a board that can be read
  const float drawer_share =
      shows_lesson ? 0.38F : std::clamp(1 - above_drawer / std::max(room.h, 1.0F), 0.38F, 0.53F);
  const Rect lower =
      drawer == Drawer::none ? Rect{} : room.cut_bottom(room.h * drawer_share, space);
  // The figures, and then the setup, come out of the room that a square board leaves.
  float spare = drawer == Drawer::none && !lesson && !ui.is_narrow()
                    ? room.h - 0.94F * room.w - ui.px(64)
                    : 0;
  const auto has_room = [&](float height) { return (spare -= height + space) >= 0; };
  const float figures_height = ui.px(42);
  const float setup_height = 2 * ui.control(26) + ui.px(16);
  const bool has_figures = has_room(figures_height);
  const Rect setup = has_room(setup_height) ? room.cut_bottom(setup_height, space) : Rect{};
  const Rect figures = has_figures ? room.cut_bottom(figures_height) : Rect{};
  if (has_status) {
    StatusCard::draw(ui, narration, room.cut_top(status_.height(ui, narration, room.w), space));
  } else {
    draw_notice(ui, room);
  }
  const Rect words = room.cut_bottom(
      shows_lesson ? std::min(lesson_.height(ui, *lesson, room.w), room.h * 0.56F) : 0);
  // The spare room is left above the board, so that a longer sentence does not move it.
  if (const Size size = ui.explorer.setup().size; has_figures && size.rows <= size.cols) {
    room = room.cut_bottom(std::min(room.h, 0.94F * room.w));
  }
  board_.draw(ui, room);
  if (has_figures) draw_figures_in_a_row(ui, ui.card(figures).inset(-ui.px(8), -ui.px(6)));
  if (setup.h > 0) setup_.draw_briefly(ui, ui.card(setup).inset(-ui.px(6), -ui.px(4)));
  if (shows_lesson) lesson_.draw(ui, *lesson, words);
  if (drawer == Drawer::setup) draw_setup(ui, lower);
  if (drawer == Drawer::details) draw_details(ui, lower, narration);
  draw_transport(ui, transport, !has_figures);
}

// Nothing else is shown, since any of it could give an answer away.
void Screen::draw_practice(Ui& ui, Rect room, const Narration& narration,
                           const RoundInPlay& round) {
  const float space = ui.px(phone_gap);
  const auto& lesson = ui.explorer.lesson();
  if (ui.is_presenting() && ui.window.uses_touch)
    draw_touch_remote(ui, room.cut_bottom(ui.px(40), space));
  if (lesson && !ui.is_presenting()) {
    const bool is_beside = room.w >= ui.px(left_width_of(ui) + practice_width + 400);
    const Rect card = is_beside ? room.cut_left(ui.px(left_width_of(ui)), space)
                                : room.cut_top(ui.control(25) + ui.px(20), space);
    if (is_beside && ui.explorer.teaching().is_editing()) {
      draw_setup(ui, card);
    } else {
      lesson_.draw(ui, *lesson,
                   Rect(card).cut_top(std::min(card.h, lesson_.height(ui, *lesson, card.w))));
    }
  }
  const bool is_upright = room.h > room.w;
  const float height =
      std::min(practice_card_height(ui, round), is_upright ? room.h * 0.56F : room.h);
  const Rect card =
      is_upright
          ? room.cut_bottom(height, space)
          : room.cut_right(std::min(ui.px(practice_width), room.w / 2), space).cut_top(height);
  StatusCard::draw(ui, narration, room.cut_top(status_.height(ui, narration, room.w), space));
  board_.draw(ui, room);
  draw_practice_card(ui, card, round);
}

void Screen::draw_presentation(Ui& ui, Rect room, const Narration& narration) {
  if (ui.window.uses_touch) {
    draw_touch_remote(ui, room.cut_bottom(ui.px(40 + gap)).inset(ui.px(gap), 0).cut_top(ui.px(40)));
  }
  SlideLayout places = slide_layout(room);
  board_.draw(ui, places.board);
  draw_notice(ui, places.column);
  on_canvas(ui, [&](Canvas& canvas) {
    canvas.unit = places.unit;
    draw_slide(canvas, places.column, narration, side_);
  });
}

void Screen::report_missing_letters(Ui& ui) {
  const std::set<char32_t>& missing = ui.wording.missing;
  if (std::ranges::includes(reported_missing_, missing)) return;
  reported_missing_.insert(missing.begin(), missing.end());
  if (!ui.explorer.notice().shown().text.empty()) return;
  ui.send(
      act::Notify{"This program's fonts lack some of these characters, so each is shown by its "
                  "number, as in " +
                  name_of_character(*missing.begin()) + "."});
}

}  // namespace knights
