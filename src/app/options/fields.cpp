#include "app/options/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/system.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

using enum FieldGroup;
using Text = Field::Text;
using In = std::string_view;

Text text_if(bool wanted, std::string_view text = "") { return wanted ? Text(text) : std::nullopt; }

// A rival has the first search's strategy and move order until it is given its own.
Rival& rival_of(Scenario& scenario) {
  if (!scenario.rival)
    scenario.rival = {scenario.strategy, scenario.setup.order, scenario.wants_luck};
  return *scenario.rival;
}

void parse_order_or_luck(std::string_view text, MoveOrder& order, bool& wants_luck) {
  wants_luck = lower_case(trimmed(text)) == "lucky";
  if (!wants_luck) order = parse_order(text);
}

std::string order_text(const MoveOrder& order, bool wants_luck) {
  return wants_luck ? "lucky" : to_text(order);
}

Tours parse_nth(std::string_view text) {
  const Tours nth{parse_steps(text, "--nth").value()};
  if (nth == Tours{}) throw InputError("--nth 0 names no tour; the first is 1");
  return nth;
}

WindowSize parse_window_size(std::string_view text) {
  const std::string plain = lower_case(text);
  const std::string_view cross = plain.find("×") != std::string::npos ? "×" : "x";
  const auto at = plain.find(cross);
  if (at == std::string::npos) {
    throw InputError(fmt::format("window {} is not a size; use width by height such as 1280x720",
                                 in_quotes(text)));
  }
  return {parse_number(plain.substr(0, at), "window width", smallest_window.width,
                       largest_window.width),
          parse_number(plain.substr(at + cross.size()), "window height", smallest_window.height,
                       largest_window.height)};
}

Text print_opening(const Options& options, bool is_start) {
  const Path& opening = options.scenario.setup.opening;
  return (opening.size() == 1) == is_start ? Text(opening_to_text(opening)) : std::nullopt;
}

