// Matches a key that was pressed with the command that it stands for.
#pragma once

#include "gui/menu_commands.hpp"

namespace knights {

// Whether this key is ever a shortcut.
bool is_shortcut(Key key);
// It is empty for a command that has no key.
std::string name_of_key(const MenuCommand& command);

// Performs the command of the key that no control took. While the user types, or a menu or dialog
// is open, only the function keys count, and those that quit, save or undo.
void perform_shortcut(Ui& ui, bool keyboard_is_busy);

}  // namespace knights
