// What lies under the path: the squares, coloured plainly, by heat, by the reason that there is no
// tour, or by move number; and around them the labels and the legend.
#pragma once

#include "render/board_scene.hpp"

namespace knights {

// Below these sizes in pixels, squares are drawn without move numbers, and without path lines.
inline constexpr float smallest_numbered_cell = 17;
inline constexpr float smallest_lined_cell = 11;

Layer squares_layer(const BoardSubject& subject, const BoardLayout& layout, const Palette& palette);
Layer margins_layer(const BoardSubject& subject, const BoardLayout& layout, const Palette& palette);

}  // namespace knights
