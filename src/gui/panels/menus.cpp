// The menu bar and its menus, which are made from the table of commands.
#include <fmt/format.h>

#include "gui/menu_commands.hpp"
#include "gui/panels/panels.hpp"
#include "gui/shortcuts.hpp"

namespace knights {
namespace {

void draw_menu_items(Ui& ui, int menu) {
  Style style(ui.surface.font(Font::body));
  style.size(ImGuiStyleVar_ItemSpacing, ImVec2{ui.px(14), ui.control(26) - ui.px(16)});
  scroll_by_finger(ui);
  const auto list =
      ui.part({ImGui::GetWindowPos().x, ImGui::GetWindowPos().y, ImGui::GetWindowWidth(),
               ImGui::GetWindowHeight()},
              {.element = Element::menu, .label = menu_titles.at(menu), .is_dragged = true});
  bool closes = false;
  for (const MenuCommand& command : menu_commands()) {
    if (command.menu != static_cast<Menu>(menu) || !command.is_in_menu) continue;
    if (command.applies != nullptr && !command.applies(ui)) continue;
    if (command.opens_group) ImGui::Separator();
    const bool is_on = command.is_on != nullptr && command.is_on(ui);
    // In a lesson, Left and Right are the lesson's.
    const bool needs_shift =
        ui.explorer.lesson() && (command.key.code == SDLK_LEFT || command.key.code == SDLK_RIGHT);
    const std::string key =
        ui.is_phone() ? "" : (needs_shift ? "Shift+" : "") + name_of_key(command);
    const bool clicked = ImGui::MenuItem(command.label, key.c_str(), is_on);
    if (add_to_focus(ui, fmt::format("{} > {}", menu_titles.at(menu), command.label), clicked,
                     {command.is_on != nullptr ? Element::menu_switch : Element::menu_item,
                      command.label, is_on, key})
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
  // A phone has no keys for Help to list, and finds the welcome among the lessons.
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
    if (add_to_focus(ui, menu_titles.at(menu), false,
                     {Element::menu_title, menu_titles.at(menu), false})
            .pressed)
      to_open = menu;
  }
  if (to_open) ImGui::OpenPopup(menu_titles.at(*to_open));
  if (to_open || any_is_open != ui.window.menu_is_open) ui.needs_another_pass = true;
  ui.window.menu_is_open = any_is_open || to_open;
}

}  // namespace

void draw_drawer_buttons(Ui& ui, Rect row) {
  const float width = (row.w - ui.px(6)) / 2;
  for (const auto& [drawer, label] :
       {std::pair{Drawer::setup, "Setup"}, {Drawer::details, "Details"}}) {
    if (toggle_button(ui, row.cut_left(width, ui.px(6)), label, ui.window.drawer == drawer)) {
      ui.window.drawer = ui.window.drawer == drawer ? Drawer::none : drawer;
    }
  }
}

void draw_menu_bar(Ui& ui, Rect bar, bool has_drawers) {
  const SizedFont font = ui.surface.font(Font::body);
  ui.scene.push_back({bar, {Box{bar, ui.palette.card}}});  // cheaper, as Ui::card explains
  Style style(font);
  style.colour(ImGuiCol_MenuBarBg, ui.palette.card.faded(0))
      .size(ImGuiStyleVar_FramePadding, ImVec2{0, (bar.h - font.height) / 2})
      .size(ImGuiStyleVar_ItemSpacing,
            ImVec2{ui.px(10), ui.is_phone() ? bar.h - font.height
                                            : std::max(ui.px(8), ui.least_target - font.height)});
  ImGui::SetNextWindowBgAlpha(0);
  if (!ImGui::BeginMainMenuBar()) return;
  draw_menus(ui, bar);
  Rect room = bar.inset(ui.px(12), std::clamp((bar.h - ui.least_target) / 2, 0.0F, ui.px(3)));
  if (has_drawers && !ui.is_narrow()) draw_drawer_buttons(ui, room.cut_right(ui.px(138)));
  if (!has_drawers && link(ui, room, "Present", Align::right))
    ui.set(&Appearance::presenting, true);
  ImGui::EndMainMenuBar();
}

}  // namespace knights
