// The search tree: whole if it is small, or else the present path with each failed subtree folded
// to its size. Clicking a node goes to the moment at which it was placed.
#include <fmt/format.h>

#include <cmath>

#include "gui/panels/panels.hpp"
#include "tour/notation.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

Colour path_colour(const Ui& ui, int depth) {
  const Run& run = ui.explorer.player().run();
  if (run.progress().status == Status::found) return ui.palette.good;
  return run.was_retried(depth) ? ui.palette.warm : ui.palette.cool;
}

// Returns the point from which the branch's children hang, if it is on the path.
std::optional<Point> draw_branch(Ui& ui, Rect chip, const Branch& branch, int depth) {
  const Palette& palette = ui.palette;
  const std::string name = square_name(branch.square, ui.explorer.setup().size);
  const bool visited = branch.begun > Steps{};
  const Interaction state =
      visited ? hit_area(ui, fmt::format("Node {} {}", depth, name), chip) : Interaction{};
  if (state.hovered || state.focused) ui.highlight = branch.square;
  if (state.hovered) {
    tooltip(ui, fmt::format("Move {} on {}: {} · click to go there", depth, name,
                            counted(branch.size.value(), "placement")));
  }
  if (state.pressed) ui.send(act::Seek{branch.begun});
  const std::string label = ui.width_of(name, Font::tiny) < chip.w ? name : "";
  switch (branch.state) {
    case Branch::State::failed:
      Ui::fill(chip, state.hovered ? palette.control_hover : palette.control, ui.px(3));
      ui.text(chip.inset(-ui.px(1), 0), abbreviated(branch.size.as_double()), Font::tiny,
              palette.bad, Align::centre);
      break;
    case Branch::State::untried:
      Ui::outline(chip, palette.good.faded(0.6F), chip.h / 2, 1);
      ui.text(chip, label, Font::tiny, palette.good, Align::centre);
      break;
    case Branch::State::on_path:
      Ui::fill(chip, path_colour(ui, depth), chip.h / 2);
      ui.text(chip, label, Font::tiny, palette.on_colour, Align::centre);
      return Point{chip.centre().x, chip.bottom()};
  }
  return std::nullopt;
}

void draw_whole(Ui& ui, Rect room, const std::vector<TreeNode>& nodes) {
  const Palette& palette = ui.palette;
  const Run& run = ui.explorer.player().run();
  const Point pitch{
      std::min(room.w / to_float(nodes.back().column + 1), ui.px(40)),
      std::min(room.h / to_float(std::ranges::max(nodes, {}, &TreeNode::depth).depth), ui.px(36))};
  const float radius = std::min({pitch.x * 0.42F, pitch.y * 0.36F, ui.px(10)});
  const auto place = [&](const TreeNode& node) {
    return Point{std::round(room.x + (to_float(node.column) + 0.5F) * pitch.x),
                 std::round(room.y + (to_float(node.depth) - 0.5F) * pitch.y)};
  };
  const auto on_path = [&](const TreeNode& node) {
    return node.begun <= run.step() && run.step() < node.ended;
  };
  const auto colour_of = [&](const TreeNode& node) {
    if (on_path(node)) return path_colour(ui, node.depth);
    return node.begun > run.step() ? palette.control_hover
                                   : mix(palette.card, palette.muted, 0.75F);
  };
  const auto draw_edge = [&](const TreeNode& node, float width) {
    const Point to = place(node);
    const Point from = place(nodes[node.parent]);
    const float bend = std::round((from.y + to.y) / 2);
    const float half = std::floor(width / 2);
    Ui::fill({from.x - half, from.y, width, bend - from.y}, colour_of(node));
    Ui::fill({from.x - half, bend - half, to.x - from.x + width, width}, colour_of(node));
    Ui::fill({to.x - half, bend, width, to.y - bend}, colour_of(node));
  };
  // Latest first, so that where edges share a line, what has happened covers what has not.
  for (auto node = nodes.rbegin(); node->parent >= 0; ++node) draw_edge(*node, 1);
  for (const TreeNode& node : nodes) {
    if (node.parent >= 0 && on_path(node)) draw_edge(node, ui.px(2.5F));
  }

  const Interaction state = hit_area(ui, "Whole tree", room);
  const TreeNode* nearest = nullptr;
  float least = ui.px(14);
  for (const TreeNode& node : nodes) {
    const float size = on_path(node) ? std::max(radius, ui.px(3)) : radius;
    if (size >= 2) Ui::fill(Rect::around(place(node), size), colour_of(node), size);
    const Point away = place(node) - Ui::mouse();
    if (state.hovered && std::hypot(away.x, away.y) < least) {
      least = std::hypot(away.x, away.y);
      nearest = &node;
    }
  }
  if (nearest == nullptr) return;
  Ui::outline(Rect::around(place(*nearest), radius + ui.px(3)), palette.text, radius + ui.px(3),
              ui.px(1.5F));
  ui.highlight = nearest->square;
  tooltip(ui,
          fmt::format("Move {} on {}, at step {}", nearest->depth,
                      square_name(nearest->square, run.setup().size), with_commas(nearest->begun)));
  if (state.pressed) ui.send(act::Seek{nearest->begun});
}

