// The left panel: board, start, strategy and move order. Any change restarts the search.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gui/widgets/ui.hpp"

namespace knights {

class SetupPanel {
 public:
  // Cuts what it needs from the top of `room`.
  void draw(Ui& ui, Rect& room);

 private:
  enum class Section : unsigned char { board, start, order };

  void draw_board(Ui& ui, Rect& room);
  void draw_side(Ui& ui, Rect row, const std::string& label, int Size::* side);
  void draw_start(Ui& ui, Rect& room);
  void draw_search(Ui& ui, Rect& room);
  void draw_order(Ui& ui, Rect& room);
  std::optional<MoveOrder> draw_compass(Ui& ui, Rect square, const MoveOrder& order);

  // Sends the action that `parse` makes of typed text, or keeps its complaint for that section.
  void submit(Ui& ui, Section section, const std::function<Action()>& parse);
  void draw_complaint(Ui& ui, Rect& room, Section section);

  bool show_all_strategies_ = false;
  bool editing_rival_ = false;
  std::optional<int> picked_move_;
  std::string complaint_;
  Section complaint_section_ = Section::board;
  std::uint64_t complaint_restarts_ = 0;  // it lapses with the next restart
  bool complaint_is_new_ = false;
};

}  // namespace knights
