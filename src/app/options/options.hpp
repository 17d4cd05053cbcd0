// Everything that can be asked for, as one value. Flags, a lesson page and the stored settings each
// fill in some of it, through the table in fields.cpp.
#pragma once

#include <optional>
#include <utility>

#include "app/listings/listing.hpp"
#include "app/options/speed.hpp"
#include "search/strategies/strategy.hpp"
#include "tour/notation.hpp"

namespace knights {

// A second search of the same board and start.
struct Rival {
  const Strategy* strategy = &backtrack_strategy;
  MoveOrder order = default_order;
  bool wants_luck = false;  // as in Scenario
  friend bool operator==(const Rival&, const Rival&) = default;
};

// What is searched, and how.
struct Scenario {
  Setup setup;
  const Strategy* strategy = &backtrack_strategy;
  std::optional<Rival> rival;
  // A lucky order is to replace the setup's. Finding one takes a while, so it is not done in
  // parsing.
  bool wants_luck = false;

  bool awaits_luck() const { return wants_luck || (rival && rival->wants_luck); }
  void grant_luck(const MoveOrder& order) {
    if (std::exchange(wants_luck, false)) setup.order = order;
    if (rival && std::exchange(rival->wants_luck, false)) rival->order = order;
  }
  friend bool operator==(const Scenario&, const Scenario&) = default;
};

// The view beside the board. With `plain` there is none while presenting, and otherwise the code.
enum class Panel : unsigned char { plain, code, tree, starts, time, growth };
inline constexpr Names<Panel, 6> panel_names{"view",
                                             {"board", "code", "tree", "starts", "time", "growth"}};

inline constexpr std::size_t most_pointed = 64;

struct View {
  Panel panel = Panel::plain;
  bool heat = false;
  bool line_by_line = false;
  bool hide_answers = false;  // nothing is shown that the search itself does not know yet
  Naming names = Naming::chess;
  CodeChoice code;
  std::vector<Square> pointed;  // the squares that the teacher has marked
  Base base = Base::zero;

  Naming naming_for(Size size) const { return naming_on(size, names, base); }
  friend bool operator==(const View&, const View&) = default;
};

enum class Theme : unsigned char { dark, light };
inline constexpr Names<Theme, 2> theme_names{"theme", {"dark", "light"}};

struct Appearance {
  static constexpr int least_scale = 75;
  static constexpr int most_scale = 250;

  Theme theme = Theme::dark;
  int scale_percent = 100;
  Origin origin = Origin::bottom;
  bool presenting = false;
  friend bool operator==(Appearance, Appearance) = default;
};

struct WindowSize {
  int width = 1280;
  int height = 720;
  friend bool operator==(WindowSize, WindowSize) = default;
};

inline constexpr WindowSize smallest_window{640, 480};
inline constexpr WindowSize largest_window{7680, 4320};

struct Options {
  Scenario scenario;
  View view;
  bool by_hand = false;
  Speed speed;
  bool paused = false;
  Steps at_step;
  Steps max_steps = Steps::unlimited();
  Appearance appearance;
  WindowSize window;
  int display = 0;  // the screen, from 1; or 0 for the one that the pointer is on
  friend bool operator==(const Options&, const Options&) = default;
};

}  // namespace knights
