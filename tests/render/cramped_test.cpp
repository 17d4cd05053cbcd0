// A tiling desktop or a page's frame ignores the window's least size, so any part of the screen may
// be left with little room or none. The sanitized build also checks the arithmetic on the way.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "render/board/board_scene.hpp"
#include "render/views/views.hpp"
#include "support/explorer_rig.hpp"

namespace knights {
namespace {

constexpr std::array window_sides{1.0F, 20.0F, 150.0F, 1000.0F};

void expect_sound(const std::vector<Shape>& shapes) {
  for (const Shape& shape : shapes) {
    if (const auto* label = std::get_if<Label>(&shape)) {
      EXPECT_TRUE(std::isfinite(label->at.x + label->at.y)) << label->text;
      EXPECT_GE(label->size, 1) << label->text;
    }
  }
}

void draw_slide_in_every_window(const Explorer& explorer) {
  Viewer nobody;
  Wording wording;
  ViewState state;
  for (const float width : window_sides) {
    for (const float height : window_sides) {
      const SlideLayout places = slide_layout({0, 0, width, height});
      Canvas canvas{explorer, palette_for(Theme::dark), nobody, wording, places.unit, true};
      draw_slide(canvas, places.column, explorer.narration(), state);
      expect_sound(canvas.shapes);
    }
  }
}

void draw_view_in_every_room(const Explorer& explorer) {
  Viewer nobody;
  Wording wording;
  ViewState state;
  for (const float width : {-10.0F, 0.0F, 50.0F, 70.0F, 300.0F}) {
    for (int height = -20; height <= 160; ++height) {
      Canvas canvas{explorer, palette_for(Theme::dark), nobody, wording, 1, false};
      draw_view(canvas, {0, 0, width, to_float(height)}, state);
      expect_sound(canvas.shapes);
    }
  }
}

TEST(Cramped, BoardsKeepTheirRimsVisible) {
  ExplorerRig rig;
  rig.open({{"--size", "5"}, {"--at-step", "40"}, {"--paused", ""}});
  const Lane& lane = rig.explorer.shown_lanes().front();
  for (const float side : window_sides) {
    const SlideLayout places = slide_layout({0, 0, side, side});
    const BoardLayout layout(places.board, {5, 5}, Origin::bottom, places.board_unit(), false);
    for (const Layer& layer :
         board_scene({lane, rig.explorer.marks(lane)}, layout, palette_for(Theme::dark))) {
      for (const Shape& shape : layer.shapes) {
        const auto* box = std::get_if<Box>(&shape);
        EXPECT_TRUE(box == nullptr || box->stroke == 0 || box->stroke >= 1) << side;
      }
    }
  }
}

// The tree of 3x4 is drawn whole, and that of 8x8 folded.
TEST(Cramped, ViewsAndSlidesAreDrawnInAnyRoom) {
  for (const auto& [view, size] : {std::pair("board", "8"),
                                   {"code", "8"},
                                   {"tree", "3x4"},
                                   {"tree", "8"},
                                   {"starts", "3x4"},
                                   {"time", "8"},
                                   {"growth", "8"}}) {
    SCOPED_TRACE(fmt::format("{} of {}", view, size));
    ExplorerRig rig;
    rig.open({{"--size", size}, {"--view", view}, {"--at-step", "9"}, {"--paused", ""}});
    draw_slide_in_every_window(rig.explorer);
    draw_view_in_every_room(rig.explorer);
  }
}

}  // namespace
}  // namespace knights
