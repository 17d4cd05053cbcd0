// What the keys and the menus do. One table makes the shortcuts, the menus and the page of keys.
#pragma once

#include <array>
#include <span>

#include "gui/widgets/ui.hpp"

namespace knights {

enum class Menu : unsigned char { file, run, view, learn, help };
inline constexpr std::array menu_titles{"File", "Run", "View", "Learn", "Help"};

struct MenuCommand {
  Menu menu;
  const char* label;
  const char* key_name;  // null if it has no key
  Key key;
  void (*perform)(Ui&);
  bool (*is_on)(const Ui&) = nullptr;    // for a switch
  bool (*applies)(const Ui&) = nullptr;  // if it makes sense only at times
  bool is_in_menu = true;    // otherwise it is only a key, which is listed under that menu
  bool opens_group = false;  // a line is drawn above it
  bool is_offered = true;    // on this system
};

std::span<const MenuCommand> menu_commands();
// Whether the lesson editor is showing, which it does not while presenting.
bool is_editing(const Ui& ui);
// It asks for a file only if the lesson has not been saved before.
void save_lesson(Ui& ui);
// What the button beside the sentence does.
void take_offer(Ui& ui);
// Without `words` of its own, the notice shows the text.
void copy_and_say_so(Ui& ui, const std::string& text, const std::string& words = "");

}  // namespace knights
