#include "render/board_scene.hpp"

#include <array>
#include <cmath>

namespace knights {
namespace {

// Draws what stands on the squares. Sizes are shares of a square, so every zoom looks alike.
class PathShapes {
 public:
  PathShapes(const BoardSubject& subject, const BoardLayout& layout, const Palette& palette)
      : subject_(subject),
        layout_(layout),
        palette_(palette),
        run_(subject.lane.run),
        trail_(run_.trail()),
        motion_(subject.lane.motion),
        cell_(layout.cell()),
        solid_(motion_.steady_depth(trail_)),
        finished_(run_.progress().status == Status::found) {
    const auto digits = static_cast<float>(std::to_string(layout.size().area()).size());
    // The disc grows on small squares, and for long numbers, so that its number stays legible.
    const float wanted = std::max(
        {0.26F * cell_, 0.09F * cell_ * digits, 4.2F * digits * std::min(layout.unit(), 1.2F)});
    radius_ = std::round(std::min(wanted, 0.48F * cell_));
    font_ = std::min(radius_ * 1.05F, radius_ * 3.0F / std::max(2.0F, digits));
    numbered_ = cell_ >= smallest_numbered_cell && font_ >= 7.5F;
  }

  std::vector<Shape> draw() && {
    if (cell_ >= smallest_lined_cell) {
      add_afterglow();
      each_visible_move([&](int move) { add_edge(move); });
      add_closing_edge();
      add_glide_edge();
      each_visible_move([&](int move) { add_disc(move); });
      for (const Mark& mark : subject_.marks) add_mark(mark);
    } else {
      add_small_marks();
    }
    add_ring(run_.setup().start(),
             std::max(radius_ + std::max(2.0F, cell_ * 0.07F), 6 * layout_.unit()), palette_.text);
    add_knight();
    if (subject_.highlight) {
      const Rect rect =
          Rect::around(layout_.centre_of(*subject_.highlight), std::max(cell_ / 2, 4.0F));
      shapes_.emplace_back(Box{rect, palette_.text, cell_ * 0.08F, stroke()});
    }
    return std::move(shapes_);
  }

 private:
  float stroke() const { return std::clamp(cell_ * 0.03F, 1.2F, 3 * layout_.unit()); }
  float bold() const { return std::max(1.6F, cell_ * 0.06F); }
  Point centre(int move) const { return layout_.centre_of(trail_.square_of(move)); }
  bool is_settled(int move) const { return !run_.was_retried(move); }
  bool is_arriving(int move) const {
    const auto& glide = motion_.gliding();
    return move == solid_ && glide && !glide->retracting;
  }
  Colour colour_of(int move) const {
    if (finished_) return palette_.good;
    return is_settled(move) ? palette_.cool : palette_.warm;
  }

  // Includes squares just out of view, since a move between two of them may cross the view.
  template <class Visit>
  void each_visible_move(Visit visit) const {
    const auto [first, last] = layout_.visible(2);
    for (int row = first.row; row <= last.row; ++row) {
      for (int col = first.col; col <= last.col; ++col) {
        const int move = trail_.board().number_at({row, col});
        if (move > 0 && move <= solid_) visit(move);
      }
    }
  }

  void add_edge(int move) {
    if (move == 1 || is_arriving(move)) return;
    const bool quiet = finished_ || is_settled(move);
    shapes_.emplace_back(Line{centre(move - 1), centre(move),
                              colour_of(move).faded(quiet ? 0.62F : 1),
                              quiet ? bold() * (finished_ ? 0.8F : 0.65F) : bold()});
  }

  void add_closing_edge() {
    if (finished_ && is_knight_jump(trail_.tip() - run_.setup().start())) {
      add_dashes(centre(solid_), centre(1), 7, palette_.text, bold() * 0.7F);
    }
  }

  void add_afterglow() {
    std::map<Square, float> presence;
    for (const auto& [edge, glow] : motion_.afterglow()) {
      const int move = trail_.board().number_at(edge.second);
      if (move > 0 && move <= solid_) continue;
      shapes_.emplace_back(Line{layout_.centre_of(edge.first), layout_.centre_of(edge.second),
                                palette_.warm.faded(glow * 0.9F), bold()});
      presence[edge.second] += glow;
    }
    for (const auto& [square, glow] : presence) {
      add_circle(layout_.centre_of(square), cell_ * 0.11F, palette_.warm.faded(glow * 1.5F));
    }
  }

