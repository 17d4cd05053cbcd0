// Asks before a lesson's unsaved changes are lost. The explorer holds the action meanwhile.
#include "gui/dialogs/dialogs.hpp"
#include "gui/menu_commands.hpp"

namespace knights {

void draw_unsaved_warning(Ui& ui) {
  Dialog& dialog = ui.window.dialog;
  if (dialog == Dialog::none || dialog == Dialog::unsaved) {
    dialog = ui.explorer.warns_of_unsaved_work() ? Dialog::unsaved : Dialog::none;
  }
  const bool is_wanted = dialog == Dialog::unsaved;
  const std::size_t sent = ui.actions.size();
  const Rect rect = centred(ui, ui.px(400), ui.px(104) + ui.control(28));
  modal(ui, "unsaved", is_wanted, rect, [&] {
    Rect inside = rect.inset(ui.px(18), ui.px(14));
    Rect row = inside.cut_bottom(ui.control(28));
    ui.text(inside.cut_top(ui.px(26), ui.px(2)), "Save the lesson first?", Font::heading,
            ui.palette.text);
    ui.paragraph(inside, "Its latest changes would be lost.", Font::body, ui.palette.text);
    const float width = (row.w - 2 * ui.px(6)) / 3;
    if (button(ui, row.cut_left(width, ui.px(6)), "Save", true, "Save first")) save_lesson(ui);
    if (button(ui, row.cut_left(width, ui.px(6)), "Discard")) ui.send(act::ResolveUnsaved{true});
    if (button(ui, row, "Cancel")) dialog = Dialog::none;
  });
  // Esc and a click outside also cancel.
  if (is_wanted && dialog == Dialog::none && ui.actions.size() == sent)
    ui.send(act::ResolveUnsaved{false});
  if (is_wanted && !ui.actions.empty()) ui.needs_another_pass = true;
}

}  // namespace knights
