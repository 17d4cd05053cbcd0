// The menu bar, its menus, and the page of all keys. They are made from the table of commands.
#include <fmt/format.h>

#include <array>

#include "gui/menu_commands.hpp"
#include "gui/panels/panels.hpp"

namespace knights {
namespace {

// In the order of the enum Menu.
constexpr std::array menu_titles{"File", "Run", "View", "Lessons", "Help"};

void draw_menu_items(Ui& ui, int menu) {
  Style style(ui.surface.font(Font::body));
  style.size(ImGuiStyleVar_ItemSpacing, ImVec2{ui.px(14), ui.control(26) - ui.px(16)});
  scroll_by_finger(ui);
  bool closes = false;
  for (const MenuCommand& command : menu_commands()) {
    if (command.menu != static_cast<Menu>(menu)) continue;
    if (command.opens_group) ImGui::Separator();
    const bool is_on = command.is_on != nullptr && command.is_on(ui);
    const std::string key = ui.is_phone() ? "" : name_of_key(command);
    const bool clicked = ImGui::MenuItem(command.label, key.c_str(), is_on);
    if (add_to_focus(ui, fmt::format("{} > {}", menu_titles.at(menu), command.label), clicked)
            .pressed) {
      command.perform(ui);
      closes = true;
    }
  }
  if (take_popup_keys(ui) || closes) ImGui::CloseCurrentPopup();
}

void draw_menus(Ui& ui, Rect bar) {
  Style style(ui.surface.font(Font::body));
  style.size(ImGuiStyleVar_WindowPadding, ImVec2{ui.px(18), ui.px(ui.is_phone() ? 20 : 13)});
  // A phone has no keys for Help to list.
  const int count = static_cast<int>(menu_titles.size()) - (ui.is_phone() ? 1 : 0);
  std::optional<int> to_open;
  bool any_is_open = false;
  for (int menu = 0; menu < count; ++menu) {
    ImGui::SetNextWindowSizeConstraints({0, 0}, {ui.screen.w, ui.screen.h - bar.h - ui.px(4)});
    if (ImGui::BeginMenu(menu_titles.at(menu))) {
      const bool had_keyboard = std::exchange(ui.has_keyboard, true);
      ui.needs_another_pass = ui.needs_another_pass || ImGui::IsWindowAppearing();
      draw_menu_items(ui, menu);
      if (ui.take_key(SDLK_RIGHT)) to_open = (menu + 1) % count;
      if (ui.take_key(SDLK_LEFT)) to_open = (menu + count - 1) % count;
      ui.has_keyboard = had_keyboard;
      ImGui::EndMenu();
      any_is_open = ImGui::IsPopupOpen(menu_titles.at(menu));
    }
    if (add_to_focus(ui, menu_titles.at(menu), false).pressed) to_open = menu;
  }
  if (to_open) ImGui::OpenPopup(menu_titles.at(*to_open));
  if (to_open || any_is_open != ui.window.menu_is_open) ui.needs_another_pass = true;
  ui.window.menu_is_open = any_is_open || to_open;
}

void draw_bar_buttons(Ui& ui, Rect room, bool has_drawers) {
  if (has_drawers) {
    for (const auto& [drawer, label] :
         {std::pair{Drawer::details, "Details"}, {Drawer::setup, "Setup"}}) {
      if (button(ui, room.cut_right(ui.px(66), ui.px(6)), label, ui.window.drawer == drawer)) {
        ui.window.drawer = ui.window.drawer == drawer ? Drawer::none : drawer;
      }
    }
  } else if (link(ui, room, name_of_key(present_command()) + "  Present", Align::right)) {
    ui.set(&Appearance::presenting, true);
  }
}

}  // namespace

void draw_menu_bar(Ui& ui, Rect bar, bool has_drawers) {
  const SizedFont font = ui.surface.font(Font::body);
  ui.scene.push_back({bar, {Box{bar, ui.palette.card}}});  // cheaper, as Ui::card explains
  Style style(font);
  style.colour(ImGuiCol_MenuBarBg, ui.palette.card.faded(0))
      .size(ImGuiStyleVar_FramePadding, ImVec2{0, (bar.h - font.height) / 2})
      .size(ImGuiStyleVar_ItemSpacing,
            ImVec2{ui.px(10), ui.is_phone() ? bar.h - font.height : ui.px(6)});
  ImGui::SetNextWindowBgAlpha(0);
  if (!ImGui::BeginMainMenuBar()) return;
  draw_menus(ui, bar);
  draw_bar_buttons(ui, bar.inset(ui.px(12), ui.px(3)), has_drawers);
  ImGui::EndMainMenuBar();
}

void draw_keys_page(Ui& ui) {
  std::vector<std::pair<std::string, std::string_view>> rows;
  for (const MenuCommand& command : menu_commands()) {
    if (command.key_name != nullptr) rows.emplace_back(name_of_key(command), command.label);
  }
  rows.insert(rows.end(), {{"Tab", "Go to the next control"},
                           {"Enter", "Press that control"},
                           {"Arrows", "On the board: pick a square"},
                           {"1 to 8", "By hand: make that move"},
                           {"Wheel, drag", "Zoom and pan the board"}});
  const float column_width = ui.px(290);
  const int columns = std::clamp(static_cast<int>((ui.screen.w - ui.px(60)) / column_width), 1, 3);
  const int per_column = (static_cast<int>(rows.size()) + columns - 1) / columns;
  const Point half{
      to_float(columns) * column_width / 2 + ui.px(20),
      std::min(to_float(per_column) * ui.px(23) + ui.px(76), ui.screen.h - ui.px(16)) / 2};
  const Point corner = ui.screen.centre() - half;
  const Rect rect{corner.x, corner.y, 2 * half.x, 2 * half.y};
  modal(ui, "keys", ui.window.dialog == Dialog::keys, rect, [&] {
    Rect inside = rect.inset(ui.px(20), ui.px(14));
    Rect top = inside.cut_top(ui.px(30), ui.px(12));
    if (button(ui, top.cut_right(ui.px(70)), "Close")) ui.window.dialog = Dialog::none;
    ui.text(top, "All keys", Font::heading, ui.palette.text);
    scrolling(ui, "keys", inside, [&](Rect& room) {
      if (ui.take_key(SDLK_DOWN)) ImGui::SetScrollY(ImGui::GetScrollY() + ui.px(46));
      if (ui.take_key(SDLK_UP)) ImGui::SetScrollY(ImGui::GetScrollY() - ui.px(46));
      for (int line = 0; line < per_column; ++line) {
        Rect across = room.cut_top(ui.px(23));
        for (std::size_t at = line; at < rows.size(); at += per_column) {
          Rect cell = across.cut_left(column_width);
          ui.text(cell.cut_left(ui.px(88)), rows[at].first, Font::strong, ui.palette.cool);
          ui.text(cell, rows[at].second, Font::body, ui.palette.text);
        }
      }
    });
  });
}

}  // namespace knights