  Point knight_position() const {
    const auto& glide = motion_.gliding();
    if (!glide) return centre(solid_);
    const auto share = static_cast<float>(glide->elapsed / glide->seconds);
    const Point from = layout_.centre_of(glide->from);
    return from + (centre(solid_) - from) * (share * share * (3 - 2 * share));
  }

  // The line grows behind the knight, or is reeled in as it retreats.
  void add_glide_edge() {
    const auto& glide = motion_.gliding();
    if (!glide || solid_ == 0) return;
    const Point anchor = glide->retracting ? centre(solid_) : layout_.centre_of(glide->from);
    shapes_.emplace_back(
        Line{anchor, knight_position(), glide->retracting ? palette_.bad : palette_.warm, bold()});
  }

  void add_disc(int move) {
    if (is_arriving(move)) return;
    if (!numbered_) {
      add_circle(centre(move), std::round(cell_ * 0.2F), colour_of(move));
      return;
    }
    add_circle(centre(move), radius_, palette_.disc);
    add_circle(centre(move), radius_, colour_of(move),
               stroke() * (is_settled(move) || finished_ ? 1 : 1.3F));
    shapes_.emplace_back(Label{centre(move), std::to_string(move), palette_.text, font_});
  }

  void add_knight() {
    if (solid_ == 0) return;
    const Point at = knight_position();
    const float radius = std::round(std::max(cell_ * 0.42F, 7 * layout_.unit()));
    add_circle(at, radius, finished_ ? palette_.good : palette_.warm);
    if (finished_ && numbered_) {  // a finished tour shows every number
      shapes_.emplace_back(Knight{at - Point{0, radius * (cell_ < 44 ? 0 : 0.3F)},
                                  palette_.on_colour, radius * (cell_ < 44 ? 1.3F : 0.95F)});
      if (cell_ >= 44) {
        shapes_.emplace_back(Label{at + Point{0, radius * 0.52F}, std::to_string(solid_),
                                   palette_.on_colour, font_ * 0.85F});
      }
    } else {
      shapes_.emplace_back(Knight{at, palette_.on_colour, radius * 1.3F});
    }
  }

  // Rings make a few troubled squares easy to find, but many rings would bury the board.
  void add_small_marks() {
    const bool are_few = subject_.marks.size() <= 50;
    for (const Mark& mark : subject_.marks) {
      if (mark.kind != Mark::Kind::trouble) continue;
      if (are_few) {
        add_ring(mark.square, 5 * layout_.unit(), palette_.bad);
      } else {
        add_circle(layout_.centre_of(mark.square), std::max(1.0F, cell_ * 0.25F), palette_.bad);
      }
    }
  }

  void add_mark(const Mark& mark) {
    if (!layout_.size().contains(mark.square)) {
      add_jump_off_board(mark.square);
      return;
    }
    const Rect rect = layout_.rect_of(mark.square).inset(cell_ * 0.1F);
    switch (mark.kind) {
      case Mark::Kind::blamed:
        add_ring(mark.square, radius_ + std::max(2.0F, cell_ * 0.08F), palette_.bad);
        break;
      case Mark::Kind::rejected:
        add_dashes(centre(solid_), rect.centre(), 7, palette_.bad, stroke());
        shapes_.emplace_back(Box{rect, palette_.bad, cell_ * 0.12F, stroke()});
        break;
      case Mark::Kind::trouble:
        if (layout_.viewport().inset(-cell_).contains(rect.centre())) add_trouble(mark, rect);
        break;
      case Mark::Kind::next:
      case Mark::Kind::candidate: add_candidate(mark, rect);
    }
  }

  bool has_room_for_words() const { return cell_ >= 56; }
  float word_size() const { return std::max(10.0F, cell_ * 0.165F); }

