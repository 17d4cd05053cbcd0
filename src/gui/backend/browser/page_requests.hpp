// What the menus ask of the page around the window. These exist only in a browser.
#pragma once

#include <string>

#include "app/link.hpp"

namespace knights {

Theme preferred_theme();
// The page's own address, with this link after it.
std::string address_for(const Link& link);
bool has_command_key();

// These open the browser's own dialog. The page's script sends what the user chooses.
void choose_files_to_check();
void choose_lesson();
void show_notices();

}  // namespace knights
