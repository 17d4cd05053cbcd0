// A map of the board coloured by what brute force needs from each start. A click runs that start.
#include <fmt/format.h>

#include <cmath>

#include "gui/panels/panels.hpp"
#include "tour/existence.hpp"
#include "tour/notation.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

// A scale between two powers of ten, which takes in the forecast of every start that has a tour.
struct LogScale {
  double low = 0;
  double high = 1;

  explicit LogScale(const std::vector<Forecast>& survey) {
    std::vector<double> powers;
    for (const Forecast& forecast : survey) {
      if (forecast.status != Status::none)
        powers.push_back(std::log10(std::max(1.0, forecast.placements)));
    }
    if (powers.empty()) return;
    low = std::floor(std::ranges::min(powers));
    high = std::max(low + 1, std::ceil(std::ranges::max(powers)));
  }
  Colour colour(double placements) const {
    return ramp(static_cast<float>((std::log10(std::max(1.0, placements)) - low) / (high - low)));
  }
};

const Forecast* surveyed(const Explorer& explorer, Square square) {
  const std::size_t index = explorer.setup().size.index_of(square);
  return index < explorer.forecaster().survey().size() ? &explorer.forecaster().survey()[index]
                                                       : nullptr;
}

// Returns the most exact figure that fits in a square that wide, or failing that just "~" or "≥".
std::string fitting_figure(const Ui& ui, const Forecast& forecast, float width) {
  const bool bound = forecast.kind == Certainty::at_least;
  const std::string hedge = bound ? "≥" : "~";
  const std::string sign = forecast.kind == Certainty::exact ? "" : hedge;
  const std::string rough = hedge + power_of_ten(forecast.placements);
  for (const std::string& figure :
       {bound ? rough : sign + abbreviated(forecast.placements), rough, sign}) {
    if (ui.width_of(figure, Font::tiny) < width && width >= ui.px(9)) return figure;
  }
  return "";
}

void draw_square(Ui& ui, Rect rect, Square square, const LogScale& scale) {
  const Forecast* forecast = surveyed(ui.explorer, square);
  const bool possible = existence_from(ui.explorer.setup(), square) != Existence::no;
  const Colour colour =
      possible && forecast != nullptr ? scale.colour(forecast->placements) : ui.palette.control;
  Ui::fill({rect.x, rect.y, std::max(1.0F, rect.w - 1), std::max(1.0F, rect.h - 1)}, colour);
  if (!possible) {
    const Rect cross = rect.inset(rect.w * 0.3F);
    Ui::cross({cross.x, cross.y, cross.w - 1, cross.h - 1}, ui.palette.muted, ui.px(1.5F));
  } else if (forecast != nullptr) {
    ui.text(rect, fitting_figure(ui, *forecast, rect.w), Font::tiny, text_on(colour),
            Align::centre);
  }
}

std::string describe(const Explorer& explorer, Square square) {
  const std::string name = square_name(square, explorer.setup().size);
  if (existence_from(explorer.setup(), square) == Existence::no)
    return name + ": no tour starts here";
  const Forecast* forecast = surveyed(explorer, square);
  return forecast == nullptr ? name + ": not forecast yet"
                             : fmt::format("{}: {}", name, placements_needed(*forecast));
}

void draw_legend(Ui& ui, Rect row, const LogScale& scale) {
  ui.text(row.cut_left(ui.px(34), ui.px(5)), abbreviated(std::pow(10, scale.low)), Font::tiny,
          ui.palette.muted, Align::right);
  ui.text(row.cut_right(ui.px(96), ui.px(5)),
          abbreviated(std::pow(10, scale.high)) + " (log scale)", Font::tiny, ui.palette.muted);
  constexpr int bands = 32;
  for (int band = 0; band < bands; ++band) {
    Ui::fill({row.x + row.w * to_float(band) / bands, row.centre().y - ui.px(4), row.w / bands + 1,
              ui.px(8)},
             ramp(to_float(band) / (bands - 1)));
  }
}

}  // namespace

void draw_starts_view(Ui& ui, Rect room, SideViews& views) {
  const Explorer& explorer = ui.explorer;
  const Size size = explorer.setup().size;
  ui.text(room.cut_top(ui.px(20), ui.px(2)), "PLACEMENTS THAT BRUTE FORCE NEEDS", Font::caption,
          ui.palette.muted);
  if (size.area() > max_surveyed_area) {
    ui.paragraph(room,
                 fmt::format("The map is off on boards of more than {} squares: forecasting every "
                             "start would take too long.",
                             with_commas(max_surveyed_area)),
                 Font::body, ui.palette.text);
    return;
  }
  float cell = std::min(
      {room.w / to_float(size.cols), (room.h - ui.px(58)) / to_float(size.rows), ui.px(60)});
  if (cell >= 4) cell = std::floor(cell);
  Rect map = room.cut_top(cell * to_float(size.rows), ui.px(4));
  map = map.inset(std::floor((map.w - cell * to_float(size.cols)) / 2), 0);
  const bool from_top = explorer.appearance().origin == Origin::top;
  const auto rect_of = [&](Square square) {
    return Rect{map.x + to_float(square.col) * cell,
                map.y + to_float(from_top ? square.row : size.rows - 1 - square.row) * cell, cell,
                cell};
  };

  const LogScale scale(explorer.forecaster().survey());
  const Interaction state = hit_area(ui, "Starts map", map);
  std::optional<Square> pointed;
  for (int index = 0; index < size.area(); ++index) {
    const Square square = size.square_at(index);
    draw_square(ui, rect_of(square), square, scale);
    if (state.hovered && rect_of(square).contains(Ui::mouse())) pointed = square;
  }
  if (state.focused) {
    move_cursor(ui, views.starts_cursor);
    pointed = views.starts_cursor;
  }
  for (const Square square :
       {explorer.setup().start(), pointed.value_or(explorer.setup().start())}) {
    Ui::outline(rect_of(square).inset(-1), ui.palette.text, ui.px(2), ui.px(2));
  }
  if (pointed) ui.highlight = pointed;
  if (pointed && state.pressed) ui.send(act::SetStart{*pointed});

  draw_legend(ui, room.cut_top(ui.px(16)), scale);
  ui.text(room.cut_top(ui.px(16)), "~ estimated    ≥ lower bound    × no tour", Font::tiny,
          ui.palette.muted, Align::centre);
  ui.text(room.cut_top(ui.px(22)), describe(explorer, pointed.value_or(explorer.setup().start())),
          Font::body, ui.palette.text, Align::centre);
}

}  // namespace knights
