// The board, or the two of a race: clicking, hovering, zooming and panning. SDL paints it.
#include <fmt/format.h>

#include <cmath>

#include "gui/panels/panels.hpp"
#include "render/board_scene.hpp"
#include "tour/notation.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

std::string describe(const Ui& ui, const Lane& lane, Square square) {
  const Size size = lane.run.setup().size;
  std::string words = square_name(square, size);
  if (words != to_text(square)) words += "  " + to_text(square);
  const int move = lane.run.trail().board().number_at(square);
  if (move > 0 && move <= lane.motion.steady_depth(lane.run.trail()))
    words += " · move " + with_commas(move);
  if (ui.explorer.view().heat && lane.run.is_detailed()) {
    words +=
        " · " + counted(lane.run.search().heat().at(size.index_of(square)).value(), "placement");
  }
  return words;
}

void draw_race_header(Ui& ui, Rect rect, const Lane& lane) {
  const Progress& now = lane.run.progress();
  Rect inside = ui.card(rect).inset(0, -ui.px(4));
  Rect top = inside.cut_top(inside.h * 0.55F);
  const std::string title = lane_title(ui.explorer.player(), lane);
  const Colour ended = now.status == Status::found ? ui.palette.good : ui.palette.bad;
  ui.text(top.cut_left(ui.width_of(title, Font::heading), ui.px(6)), title, Font::heading,
          now.finished() ? ended : ui.palette.text);
  const std::string count = counted(now.placements.value(), "placement");
  ui.text(top, ui.width_of(count, Font::heading) < top.w ? count : with_commas(now.placements),
          Font::heading, ui.palette.text, Align::right);
  const std::string time = stopwatch(lane.computing_seconds);
  const std::string full =
      fmt::format("{} · depth {} · {} computing", counted(now.backtracks().value(), "backtrack"),
                  with_commas(now.depth), time);
  const std::string least = fmt::format("{} backtrack{}", abbreviated(now.backtracks().as_double()),
                                        now.backtracks() == Backtracks{1} ? "" : "s");
  for (const std::string& words : {full, fmt::format("{} · {} computing", least, time), least}) {
    if (ui.width_of(words, Font::small) >= inside.w && words != least) continue;
    ui.text(inside, words, Font::small, ui.palette.muted);
    return;
  }
}

}  // namespace

bool move_cursor(Ui& ui, Square& cursor) {
  const Size size = ui.explorer.setup().size;
  const Square before = cursor;
  const int stride = ui.key && ui.key->shift ? std::max(1, std::max(size.rows, size.cols) / 20) : 1;
  const int up = ui.explorer.appearance().origin == Origin::bottom ? stride : -stride;
  if (ui.take_key(SDLK_UP)) cursor.row += up;
  if (ui.take_key(SDLK_DOWN)) cursor.row -= up;
  if (ui.take_key(SDLK_RIGHT)) cursor.col += stride;
  if (ui.take_key(SDLK_LEFT)) cursor.col -= stride;
  cursor = {std::clamp(cursor.row, 0, size.rows - 1), std::clamp(cursor.col, 0, size.cols - 1)};
  return cursor != before;
}

void BoardView::draw(Ui& ui, Rect area) {
  if (std::exchange(size_, ui.explorer.setup().size) != ui.explorer.setup().size)
    ui.window.camera = {};
  const std::span<const Lane> lanes = ui.explorer.shown_lanes();
  if (lanes.size() == 1) {
    draw_lane(ui, area, lanes.front(), "Board");
    return;
  }
  // Side by side, unless one above the other gives clearly larger squares.
  const float gap = ui.px(10);
  const float header = ui.px(54);
  const auto cell_in = [&](float width, float height) {
    return std::min(width / to_float(size_.cols), (height - header) / to_float(size_.rows));
  };
  const float clearly = ui.is_phone() ? 1 : 1.3F;
  const bool stacked = cell_in(area.w, area.h / 2) > clearly * cell_in(area.w / 2, area.h);
  const Rect first =
      stacked ? area.cut_top((area.h - gap) / 2, gap) : area.cut_left((area.w - gap) / 2, gap);
  for (const auto& [rect, lane, name] :
       {std::tuple(first, &lanes.front(), "Board"), {area, &lanes.back(), "Rival board"}}) {
    Rect room = rect;
    draw_race_header(ui, room.cut_top(header, gap), *lane);
    if (!stacked && ui.window.camera.zoom == 1) {  // keep the board next to its name
      room.h = std::min(room.h, room.w * to_float(size_.rows) / to_float(size_.cols) + ui.px(30));
    }
    draw_lane(ui, room, *lane, name);
  }
}

void BoardView::draw_lane(Ui& ui, Rect area, const Lane& lane, const char* name) {
  if (area.w < ui.px(50) || area.h < ui.px(30)) return;
  const Explorer& explorer = ui.explorer;
  const bool heat = explorer.shows_heat();
  const BoardLayout layout(area, size_, explorer.appearance().origin, ui.unit,
                           has_legend(lane.run, heat), ui.window.camera);
  ui.window.camera = layout.camera();
  // Where two controls overlap, ImGui gives the click to the one that is drawn first.
  if (layout.camera().zoom > 1 && &lane == &explorer.shown_lanes().back()) {
    const Rect fit = Rect(area).cut_bottom(ui.control(21)).cut_right(ui.px(52));
    if (button(ui, fit, "Fit")) ui.window.camera = {};
  }
  // A board that is drawn only a pixel wide gets a margin, so that it can still be clicked.
  const Interaction state =
      hit_area(ui, name, layout.shown().inset(layout.cell() < 2 ? -2.0F : 0.0F));

  std::optional<Square> pointed = use_mouse(ui, layout, lane, state);
  if (state.focused) {
    if (move_cursor(ui, cursor_) && !layout.shown().contains(layout.centre_of(cursor_))) {
      ui.window.camera = layout.panned(layout.shown().centre() - layout.centre_of(cursor_));
    }
    pointed = cursor_;
  }
  if (state.pressed && pointed && !dragged_) ui.send(act::ClickSquare{*pointed});
  if (state.pressed) dragged_ = false;

  if (!ui.will_be_painted) return;
  const BoardSubject subject{lane, explorer.marks(lane), heat,
                             pointed ? pointed : ui.window.highlight};
  for (Layer& layer : board_scene(subject, layout, ui.palette))
    ui.scene.push_back(std::move(layer));
}

std::optional<Square> BoardView::use_mouse(Ui& ui, const BoardLayout& layout, const Lane& lane,
                                           Interaction state) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ui.pinch && layout.area().contains(ui.pinch->centre)) {
    ui.window.camera = layout.zoomed(ui.pinch->factor, ui.pinch->centre, ui.pinch->shift);
  }
  if (state.held && ImGui::IsMouseClicked(0)) dragged_ = false;
  // A board that fits cannot be panned, so there a shaky click is still a click.
  if (state.held && layout.camera().zoom > 1 && ImGui::IsMouseDragging(0, ui.px(5))) {
    dragged_ = true;
    ui.window.camera = layout.panned({io.MouseDelta.x, io.MouseDelta.y});
    return std::nullopt;
  }
  if (!state.hovered) return std::nullopt;
  if (io.MouseWheel != 0)
    ui.window.camera = layout.zoomed(std::pow(1.3F, io.MouseWheel), Ui::mouse());
  const auto square = layout.square_at(Ui::mouse());
  if (square) tooltip(ui, describe(ui, lane, *square));
  return square;
}

}  // namespace knights
