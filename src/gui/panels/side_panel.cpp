#include "gui/panels/side_panel.hpp"

#include <array>
#include <functional>

#include "gui/widgets/controls.hpp"

namespace knights {

void SidePanel::draw(Ui& ui, Rect room) {
  struct Tab {
    Panel panel;
    std::string_view title;
    std::function<void()> draw;
  };
  const auto tabs = std::to_array<Tab>({
      {Panel::code, "Code", [&] { code_.draw(ui, room); }},
      {Panel::tree, "Tree", [&] { tree_.draw(ui, room); }},
      {Panel::starts, "Starts", [&] { starts_.draw(ui, room); }},
  });

  View view = ui.explorer.view();
  const Panel shown = view.panel == Panel::plain ? Panel::code : view.panel;
  if (!ui.explorer.appearance().presenting) {
    Rect row = room.cut_top(ui.px(25), ui.px(8));
    const float width = (row.w + ui.px(5)) / tabs.size() - ui.px(5);
    for (const Tab& tab : tabs) {
      if (!button(ui, row.cut_left(width, ui.px(5)), tab.title, tab.panel == shown)) continue;
      view.panel = tab.panel;
      ui.send(act::SetView{view});
    }
  }
  std::ranges::find(tabs, shown, &Tab::panel)->draw();
}

}  // namespace knights
