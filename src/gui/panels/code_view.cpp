// The strategy's pseudocode with the present line lit, and the call stack under it.
#include <fmt/format.h>

#include <cmath>

#include "app/explain/trace.hpp"
#include "gui/panels/panels.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

// At speed no single line is the present one, and a flickering light would only distract.
Role lit_role(const Explorer& explorer) {
  const Lane& lane = explorer.player().lanes().front();
  const Status status = lane.run.progress().status;
  const bool by_steps = !explorer.view().line_by_line;
  if (status == Status::found && by_steps) return Role::finish;
  if (status == Status::stuck || (status == Status::none && by_steps)) return Role::fail;
  if (lane.motion.is_blurred()) return Role::loop;
  if (by_steps && just_pruned(lane.run)) return Role::prune;
  return trace(lane.run).at(explorer.player().trace_line()).role;
}

void draw_listing(Ui& ui, Rect& room) {
  const Run& run = ui.explorer.player().run();
  const Role role = lit_role(ui.explorer);
  const float pitch = std::clamp(std::floor(room.h / 16), ui.px(16), ui.px(20));
  bool lit_one = false;
  for (const CodeLine& line : run.strategy().code) {
    const Rect rect = room.cut_top(pitch);
    const bool lit = line.role == role && !std::exchange(lit_one, true);
    if (lit) {
      Ui::fill(rect.inset(-ui.px(7), 0), mix(ui.palette.card, ui.palette.warm, 0.12F), ui.px(4));
      Ui::fill({rect.x - ui.px(7), rect.y, ui.px(3), rect.h}, ui.palette.warm);
    }
    const std::string text = code_for(line, run.setup());
    ui.text({rect.x, rect.y, rect.w + ui.px(12), rect.h}, text, Font::mono,
            lit ? ui.palette.warm : ui.palette.text);
  }
}

// A box for each move in move order: taken, tried and failed, still to try, or never possible.
void draw_moves(Ui& ui, Rect boxes, const Run& run, int level) {
  const Palette& palette = ui.palette;
  const Board& board = run.trail().board();
  const std::vector<int> untried = run.search().untried(level);
  const std::vector<Call> calls = run.search().calls(level);
  const float side = std::floor(boxes.w / move_count);
  for (int move = 0; move < move_count; ++move) {
    const Rect box = Rect::around(boxes.cut_left(side).centre(), side / 2 - ui.px(1));
    const Square target = run.trail().square_of(level + 1) + run.setup().order[move];
    if (board.contains(target) && board.number_at(target) == level + 2) {
      Ui::fill(box, palette.warm, ui.px(3));
    } else if (std::ranges::count(untried, move) > 0) {
      Ui::outline(box, palette.good, ui.px(3), ui.px(1.5F));
    } else if (std::ranges::count(calls, move, &Call::move) > 0) {
      Ui::fill(box, palette.control_hover, ui.px(3));
      ui.text(box, "×", Font::tiny, palette.text, Align::centre);
    } else {
      Ui::fill(Rect::around(box.centre(), ui.px(1.5F)), palette.muted.faded(0.6F));
    }
  }
}

void draw_key(Ui& ui, Rect row) {
  const auto entry = [&](std::string_view words) {
    ui.text(row.cut_right(ui.width_of(words, Font::tiny), ui.px(4)), words, Font::tiny,
            ui.palette.muted);
    return Rect::around(row.cut_right(ui.px(10), ui.px(8)).centre(), ui.px(5));
  };
  Ui::outline(entry("untried"), ui.palette.good, ui.px(2), ui.px(1.5F));
  Ui::fill(entry("taken"), ui.palette.warm, ui.px(2));
  if (!ui.explorer.player().run().is_detailed()) return;  // it keeps no record of them
  const Rect failed = entry("failed");
  Ui::fill(failed, ui.palette.control_hover, ui.px(2));
  ui.text(failed, "×", Font::tiny, ui.palette.text, Align::centre);
}

void draw_stack(Ui& ui, Rect room, int& scrolled) {
  const Lane& lane = ui.explorer.player().lanes().front();
  const Run& run = lane.run;
  const Rect title = room.cut_top(ui.px(21));
  ui.text(title, "CALL STACK", Font::caption, ui.palette.muted);
  draw_key(ui, title);

  const float pitch = ui.px(19);
  const int depth = lane.motion.steady_depth(run.trail());
  const int rows = static_cast<int>(room.h / pitch);
  const Interaction state = hit_area(ui, "Call stack", room);
  scrolled =
      scrolled_by_user(ui, scrolled, depth - (state.focused ? 1 : rows), room, state.focused, true);
  for (int number = depth - scrolled; number > std::max(0, depth - scrolled - rows); --number) {
    Rect row = room.cut_top(pitch);
    const Square square = run.trail().square_of(number);
    if ((state.hovered && row.contains(Ui::mouse())) ||
        (state.focused && number == depth - scrolled)) {
      Ui::fill(row.inset(-ui.px(5), 0), ui.palette.control, ui.px(4));
      ui.highlight = square;
    }
    draw_moves(ui, row.cut_right(move_count * ui.px(15), ui.px(4)), run, number - 1);
    std::string call = fmt::format("solve({}, {})", to_text(square), number);
    if (ui.width_of(call, Font::mono) > row.w) call = fmt::format("{} {}", to_text(square), number);
    ui.text(row, call, Font::mono,
            number == run.trail().depth() ? ui.palette.warm : ui.palette.text);
  }
}

}  // namespace

void draw_code_view(Ui& ui, Rect room, SideViews& views) {
  const View& view = ui.explorer.view();
  draw_listing(ui, room);
  if (!ui.is_presenting() &&
      checkbox(ui, room.cut_top(ui.control(26)), "Line by line", view.line_by_line)) {
    ui.set(&View::line_by_line, !view.line_by_line);
  }
  room.cut_top(ui.px(4));
  if (room.h >= ui.px(40) && ui.explorer.player().run().strategy().searches)
    draw_stack(ui, room, views.stack_scrolled);
}

}  // namespace knights