// clang-format off
std::vector<Field> make_fields() {
  return {
    {"--size", "SIZE", "Rows by columns, each 1 to 4096: 5x6, or 8 for a square (8x8)", setup,
     [](Options& o, In text) { o.scenario.setup.size = parse_size(text); },
     [](const Options& o) -> Text { return to_text(o.scenario.setup.size); }},
    {"--start", "SQUARE", "Row,column from 0, or a name: 0,1 or b1 (0,0)", setup,
     [](Options& o, In text) {
       o.scenario.setup.opening = {parse_square(text, o.scenario.setup.size)};
     },
     [](const Options& o) { return print_opening(o, true); }},
    {"--opening", "SQUARES", "First moves to carry on from, in place of --start: \"a1 b3 c5\"", setup,
     [](Options& o, In text) {
       o.scenario.setup.opening = parse_opening(text, o.scenario.setup.size);
     },
     [](const Options& o) { return print_opening(o, false); }},
    {"--blocked", "SQUARES", "Squares to take off the board: \"c3 d3\"", setup,
     [](Options& o, In text) { o.scenario.setup.blocked = parse_blocked(text, o.scenario.setup.size); },
     [](const Options& o) {
       return text_if(!o.scenario.setup.blocked.empty(), opening_to_text(o.scenario.setup.blocked));
     }},
    {"--end", "SQUARE", "The square that must come last (any)", setup,
     [](Options& o, In text) { o.scenario.setup.end = parse_square(text, o.scenario.setup.size); },
     [](const Options& o) {
       const std::optional<Square> end = o.scenario.setup.end;
       return end ? Text(opening_to_text({*end})) : std::nullopt;
     }},
    {"--nth", "N", "Which tour to look for, in the search's order (1)", setup,
     [](Options& o, In text) { o.scenario.setup.nth = parse_nth(text); },
     [](const Options& o) {
       return text_if(o.scenario.setup.nth > Tours{1}, std::to_string(o.scenario.setup.nth.value()));
     }},
    {"--strategy", "NAME", fmt::format("One of {}", fmt::join(strategy_names(), ", ")), setup,
     [](Options& o, In text) { o.scenario.strategy = &parse_strategy(text); },
     [](const Options& o) { return Text(o.scenario.strategy->name); }},
    {"--order", "JUMPS", "The order of the eight jumps, or lucky (" + to_text(default_order) + ")", setup,
     [](Options& o, In text) { parse_order_or_luck(text, o.scenario.setup.order, o.scenario.wants_luck); },
     [](const Options& o) {
       const std::string text = order_text(o.scenario.setup.order, o.scenario.wants_luck);
       return text_if(text != to_text(default_order), text);
     }},
    {"--ties", "far|order", "How warnsdorff and greedy break ties (far)", setup,
     [](Options& o, In text) { o.scenario.setup.ties = ties_names.parse(text); },
     [](const Options& o) {
       return text_if(o.scenario.setup.ties != Ties::far, ties_names.of(o.scenario.setup.ties));
     }},
    {"--closed", "", "The last square must be a knight's move from the first", setup,
     [](Options& o, In) { o.scenario.setup.closed = true; },
     [](const Options& o) { return text_if(o.scenario.setup.closed); }},
    {"--rival", "STRATEGY", "Race against this strategy", setup,
     [](Options& o, In text) { rival_of(o.scenario).strategy = &parse_strategy(text); },
     [](const Options& o) {
       return o.scenario.rival ? Text(o.scenario.rival->strategy->name) : std::nullopt;
     }},
    {"--rival-order", "JUMPS", "Race against this move order, or lucky", setup,
     [](Options& o, In text) {
       Rival& rival = rival_of(o.scenario);
       parse_order_or_luck(text, rival.order, rival.wants_luck);
     },
     [](const Options& o) {
       const std::optional<Rival>& rival = o.scenario.rival;
       if (!rival) return Text();
       const std::string text = order_text(rival->order, rival->wants_luck);
       return text_if(text != order_text(o.scenario.setup.order, o.scenario.wants_luck), text);
     }},

    {"--view", "NAME", "What stands beside the board: code, tree, time, starts or growth", view,
     [](Options& o, In text) { o.view.panel = panel_names.parse(text); },
     [](const Options& o) {
       return text_if(o.view.panel != Panel::plain, panel_names.of(o.view.panel));
     }},
    {"--heat", "", "Colour the squares by their placements", view,
     [](Options& o, In) { o.view.heat = true; },
     [](const Options& o) { return text_if(o.view.heat); }},
    {"--line-by-line", "", "Step through the code a line at a time", view,
     [](Options& o, In) { o.view.line_by_line = true; },
     [](const Options& o) { return text_if(o.view.line_by_line); }},
    {"--code", "NAME|FILE", "The listing: pseudocode, java, python, cpp, loop, or your own", habit,
     [](Options& o, In text) { o.view.code = code_named(text); },
     [](const Options& o) { return text_if(!o.view.code.name.empty(), o.view.code.name); }},
    {"--names", "chess|numbers", "Whether a square is called b1 or (0,1) (chess)", habit,
     [](Options& o, In text) { o.view.names = naming_names.parse(text); },
     [](const Options& o) {
       return text_if(o.view.names != Naming::chess, naming_names.of(o.view.names));
     }},
    {"--point", "SQUARES", "Squares to point at with a ring", view,
     [](Options& o, In text) {
       o.view.pointed = parse_squares(text, o.scenario.setup.size, "the list");
       if (o.view.pointed.size() > most_pointed) {
         throw InputError(fmt::format("at most {} squares can be pointed at", most_pointed));
       }
     },
     [](const Options& o) { return text_if(!o.view.pointed.empty(), opening_to_text(o.view.pointed)); }},
    {"--hide-answers", "", "Show nothing that the search itself does not know yet", page,
     [](Options& o, In) { o.view.hide_answers = true; },
     [](const Options& o) { return text_if(o.view.hide_answers); }},
    {"--by-hand", "", "Click out a tour yourself", page,
     [](Options& o, In) { o.by_hand = true; },
     [](const Options& o) { return text_if(o.by_hand); }},
    {"--steps-per-frame", "N|max", "The speed, from 1/120 up (1/15)", page,
     [](Options& o, In text) { o.speed = parse_speed(text); },
     [](const Options& o) -> Text { return to_text(o.speed); }, "speed"},
    {"--at-step", "N", "Open at this step", page,
     [](Options& o, In text) { o.at_step = parse_steps(text, "step"); },
     [](const Options& o) { return text_if(o.at_step > Steps{}, std::to_string(o.at_step.value())); }},
    {"--paused", "", "Open paused", page,
     [](Options& o, In) { o.paused = true; },
     [](const Options& o) { return text_if(o.paused); }},

    // These are always printed, because otherwise the stored settings would decide them.
    {"--theme", "dark|light", "The colours (dark)", look,
     [](Options& o, In text) { o.appearance.theme = theme_names.parse(text); },
     [](const Options& o) { return Text(theme_names.of(o.appearance.theme)); }},
    {"--origin", "bottom|top", "Where row 0 is drawn and printed (bottom)", look,
     [](Options& o, In text) { o.appearance.origin = origin_names.parse(text); },
     [](const Options& o) { return Text(origin_names.of(o.appearance.origin)); }},
    {"--scale", "PERCENT", "The size of everything, 75 to 250 (100)", screen,
     [](Options& o, In text) {
       o.appearance.scale_percent =
           parse_number(text, "scale", Appearance::least_scale, Appearance::most_scale);
     },
     [](const Options& o) -> Text { return std::to_string(o.appearance.scale_percent); }},
    {"--window", "WxH", "The window's size (1280x720)", screen,
     [](Options& o, In text) { o.window = parse_window_size(text); },
     [](const Options& o) -> Text { return fmt::format("{}x{}", o.window.width, o.window.height); }},

    {"--present", "", "Full screen, for the back of a room", launch,
     [](Options& o, In) { o.appearance.presenting = true; },
     [](const Options& o) { return text_if(o.appearance.presenting); }},
    {"--display", "N", "The screen to open and present on, from 1 (the pointer's)", launch,
     [](Options& o, In text) { o.display = parse_number(text, "--display", 1, 99); },
     [](const Options& o) { return text_if(o.display > 0, std::to_string(o.display)); }},
    {"--max-steps", "N", "Stop after exactly this many steps: 5000, 1e9 (no limit)", launch,
     [](Options& o, In text) { o.max_steps = parse_steps(text, "--max-steps"); },
     [](const Options& o) {
       return text_if(o.max_steps != Steps::unlimited(), std::to_string(o.max_steps.value()));
     }},
  };
}
// clang-format on

}  // namespace

