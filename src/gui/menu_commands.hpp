// What the keys and the menus do. One table makes the shortcuts, the menus and the page of keys.
#pragma once

#include <span>

#include "gui/widgets/ui.hpp"

namespace knights {

enum class Menu : unsigned char { file, run, view, lessons, help, none };

struct MenuCommand {
  Menu menu;
  const char* label;
  const char* key_name;  // null if it has no key
  Key key;
  void (*perform)(Ui&);
  bool (*is_on)(const Ui&) = nullptr;  // for a switch
  bool opens_group = false;            // a line is drawn above it
  bool is_offered = true;              // on this system
};

std::span<const MenuCommand> menu_commands();
// The command that this key performs, or null.
const MenuCommand* command_for(Key key);
const MenuCommand& present_command();
// It is empty for a command that has no key.
std::string name_of_key(const MenuCommand& command);

// Performs the command of the key that no control took. While the user types, or a menu or dialog
// is open, only Ctrl+Q and the function keys count.
void perform_shortcut(Ui& ui, bool keyboard_is_busy);

}  // namespace knights
