// Chooses the code that stands beside the board.
#include "gui/dialogs/dialogs.hpp"

namespace knights {

void draw_listing_chooser(Ui& ui) {
  const float pitch = ui.control(28) + ui.px(5);
  const auto rows = static_cast<float>(built_in_listings().size() + 1);
  const Rect rect = centred(ui, ui.px(330), rows * pitch + ui.px(118));
  modal(ui, "listings", ui.window.dialog == Dialog::listings, rect, [&] {
    scrolling(ui, "listings", rect.inset(ui.px(18), ui.px(12)), [&](Rect& room) {
      ui.text(room.cut_top(ui.px(26), ui.px(6)), "Choose the listing", Font::heading,
              ui.palette.text);
      View view = ui.explorer.view();
      const std::string chosen = view.code.name.empty() ? "pseudocode" : view.code.name;
      for (const BuiltInListing& listing : built_in_listings()) {
        if (!button(ui, room.cut_top(ui.control(28), ui.px(5)), listing.title,
                    listing.name == chosen))
          continue;
        view.panel = Panel::code;
        view.code = {std::string(listing.name)};
        ui.send(act::SetView{view});
        ui.window.dialog = Dialog::none;
      }
      if (button(ui, room.cut_top(ui.control(28), ui.px(8)), "Your own…", view.code.is_own())) {
        ui.window.dialog = Dialog::open_listing;
      }
      ui.paragraph(room,
                   "The languages show brute force. Other searches are in pseudocode, or in "
                   "your own code.",
                   Font::small, ui.palette.muted);
    });
  });
}

}  // namespace knights
