#include "gui/shortcuts.hpp"

#include <algorithm>

#include "gui/backend/browser/page_requests.hpp"
#include "platform/system.hpp"

namespace knights {
namespace {

// Shift is needed to type some keys, so it matters only to a command that asks for it.
bool has_key(const MenuCommand& command, Key key) {
  return command.key_name != nullptr && command.key.code == key.code &&
         command.key.ctrl == key.ctrl && (key.shift || !command.key.shift);
}

// By hand, the keys 1 to 8 make that jump of the move order. Otherwise they pick a choice.
void use_number(Ui& ui) {
  const Setup& setup = ui.explorer.setup();
  // Practice has a ninth reply and a tenth line.
  const bool is_practising = ui.explorer.can().ask_questions;
  if (is_practising && ui.take_key(SDLK_9)) ui.send(act::Choose{8});
  if (is_practising && ui.take_key(SDLK_0)) ui.send(act::Choose{9});
  for (int index = 0; index < move_count; ++index) {
    if (!ui.take_key(SDLK_1 + index)) continue;
    const Square square = setup.opening.back() + setup.order[index];
    if (!ui.explorer.can().take_moves) {
      ui.send(act::Choose{index});
    } else if (ui.explorer.player().run().trail().board().can_enter(square)) {
      ui.send(act::ClickSquare{square});
    }
  }
}

}  // namespace

bool is_shortcut(Key key) {
  return std::ranges::any_of(menu_commands(),
                             [&](const MenuCommand& command) { return has_key(command, key); });
}

std::string name_of_key(const MenuCommand& command) {
  std::string name = command.key_name != nullptr ? command.key_name : "";
  if constexpr (in_browser) {
    if (name.starts_with("Ctrl") && has_command_key()) name.replace(0, 4, "Cmd");
  }
  return name;
}

void perform_shortcut(Ui& ui, bool keyboard_is_busy) {
  if (!ui.key) return;
  const Key key = *ui.key;
  const bool is_function_key = key.is_function_key();
  const bool is_for_editor = is_editing(ui) && ui.window.dialog == Dialog::none &&
                             (key.code == SDLK_s || key.code == SDLK_z || key.code == SDLK_y);
  const bool always_works = is_function_key || (key.ctrl && (key.code == SDLK_q || is_for_editor));
  if (keyboard_is_busy && !always_works) return;
  if (is_function_key && ui.window.dialog == Dialog::welcome) ui.window.dialog = Dialog::none;
  use_number(ui);
  for (const MenuCommand& command : menu_commands()) {
    if (!has_key(command, key) || (command.applies != nullptr && !command.applies(ui))) continue;
    command.perform(ui);
    return;
  }
}

}  // namespace knights
