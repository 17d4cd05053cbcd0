// The rest of a tour gives each empty square two links, and each of its two ends one. Any such
// choice of links is a "cover": one path from the knight, and perhaps some loops beside it. A cover
// is a matching between the two colours, so it is quick to find, and without one there is no tour.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/policies/padded_grid.hpp"

namespace knights {

class Cover : public PaddedGrid {
 public:
  static constexpr int nobody = 0;  // cell 0 is in the border
  using Partners = std::array<int, 2>;

  // It has no links yet. The opening must leave two squares empty, and the colours must allow a
  // tour. For a closed tour the knight must have left the start.
  explicit Cover(const Setup& setup);

  // Makes all the links, and returns whether that is possible.
  bool complete();
  // Trades a link for others, if that is possible. `turn` varies which.
  void reroute(int cell, int partner, int turn);
  // Replaces the links a-b and c-d with a-c and b-d.
  void swap_links(int a, int b, int c, int d);

  int knight() const { return knight_; }
  // The knight, the empty squares, and the start if the tour must return there.
  const std::vector<int>& cells() const { return cells_; }
  bool has(int cell) const { return needed_[cell] > 0; }
  // A missing partner is `nobody`, and comes last.
  const Partners& partners(int cell) const { return partners_[cell]; }
  bool are_a_jump_apart(int a, int b) const;

 private:
  bool lacks_link(int cell) const { return has(cell) && partners_[cell][needed_[cell] - 1] == 0; }
  bool can_link(int a, int b) const;
  void link(int a, int b);
  void unlink(int a, int b);
  void link_greedily(int cell);
  bool add_link(int from, int shunned, int turn);
  void shift_links(int from, int to);

  int knight_;
  int goal_ = nobody;
  // Squares of this colour must get all their links. An open tour's last square has the other.
  int full_colour_;
  std::vector<int> cells_;
  std::vector<std::uint8_t> needed_;  // by cell
  std::vector<Partners> partners_;    // by cell
  std::vector<int> reached_from_;     // by cell; all `nobody` outside add_link
};

}  // namespace knights