void draw_folded(Ui& ui, Rect room, int& scrolled) {
  const Lane& lane = ui.explorer.player().lanes().front();
  const Run& run = lane.run;
  const int depth = lane.motion.steady_depth(run.trail());
  if (depth == 0) return;
  const float pitch = ui.px(27);
  const int rows = std::max(1, static_cast<int>((room.h + ui.px(9)) / pitch));
  const int deepest_row = std::min(depth + 1, tour_length(run.setup()));
  const float gutter = ui.width_of(std::to_string(run.setup().size.area()), Font::tiny) + ui.px(4);
  const Interaction levels = hit_area(ui, "Tree levels", {room.x, room.y, gutter, room.h});
  scrolled = scrolled_by_user(ui, scrolled, deepest_row - rows, room, levels.focused, false);

  std::optional<Point> parent;
  for (int move = std::max(1, deepest_row - scrolled - rows + 1); move <= deepest_row - scrolled;
       ++move) {
    Rect row = room.cut_top(ui.px(18), pitch - ui.px(18));
    ui.text(row.cut_left(gutter, ui.px(2)), std::to_string(move), Font::tiny, ui.palette.muted);
    const std::vector<Branch> branches =
        move == 1 ? std::vector<Branch>{{Branch::State::on_path, run.setup().start(),
                                         run.progress().placements, Steps{1}}}
                  : branches_at(run, move - 2);
    const auto count = static_cast<float>(branches.size());
    const float widest = std::max(
        ui.px(44),
        ui.width_of(square_name(run.trail().tip(), run.setup().size), Font::tiny) + ui.px(16));
    const float width = std::min(widest, row.w / std::max(1.0F, count));
    row.cut_left((row.w - width * count) / 2);
    std::optional<Point> next_parent;
    for (const Branch& branch : branches) {
      const Rect chip = row.cut_left(width).inset(ui.px(1.5F), 0);
      const bool taken = branch.state == Branch::State::on_path;
      if (parent) {
        Ui::line(*parent, {chip.centre().x, chip.y},
                 taken ? path_colour(ui, move) : ui.palette.muted.faded(0.5F),
                 taken ? ui.px(2) : 1);
      }
      if (const auto below = draw_branch(ui, chip, branch, move)) next_parent = below;
    }
    parent = next_parent;
  }
}

}  // namespace

void draw_tree_view(Ui& ui, Rect room, SideViews& views) {
  std::vector<TreeNode>& nodes = views.whole_tree;
  const Run& run = ui.explorer.player().run();
  if (std::exchange(views.tree_restarts, ui.explorer.restarts()) != ui.explorer.restarts()) {
    nodes = whole_tree(run.strategy(), run.setup());
    views.tree_scrolled = 0;
  }
  const bool whole = !nodes.empty() && !views.prefers_folded_tree;
  const Rect title = room.cut_top(ui.px(20));
  if (!nodes.empty() && link(ui, title, whole ? "Fold it" : "Show it whole", Align::right)) {
    views.prefers_folded_tree = whole;
  }
  ui.text(title, whole ? "THE WHOLE SEARCH" : "THE PATH AND ITS SIBLINGS", Font::caption,
          ui.palette.muted);
  std::string words = "A box is a failed subtree, folded to its placements. Click one to go there.";
  if (whole) words = counted(nodes.size(), "placement") + ", left to right. Click one to go there.";
  if (!run.is_detailed()) words = "Failed subtrees are not recorded on boards larger than 128×128.";
  ui.paragraph(room, words, Font::small, ui.palette.muted);
  room.cut_top(ui.px(6));
  whole ? draw_whole(ui, room, nodes) : draw_folded(ui, room, views.tree_scrolled);
}

}  // namespace knights
