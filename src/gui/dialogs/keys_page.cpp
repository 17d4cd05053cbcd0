// The page of all keys, under the titles of their menus.
#include "gui/dialogs/dialogs.hpp"
#include "gui/menu_commands.hpp"
#include "gui/shortcuts.hpp"

namespace knights {
namespace {

// A title has no keys.
struct KeyRow {
  std::string keys;
  std::string_view label;
};
using KeyRows = std::vector<KeyRow>;

KeyRows keys_of(Menu menu) {
  KeyRows rows{{"", menu_titles.at(static_cast<std::size_t>(menu))}};
  for (const MenuCommand& command : menu_commands()) {
    if (command.menu != menu || command.key_name == nullptr) continue;
    if (rows.back().label == command.label) {
      rows.back().keys += ", " + name_of_key(command);
    } else {
      rows.push_back({name_of_key(command), command.label});
    }
  }
  return rows;
}

// Each group goes whole into the column that is shortest so far.
std::vector<KeyRows> in_columns(int count) {
  const KeyRows controls{{"", "Controls"},
                         {"Tab, Enter", "Go to one, and press it"},
                         {"Arrows", "On the board: pick a square"},
                         {"1 to 8", "A jump by hand, or a choice"},
                         {"Wheel, drag", "Zoom and pan the board"}};
  std::vector<KeyRows> columns(count);
  for (const KeyRows& group : {keys_of(Menu::run), keys_of(Menu::view), keys_of(Menu::learn),
                               keys_of(Menu::file), controls}) {
    KeyRows& column = *std::ranges::min_element(columns, {}, &KeyRows::size);
    if (!column.empty()) column.emplace_back();
    column.insert(column.end(), group.begin(), group.end());
  }
  return columns;
}

void draw_key_row(Ui& ui, Rect cell, const KeyRow& row) {
  const bool is_title = row.keys.empty();
  if (row.label.empty()) return;
  const auto pair = ui.part(cell, {is_title ? Element::heading : Element::text});
  if (!is_title) ui.text(cell.cut_left(ui.px(132)), row.keys, Font::strong, ui.palette.cool);
  ui.text(cell, row.label, is_title ? Font::heading : Font::body, ui.palette.text);
}

}  // namespace

void draw_keys_page(Ui& ui) {
  const bool is_wanted = ui.window.dialog == Dialog::keys;
  const float column_width = ui.px(335);
  const float pitch = ui.px(22);
  const int count = std::clamp(static_cast<int>((ui.screen.w - ui.px(60)) / column_width), 1, 3);
  const std::vector<KeyRows> columns = is_wanted ? in_columns(count) : std::vector<KeyRows>(1);
  const std::size_t lines = std::ranges::max(columns, {}, &KeyRows::size).size();
  const Rect rect = centred(ui, to_float(count) * column_width + ui.px(40),
                            static_cast<float>(lines) * pitch + ui.px(76));
  modal(ui, "keys", is_wanted, rect, [&] {
    Rect inside = rect.inset(ui.px(20), ui.px(14));
    Rect top = inside.cut_top(ui.px(30), ui.px(8));
    const Rect close = top.cut_right(ui.px(70));
    ui.text(top, "All keys", Font::title, ui.palette.text);
    if (button(ui, close, "Close")) ui.window.dialog = Dialog::none;
    scrolling(ui, "Keys", inside, [&](Rect& room) {
      if (ui.take_key(SDLK_DOWN)) ImGui::SetScrollY(ImGui::GetScrollY() + 2 * pitch);
      if (ui.take_key(SDLK_UP)) ImGui::SetScrollY(ImGui::GetScrollY() - 2 * pitch);
      Rect across = room.cut_top(static_cast<float>(lines) * pitch);
      for (const KeyRows& column : columns) {
        Rect down = across.cut_left(column_width);
        for (const KeyRow& row : column) draw_key_row(ui, down.cut_top(pitch), row);
      }
    });
  });
}

}  // namespace knights
