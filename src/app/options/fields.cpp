#include "app/options/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/system.hpp"
#include "tour/rules.hpp"

namespace knights {
namespace {

using enum FieldGroup;
using Text = Field::Text;

Text text_if(bool wanted, std::string_view text = "") { return wanted ? Text(text) : std::nullopt; }

// A rival has the first search's strategy and move order until it is given its own.
Rival& rival_of(Scenario& scenario) {
  if (!scenario.rival)
    scenario.rival = {&without_bug(*scenario.strategy), scenario.setup.order, scenario.wants_luck};
  return *scenario.rival;
}

bool is_luck(std::string_view order) { return lower_case(trimmed(order)) == "lucky"; }

void parse_order_or_luck(Typed in, MoveOrder& order, bool& wants_luck) {
  wants_luck = is_luck(in.text);
  if (!wants_luck) order = parse_order(in.text, in.first_axis);
}

std::string order_text(const MoveOrder& order, bool wants_luck) {
  return wants_luck ? "lucky" : to_text(order);
}

void plant_bug(Scenario& scenario, std::string_view name) {
  const Bug bug = bug_names.parse(name);
  if (scenario.strategy != &backtrack_strategy && scenario.strategy != &auto_strategy) {
    throw InputError(
        fmt::format("a bug is planted in brute force, not in {}; leave the strategy out",
                    scenario.strategy->name));
  }
  scenario.strategy = &brute_force_with(bug);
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
  return (opening.size() == 1) == is_start ? Text(opening_to_text(opening, options.view.base))
                                           : std::nullopt;
}

// clang-format off
std::vector<Field> make_fields() {
  return {
    {"--size", "SIZE", "Rows by columns, each 1 to 4096: 5x6, or 8 for a square (8x8)", setup,
     [](Options& o, Typed in) { o.scenario.setup.size = parse_size(in.text); },
     [](const Options& o) -> Text { return to_text(o.scenario.setup.size); }},
    {"--start", "SQUARE", "Row,column from 0, or a name: 0,1 or b1 (a1)", setup,
     [](Options& o, Typed in) {
       o.scenario.setup.opening = {parse_square(in.text, o.scenario.setup.size, in.base)};
     },
     [](const Options& o) { return print_opening(o, true); }},
    {"--opening", "SQUARES", "First moves to carry on from, in place of --start: \"a1 b3 c5\"", setup,
     [](Options& o, Typed in) {
       o.scenario.setup.opening = parse_opening(in.text, o.scenario.setup.size, in.base);
     },
     [](const Options& o) { return print_opening(o, false); }},
    {"--blocked", "SQUARES", "Squares to take off the board: \"c3 d3\"", setup,
     [](Options& o, Typed in) {
       o.scenario.setup.blocked = parse_blocked(in.text, o.scenario.setup.size, in.base);
     },
     [](const Options& o) {
       const std::vector<Square>& blocked = o.scenario.setup.blocked;
       return text_if(!blocked.empty(), opening_to_text(blocked, o.view.base));
     }},
    {"--end", "SQUARE", "The square that must come last (any)", setup,
     [](Options& o, Typed in) {
       o.scenario.setup.end = parse_square(in.text, o.scenario.setup.size, in.base);
     },
     [](const Options& o) {
       const std::optional<Square> end = o.scenario.setup.end;
       return end ? Text(opening_to_text({*end}, o.view.base)) : std::nullopt;
     }},
    {"--nth", "N", "Which tour to look for, in the search's order (1)", setup,
     [](Options& o, Typed in) { o.scenario.setup.nth = parse_nth(in.text); },
     [](const Options& o) {
       return text_if(o.scenario.setup.nth > Tours{1}, std::to_string(o.scenario.setup.nth.value()));
     }},
    {"--strategy", "NAME", fmt::format("One of {}", fmt::join(strategy_names(), ", ")), setup,
     [](Options& o, Typed in) { o.scenario.strategy = &parse_strategy(in.text); },
     [](const Options& o) { return Text(o.scenario.strategy->name); }},
    {"--bug", "NAME", fmt::format("Plant a mistake in brute force: {}", fmt::join(bug_names.names, ", ")), setup,
     [](Options& o, Typed in) { plant_bug(o.scenario, in.text); },
     [](const Options& o) {
       const std::optional<Bug> bug = o.scenario.strategy->bug;
       return bug ? Text(bug_names.of(*bug)) : std::nullopt;
     }},
    {"--order", "JUMPS", "The order of the eight jumps, or lucky (" + to_text(default_order) + ")", setup,
     [](Options& o, Typed in) { parse_order_or_luck(in, o.scenario.setup.order, o.scenario.wants_luck); },
     [](const Options& o) {
       const std::string text = order_text(o.scenario.setup.order, o.scenario.wants_luck);
       return text_if(text != to_text(default_order), text);
     }},
    // This only says how an order is read. One is always printed with its rows first.
    {"--columns-first", "", "In an order, each pair or the first list gives columns", setup,
     [](Options&, Typed) {}, [](const Options&) { return Text(); }},
    {"--ties", "far|order", "How warnsdorff and greedy break ties (far)", setup,
     [](Options& o, Typed in) { o.scenario.setup.ties = ties_names.parse(in.text); },
     [](const Options& o) {
       return text_if(o.scenario.setup.ties != Ties::far, ties_names.of(o.scenario.setup.ties));
     }},
    {"--closed", "", "The last square must be a knight's move from the first", setup,
     [](Options& o, Typed) { o.scenario.setup.closed = true; },
     [](const Options& o) { return text_if(o.scenario.setup.closed); }},
    {"--rival", "STRATEGY", "Race against this strategy", setup,
     [](Options& o, Typed in) { rival_of(o.scenario).strategy = &parse_strategy(in.text); },
     [](const Options& o) {
       return o.scenario.rival ? Text(o.scenario.rival->strategy->name) : std::nullopt;
     }},
    {"--rival-order", "JUMPS", "Race against this move order, or lucky", setup,
     [](Options& o, Typed in) {
       Rival& rival = rival_of(o.scenario);
       parse_order_or_luck(in, rival.order, rival.wants_luck);
     },
     [](const Options& o) {
       const std::optional<Rival>& rival = o.scenario.rival;
       if (!rival) return Text();
       const std::string text = order_text(rival->order, rival->wants_luck);
       return text_if(text != order_text(o.scenario.setup.order, o.scenario.wants_luck), text);
     }},

    {"--view", "NAME", "What stands beside the board: code, tree, time, starts or growth", view,
     [](Options& o, Typed in) { o.view.panel = panel_names.parse(in.text); },
     [](const Options& o) {
       return text_if(o.view.panel != Panel::plain, panel_names.of(o.view.panel));
     }},
    {"--heat", "", "Colour the squares by their placements", view,
     [](Options& o, Typed) { o.view.heat = true; },
     [](const Options& o) { return text_if(o.view.heat); }},
    {"--line-by-line", "", "Step through the code a line at a time", view,
     [](Options& o, Typed) { o.view.line_by_line = true; },
     [](const Options& o) { return text_if(o.view.line_by_line); }},
    {"--code", "NAME|FILE", "The listing: pseudocode, java, python, cpp, loop, or your own", habit,
     [](Options& o, Typed in) { o.view.code = code_named(in.text); },
     [](const Options& o) { return text_if(!o.view.code.name.empty(), o.view.code.name); }},
    {"--names", "chess|numbers", "Whether a square is called b1 or (0,1) (chess)", habit,
     [](Options& o, Typed in) { o.view.names = naming_names.parse(in.text); },
     [](const Options& o) {
       return text_if(o.view.names != Naming::chess, naming_names.of(o.view.names));
     }},
    {"--base", "0|1", "The first row and column, in what is typed and shown (0)", habit,
     [](Options& o, Typed in) { o.view.base = base_names.parse(in.text); },
     [](const Options& o) { return text_if(o.view.base != Base::zero, base_names.of(o.view.base)); }},
    {"--point", "SQUARES", "Squares to point at with a ring", view,
     [](Options& o, Typed in) {
       o.view.pointed = parse_squares(in.text, o.scenario.setup.size, "the list", in.base);
       if (o.view.pointed.size() > most_pointed) {
         throw InputError(fmt::format("at most {} squares can be pointed at", most_pointed));
       }
     },
     [](const Options& o) {
       return text_if(!o.view.pointed.empty(), opening_to_text(o.view.pointed, o.view.base));
     }},
    {"--hide-answers", "", "Show nothing that the search itself does not know yet", page,
     [](Options& o, Typed) { o.view.hide_answers = true; },
     [](const Options& o) { return text_if(o.view.hide_answers); }},
    {"--by-hand", "", "Click out a tour yourself", page,
     [](Options& o, Typed) { o.by_hand = true; },
     [](const Options& o) { return text_if(o.by_hand); }},
    {"--steps-per-frame", "N|max", "The speed, from 1/120 up (1/15)", page,
     [](Options& o, Typed in) { o.speed = parse_speed(in.text); },
     [](const Options& o) -> Text { return to_text(o.speed); }, "speed"},
    {"--at-step", "N", "Open at this step", page,
     [](Options& o, Typed in) { o.at_step = parse_steps(in.text, "step"); },
     [](const Options& o) { return text_if(o.at_step > Steps{}, std::to_string(o.at_step.value())); }},
    {"--paused", "", "Open paused", page,
     [](Options& o, Typed) { o.paused = true; },
     [](const Options& o) { return text_if(o.paused); }},

    // These are always printed, because otherwise the stored settings would decide them.
    {"--theme", "dark|light", "The colours (dark)", look,
     [](Options& o, Typed in) { o.appearance.theme = theme_names.parse(in.text); },
     [](const Options& o) { return Text(theme_names.of(o.appearance.theme)); }},
    {"--origin", "bottom|top", "Where row 0 is drawn and printed (bottom)", look,
     [](Options& o, Typed in) { o.appearance.origin = origin_names.parse(in.text); },
     [](const Options& o) { return Text(origin_names.of(o.appearance.origin)); }},
    {"--scale", "PERCENT", "The size of everything, 75 to 250 (100)", screen,
     [](Options& o, Typed in) {
       o.appearance.scale_percent =
           parse_number(in.text, "scale", Appearance::least_scale, Appearance::most_scale);
     },
     [](const Options& o) -> Text { return std::to_string(o.appearance.scale_percent); }},
    {"--window", "WxH", "The window's size (1280x720)", screen,
     [](Options& o, Typed in) { o.window = parse_window_size(in.text); },
     [](const Options& o) -> Text { return fmt::format("{}x{}", o.window.width, o.window.height); }},

    {"--present", "", "Full screen, for the back of a room", launch,
     [](Options& o, Typed) { o.appearance.presenting = true; },
     [](const Options& o) { return text_if(o.appearance.presenting); }},
    {"--display", "N", "The screen to open and present on, from 1 (the pointer's)", launch,
     [](Options& o, Typed in) { o.display = parse_number(in.text, "--display", 1, 99); },
     [](const Options& o) { return text_if(o.display > 0, std::to_string(o.display)); }},
    {"--max-steps", "N", "Stop after exactly this many steps: 5000, 1e9 (no limit)", launch,
     [](Options& o, Typed in) { o.max_steps = parse_steps(in.text, "--max-steps"); },
     [](const Options& o) {
       return text_if(o.max_steps != Steps::unlimited(), std::to_string(o.max_steps.value()));
     }},
  };
}
// clang-format on

const Field& field_for(std::string_view flag) {
  return *std::ranges::find(fields(), flag, &Field::flag);
}

FirstAxis first_axis_in(const FieldTexts& texts) {
  return texts.contains("--columns-first") ? FirstAxis::columns : FirstAxis::as_named;
}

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
  Typed typed{.first_axis = first_axis_in(texts)};
  const auto parse = [&](const Field& field) {
    const auto given = texts.find(field.flag);
    if (given == texts.end()) return false;
    typed.text = given->second;
    try {
      field.parse(options, typed);
    } catch (const InputError& error) {
      throw FieldError(field, error.what());
    }
    return true;
  };
  if (texts.contains("--start") && texts.contains("--opening")) {
    throw FieldError(field_for("--start"),
                     "start and opening both name the first square; give one of them");
  }
  if (parse(field_for("--base"))) typed.base = options.view.base;
  for (const Field& field : fields()) parse(field);
  Setup& given = options.scenario.setup;
  if (starting == Starting::anywhere)
    given.opening = {next_possible_start(given).value_or(Square{})};
  if (const auto cause =
          contradiction_in(given, naming_on(given.size, Naming::chess, typed.base))) {
    const std::string_view flag = texts.contains("--blocked") ? "--blocked" : "--end";
    throw FieldError(field_for(flag), cause->c_str());
  }
  return options;
}

std::string remark_on_orders(const FieldTexts& texts) {
  for (const std::string_view flag : {"--order", "--rival-order"}) {
    const auto given = texts.find(flag);
    if (given == texts.end() || is_luck(given->second)) continue;
    const std::string guess = read_order(given->second, first_axis_in(texts)).guess;
    if (!guess.empty()) return guess + " If it is the other way round, give --columns-first.";
  }
  return "";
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
