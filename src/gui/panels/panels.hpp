// The panels, each of which has a file in this folder. screen.cpp decides where they go. A panel
// is a class only if it has to remember something between frames.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/explain/phrases.hpp"
#include "app/explain/tree.hpp"
#include "gui/widgets/widgets.hpp"

namespace knights {

// With `has_drawers`, the window is too small for both side panels, so the bar offers them.
void draw_menu_bar(Ui& ui, Rect bar, bool has_drawers);
void draw_keys_page(Ui& ui);

float lesson_card_height(const Ui& ui, const OpenLesson& lesson, float width);
void draw_lesson_card(Ui& ui, const OpenLesson& lesson, Rect rect);

float transport_height(const Ui& ui, float width);
void draw_transport(Ui& ui, Rect rect);

float statistics_height(const Ui& ui);
void draw_statistics(Ui& ui, Rect room, const Narration& narration);
// The count of placements, which is cut from the top of `room`.
void draw_main_counter(Ui& ui, Rect& room, Align align);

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
  std::uint64_t complaint_restarts_ = 0;  // the complaint is shown until the next restart
  bool complaint_is_new_ = false;
};

class StatusCard {
 public:
  // The height only grows while a search runs, so that changing words never shake the board.
  float height(const Ui& ui, const Narration& whole, float width);
  static void draw(Ui& ui, const Narration& whole, Rect rect);

 private:
  float height_ = 0;
  std::tuple<float, float, std::uint64_t> measured_for_;  // the width, the unit and the search
};

class BoardView {
 public:
  void draw(Ui& ui, Rect area);

 private:
  void draw_lane(Ui& ui, Rect area, const Lane& lane, const char* name);
  std::optional<Square> use_mouse(Ui& ui, const BoardLayout& layout, const Lane& lane,
                                  Interaction state);

  Size size_;  // the board that the camera was set for
  Square cursor_;
  bool dragged_ = false;
};

// Lets the arrows move a cursor over a board, and returns whether they did.
bool move_cursor(Ui& ui, Square& cursor);

// What the views beside the board remember.
struct SideViews {
  int stack_scrolled = 0;  // frames hidden above the first one shown
  int tree_scrolled = 0;   // levels hidden below the last one shown
  bool prefers_folded_tree = false;
  std::vector<TreeNode> whole_tree;
  std::uint64_t tree_restarts = 0;  // the search that whole_tree belongs to
  Square starts_cursor;
};

void draw_side_panel(Ui& ui, Rect room, SideViews& views);
void draw_code_view(Ui& ui, Rect room, SideViews& views);
void draw_tree_view(Ui& ui, Rect room, SideViews& views);
void draw_starts_view(Ui& ui, Rect room, SideViews& views);

class FileDialog {
 public:
  // Draws the window's dialog, if that is one of the file dialogs.
  void draw(Ui& ui);

 private:
  struct Entry {
    bool is_file;
    std::filesystem::path name;
    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  void open(Ui& ui);
  void enter_folder(const std::filesystem::path& folder);
  void draw_inside(Ui& ui, Rect room);
  bool draw_entries(Ui& ui, Rect rect);
  void accept(Ui& ui);

  Dialog shown_ = Dialog::none;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string complaint_;
  std::filesystem::path to_replace_;  // the user has been asked about this file
  bool wants_focus_ = false;
};

}  // namespace knights