std::string Field::key() const {
  std::string name(json_key.empty() ? flag.substr(2) : json_key);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::span<const Field> fields() {
  static const std::vector<Field> table = make_fields();
  return table;
}

Options with_fields(Options options, const FieldTexts& texts, Starting starting) {
  for (const Field& field : fields()) {
    const auto given = texts.find(field.flag);
    if (given == texts.end()) continue;
    if (field.flag == "--start" && texts.contains("--opening")) {
      throw FieldError(field, "start and opening both name the first square; give one of them");
    }
    try {
      field.parse(options, given->second);
    } catch (const InputError& error) {
      throw FieldError(field, error.what());
    }
  }
  Setup& given = options.scenario.setup;
  if (starting == Starting::anywhere)
    given.opening = {next_possible_start(given).value_or(Square{})};
  if (const auto cause = contradiction_in(given)) {
    const std::string_view flag = texts.contains("--blocked") ? "--blocked" : "--end";
    throw FieldError(*std::ranges::find(fields(), flag, &Field::flag), cause->c_str());
  }
  return options;
}

std::string command_line_for(const Options& options) {
  if (options.scenario.setup.opening.size() > longest_printed_opening) {
    throw InputError(
        "an opening of more than 10,000 moves does not fit on a command line; export "
        "the tour as text instead");
  }
  std::string line = "knights-tour";
  for (const Field& field : fields()) {
    const Text text = field.group == screen ? std::nullopt : field.print(options);
    if (text && text->find_first_of("\"'`$%!^&|;<>(){}*?#~\\") != std::string::npos) {
      throw InputError(
          fmt::format("a shell would misread the name {}; rename the file", in_quotes(*text)));
    }
    const std::string flag(field.flag);
    if (text) line += " " + (field.is_switch() ? flag : shell_flag(flag, *text));
  }
  return line;
}

}  // namespace knights