  void add_candidate(const Mark& mark, Rect rect) {
    // A backing box keeps the label legible on any colouring of the squares.
    shapes_.emplace_back(Box{rect, palette_.disc.faded(0.55F), cell_ * 0.12F});
    if (mark.kind == Mark::Kind::next) {
      shapes_.emplace_back(Box{rect, palette_.good, cell_ * 0.12F, stroke()});
    } else {
      const std::array<Point, 4> corners{{{rect.x, rect.y},
                                          {rect.right(), rect.y},
                                          {rect.right(), rect.bottom()},
                                          {rect.x, rect.bottom()}}};
      for (int side = 0; side < 4; ++side) {
        add_dashes(corners[side], corners[(side + 1) % 4], 4, palette_.good, stroke());
      }
    }
    if (cell_ < smallest_numbered_cell) return;
    if (!has_room_for_words()) {
      shapes_.emplace_back(Label{rect.centre(), mark.short_label, palette_.good, cell_ * 0.45F});
      return;
    }
    // A label of two words takes two lines. A word of one character, a digit, is drawn large.
    const auto space = mark.label.find(' ');
    const bool two = space != std::string::npos;
    add_word(rect.centre() - Point{0, two ? cell_ * 0.15F : 0}, mark.label.substr(0, space));
    if (two) add_word(rect.centre() + Point{0, cell_ * 0.14F}, mark.label.substr(space + 1));
  }

  void add_word(Point at, const std::string& word) {
    shapes_.emplace_back(
        Label{at, word, palette_.good, word.size() == 1 ? cell_ * 0.3F : word_size()});
  }

  void add_trouble(const Mark& mark, Rect rect) {
    const int number = trail_.board().number_at(mark.square);
    if (number > 0 && number <= solid_) {
      shapes_.emplace_back(Box{rect, palette_.bad, cell_ * 0.12F, stroke() * 1.4F});
      return;
    }
    shapes_.emplace_back(Box{rect, mix(palette_.disc, palette_.bad, 0.12F), cell_ * 0.12F});
    const bool worded = has_room_for_words();
    add_cross(rect.centre() - Point{0, worded ? cell_ * 0.1F : 0}, cell_ * (worded ? 0.12F : 0.2F));
    if (worded) {
      shapes_.emplace_back(
          Label{rect.centre() + Point{0, cell_ * 0.2F}, mark.label, palette_.bad, word_size()});
    }
  }

  // A dashed line that ends in a cross where it leaves the board.
  void add_jump_off_board(Square beyond) {
    const Point from = centre(solid_);
    const Point along = layout_.centre_of(beyond) - from;
    const Rect inside = layout_.shown().inset(cell_ * 0.09F);
    float share = 1;
    while (share > 0 && !inside.contains(from + along * share)) share -= 0.01F;
    add_dashes(from, from + along * share, 5, palette_.bad, stroke());
    add_cross(from + along * share, cell_ * 0.06F);
  }

  void add_cross(Point at, float arm) {
    for (const float slope : {-arm, arm}) {
      shapes_.emplace_back(
          Line{at - Point{arm, slope}, at + Point{arm, slope}, palette_.bad, stroke() * 1.3F});
    }
  }

  void add_dashes(Point from, Point to, int count, Colour colour, float width) {
    const Point period = (to - from) * (1 / to_float(count));
    for (int dash = 0; dash < count; ++dash) {
      shapes_.emplace_back(Line{from + period * (to_float(dash) + 0.2F),
                                from + period * (to_float(dash) + 0.8F), colour, width});
    }
  }

  void add_circle(Point at, float radius, Colour colour, float rim = 0) {
    shapes_.emplace_back(Box{Rect::around(at, radius), colour, radius, rim});
  }
  void add_ring(Square square, float radius, Colour colour) {
    add_circle(layout_.centre_of(square), std::round(radius), colour, stroke());
  }

  const BoardSubject& subject_;
  const BoardLayout& layout_;
  const Palette& palette_;
  const Run& run_;
  const Trail& trail_;
  const Motion& motion_;
  float cell_;
  int solid_;  // how many moves are drawn solid; later ones are blurred
  bool finished_;
  float radius_ = 0;
  float font_ = 0;
  bool numbered_ = false;
  std::vector<Shape> shapes_;
};

}  // namespace

Scene board_scene(const BoardSubject& subject, const BoardLayout& layout, const Palette& palette) {
  Scene scene;
  scene.push_back(squares_layer(subject, layout, palette));
  // On a huge board the knight and the start's ring overhang the edge.
  const bool overhang = layout.cell() < smallest_lined_cell;
  scene.push_back({layout.viewport().inset(overhang ? -7 * layout.unit() : 0),
                   PathShapes(subject, layout, palette).draw()});
  scene.push_back(margins_layer(subject, layout, palette));
  return scene;
}

}  // namespace knights
