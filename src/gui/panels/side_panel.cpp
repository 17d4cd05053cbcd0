// The tabs that choose the view beside the board.
#include <array>

#include "gui/panels/panels.hpp"

namespace knights {
namespace {

struct Tab {
  Panel panel;
  std::string_view title;
  void (*draw)(Ui&, Rect, SideViews&);
};

constexpr auto view_tabs = std::to_array<Tab>({
    {Panel::code, "Code", draw_code_view},
    {Panel::tree, "Tree", draw_tree_view},
    {Panel::starts, "Starts", draw_starts_view},
});

}  // namespace

void draw_side_panel(Ui& ui, Rect room, SideViews& views) {
  const Panel asked = ui.explorer.view().panel;
  const Panel shown = asked == Panel::plain ? Panel::code : asked;
  if (!ui.is_presenting()) {
    Rect row = room.cut_top(ui.control(25), ui.px(8));
    const float width = (row.w + ui.px(5)) / view_tabs.size() - ui.px(5);
    for (const Tab& tab : view_tabs) {
      if (!button(ui, row.cut_left(width, ui.px(5)), tab.title, tab.panel == shown)) continue;
      ui.set(&View::panel, tab.panel);
    }
  }
  std::ranges::find(view_tabs, shown, &Tab::panel)->draw(ui, room, views);
}

}  // namespace knights
