#include "render/export.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ostream>

#include "platform/files.hpp"
#include "render/painters/image_files.hpp"
#include "tour/board.hpp"
#include "tour/input_error.hpp"
#include "tour/notation.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

constexpr float still_side = 1600;
constexpr float gif_side = 600;
constexpr int most_gif_frames = 150;

struct Cancelled : std::exception {};

struct Picture {
  Scene scene;
  int width;
  int height;
  Colour background;

  Image painted() const { return paint_image(scene, width, height, background); }
};

// The board within `side` pixels, cropped to its shape.
Picture picture_of(const BoardSubject& subject, const Appearance& appearance, float side,
                   const std::string& caption = "") {
  const Run& run = subject.lane.run;
  const Palette& palette = palette_for(appearance.theme);
  const float unit = side / 640;
  const float margin = 14 * unit;
  const float top = caption.empty() ? margin : 36 * unit;
  const auto layout_in = [&](float width, float height) {
    return BoardLayout({margin, top, width, height}, run.setup().size, appearance.origin, unit,
                       has_legend(run, subject.heat));
  };
  const float room = side - 2 * margin;
  const BoardLayout roomy = layout_in(room, room);
  const float least_width = 380 * unit;  // for the caption and the legend
  const BoardLayout layout =
      layout_in(std::max(least_width, std::ceil(room - roomy.viewport().w + roomy.shown().w) + 1),
                std::ceil(room - roomy.viewport().h + roomy.shown().h) + 1);

  const Rect whole{0, 0, layout.area().right() + margin, layout.area().bottom() + margin / 2};
  Scene scene = board_scene(subject, layout, palette);
  if (!caption.empty()) {
    scene.push_back(
        {whole, {Label{{whole.centre().x, top / 2}, caption, palette.text, 15 * unit}}});
  }
  return {std::move(scene), static_cast<int>(whole.w), static_cast<int>(whole.h),
          palette.background};
}

struct Film {
  const Strategy* strategy;
  Setup setup;
  Steps last;
  bool leaps;  // the first frames are one step apart, and later ones ever more steps apart
  bool heat;
  Appearance appearance;

  // Frames count from 1.
  Steps step_for(int frame, Steps previous) const {
    const int left = most_gif_frames - frame + 1;
    if (left == 1) return last;
    const double now = previous.as_double();
    double next = now + (last.as_double() - now) / left;
    if (leaps)
      next =
          frame <= most_gif_frames * 2 / 5 ? 0 : now * std::pow(last.as_double() / now, 1.0 / left);
    return std::min(last, std::max(Steps{static_cast<std::uint64_t>(next)}, previous + Steps{1}));
  }
};

void write_gif(std::ostream& out, const Film& film, const ExportProgress& progress) {
  Lane lane{Run(*film.strategy, film.setup, 0)};
  std::optional<GifWriter> gif;
  for (int frame = 1; out && (!gif || lane.run.step() < film.last); ++frame) {
    const Steps step = film.step_for(frame, lane.run.step());
    const double done =
        (frame - 1.0) / std::clamp<double>(film.last.as_double(), 1, most_gif_frames);
    do {
      if (!progress(done)) throw Cancelled();
      lane.run.move_toward(step);
    } while (!lane.run.has_reached(step));
    const std::string caption =
        fmt::format("{}{}: {}", lane.run.strategy().title,
                    film.setup.opening.size() > 1
                        ? fmt::format(", {} moves given", with_commas(film.setup.opening.size()))
                        : "",
                    counted(lane.run.progress().placements.value(), "placement"));
    const Picture picture =
        picture_of({lane, marks_of(lane), film.heat}, film.appearance, gif_side, caption);
    if (!gif) gif.emplace(out, picture.width, picture.height);
    gif->add(picture.painted(), step == film.last ? 300 : 12);
  }
}

using Writer = std::function<void(std::ostream&, const ExportProgress&)>;

Writer writer_for(ExportFormat format, const BoardSubject& subject, const Appearance& appearance) {
  const Run& run = subject.lane.run;
  if (format == ExportFormat::text) {
    return [board = run.trail().board(), appearance](std::ostream& out, const ExportProgress&) {
      print_grid(out, board, appearance.origin);
    };
  }
  if (format == ExportFormat::gif) {
    const bool leaps = run.progress().backtracks() > Backtracks(run.progress().depth);
    Film film{&run.strategy(), run.setup(),  std::min(run.step(), longest_gif(run)),
              leaps,           subject.heat, appearance};
    return [film = std::move(film)](std::ostream& out, const ExportProgress& progress) {
      write_gif(out, film, progress);
    };
  }
  return [picture = picture_of(subject, appearance, still_side), format](std::ostream& out,
                                                                         const ExportProgress&) {
    if (format == ExportFormat::png) {
      out << encode_png(picture.painted());
    } else {
      write_svg(out, picture.scene, picture.width, picture.height, picture.background);
    }
  };
}

}  // namespace

ExportFormat export_format(const std::filesystem::path& file) {
  const std::string ending = lower_case(file.extension().string());
  if (ending == ".png") return ExportFormat::png;
  if (ending == ".svg") return ExportFormat::svg;
  if (ending == ".gif") return ExportFormat::gif;
  if (ending == ".txt") return ExportFormat::text;
  throw InputError(
      fmt::format("file {} has no ending that names a format; use .png, .svg, .gif "
                  "or .txt",
                  in_quotes(file.filename().string())));
}

Steps longest_gif(const Run& run) { return Steps{run.batch().value() * 4000}; }

ExportTask prepare_export(const std::filesystem::path& file, const BoardSubject& subject,
                          const Appearance& appearance) {
  return [file, write = writer_for(export_format(file), subject, appearance)](
             const ExportProgress& progress) {
    try {
      write_atomically(file, [&](std::ostream& out) {
        write(out, progress);
        if (!progress(1)) throw Cancelled();
      });
    } catch (const Cancelled&) {
      return false;
    }
    return true;
  };
}

}  // namespace knights
