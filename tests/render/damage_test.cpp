// A page paints only what changed. The result must be what painting everything would give.
#include "render/damage.hpp"

#include <gtest/gtest.h>

#include "render/board/board_scene.hpp"
#include "render/painters/image_files.hpp"
#include "support/explorer_rig.hpp"

namespace knights {
namespace {

constexpr Point picture{400, 360};

// Returns the share of the picture that counted as changed.
float expect_covered(const std::vector<Rect>& changed, const Image& before, const Image& after) {
  int covered = 0;
  int missed = 0;
  for (int y = 0; y < after.height; ++y) {
    for (int x = 0; x < after.width; ++x) {
      const bool is_covered = std::ranges::any_of(
          changed, [&](Rect rect) { return rect.contains({to_float(x), to_float(y)}); });
      const int at = y * after.width + x;
      if (is_covered) ++covered;
      if (!is_covered && before.pixels[at] != after.pixels[at]) ++missed;
    }
  }
  EXPECT_EQ(missed, 0);
  return to_float(covered) / (picture.x * picture.y);
}

TEST(Damage, CoversEveryPixelThatChangesAndNotTheWholePicture) {
  const Palette& palette = palette_for(Theme::dark);
  ExplorerRig rig(paused_on({8, 8}, {0, 1}));
  Damage damage;
  Image before;
  const auto share_changed = [&] {
    const Lane& lane = rig.explorer.shown_lanes().front();
    const BoardLayout layout({0, 0, picture.x, picture.y}, {8, 8}, Origin::bottom, 1, false);
    const Scene scene = board_scene({lane, rig.explorer.marks(lane)}, layout, palette);
    damage.begin(picture, palette.background);
    damage.add(scene);
    const Image after = paint_image(scene, 400, 360, palette.background);
    const Image last = std::exchange(before, after);
    return expect_covered(damage.changed(), last.pixels.empty() ? after : last, after);
  };
  EXPECT_EQ(share_changed(), 1);
  EXPECT_EQ(share_changed(), 0);
  rig.apply(act::Seek{Steps{50}});
  share_changed();
  for (int step = 0; step < 15; ++step) {
    rig.apply(act::StepForward{});
    rig.frames(step % 5 + 1);
    EXPECT_LT(share_changed(), 0.8);
  }
  damage.forget();
  EXPECT_EQ(share_changed(), 1);
}

TEST(Damage, NeedsNoBackgroundUnderWhatIsOpaque) {
  const Rect all{0, 0, 200, 200};
  const Colour solid{1, 2, 3};
  const Scene scene{{all,
                     {Box{{50, 50, 100, 100}, solid}, Box{all, solid.faded(0.5F)},
                      Box{all, solid, 8}, Box{{0, 0, 200, 50}, solid}}}};
  float area = 0;
  for (const Rect part : uncovered_parts(all, scene)) {
    EXPECT_FALSE(part.overlaps({50, 0, 100, 150}));
    area += part.w * part.h;
  }
  EXPECT_EQ(area, 200 * 150 - 100 * 100);
}

}  // namespace
}  // namespace knights
