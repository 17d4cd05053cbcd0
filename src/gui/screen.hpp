// Where every panel goes: at the desk, in a cramped window, and when presenting.
#pragma once

#include "gui/exporter.hpp"
#include "gui/panels/board_view.hpp"
#include "gui/panels/file_dialog.hpp"
#include "gui/panels/setup_panel.hpp"
#include "gui/panels/side_panel.hpp"
#include "gui/panels/status_card.hpp"

namespace knights {

// Pixels for each unit of the design. It grows with the window, since a larger window is usually
// a projector. `density` is the screen's pixels for each of the window system's points.
float unit_for(Point pixels, float density, const Appearance& appearance);

class Screen {
 public:
  // Draws one pass, and hands its key to whatever wants it.
  void draw(Ui& ui, const Narration& narration);
  std::string finish_export() { return exporter_.finish(); }
  bool is_exporting() const { return exporter_.is_busy(); }

 private:
  Rect draw_desk(Ui& ui, Rect room, const Narration& narration);
  Rect draw_presentation(Ui& ui, Rect room, const Narration& narration);
  void draw_left(Ui& ui, Rect rect);
  void draw_right(Ui& ui, Rect rect, const Narration& narration);
  void draw_notice(Ui& ui, Rect board);

  SetupPanel setup_;
  StatusCard status_;
  BoardView board_;
  SidePanel side_;
  FileDialog file_dialog_;
  Exporter exporter_;
};

}  // namespace knights
