#include "app/link.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "tour/number_text.hpp"

namespace knights {
namespace {

constexpr int link_version = 1;

// "+" is a space, and "%2C" is a comma. Any other "%" stays, for the field to complain about.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    if (text[at] == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr ==
            digits.data() + 2) {
      plain += static_cast<char>(byte);
      at += 2;
    } else {
      plain += text[at] == '+' ? ' ' : text[at];
    }
  }
  return plain;
}

bool is_switched_on(std::string_view name, std::string_view value) {
  if (value.empty() || value == "true" || value == "1") return true;
  if (value == "false" || value == "0") return false;
  throw InputError(fmt::format("{0} takes no value, but has {1}; write just {0}, or leave it out",
                               name, in_quotes(value)));
}

void add_part(FieldTexts& flags, std::string_view part) {
  const std::size_t equals = std::min(part.find('='), part.size());
  const std::string name = unescaped(part.substr(0, equals));
  const std::string value = unescaped(part.substr(std::min(equals + 1, part.size())));
  const std::string flag = "--" + name;
  const auto field = std::ranges::find(fields(), flag, &Field::flag);
  if (field != fields().end() && field->is_switch()) {
    flags.erase(flag);
    if (is_switched_on(name, value)) flags[flag] = "";
  } else if (field != fields().end() || name == "lesson" || name == "page") {
    flags[flag] = value;
  } else if (name != "version") {
    throw InputError(
        fmt::format("{} is not known; a link has the window's flags, as in size=6&start=b1&paused",
                    in_quotes(name)));
  } else if (parse_number(value, "version", 1, 9999) > link_version) {
    throw InputError(
        fmt::format("its version {} is newer than this page's {}", printable(value), link_version));
  }
}

FieldTexts flags_in(std::string_view link) {
  if (link.size() > longest_link) {
    throw InputError("it is longer than the limit of " + counted(longest_link, "character"));
  }
  FieldTexts flags;
  while (!link.empty()) {
    const std::string_view part = link.substr(0, link.find('&'));
    if (!part.empty()) add_part(flags, part);
    link.remove_prefix(std::min(part.size() + 1, link.size()));
  }
  return flags;
}

// Unlike a command line, a link may have both a lesson and a setup, because a reader of the lesson
// can change the board. The page then gives only its words.
Launch launch_for_lesson(const FieldTexts& flags, const Options& stored) {
  if (const std::string& name = flags.at("--lesson"); name != shipped_lesson_name) {
    throw InputError(fmt::format(
        "lesson {} is not in this page; use lesson={}, or open a file from the Lessons menu",
        in_quotes(name), shipped_lesson_name));
  }
  if (!has_setup(flags)) return launch_for(flags, stored);
  FieldTexts board = flags;
  FieldTexts words;
  for (const char* flag : {"--lesson", "--page"}) words.insert(board.extract(flag));
  Launch launch = launch_for(words, stored);
  launch.options = launch_for(board, stored).options;
  return launch;
}

// The fields that differ from `usual`. Their texts have no character that an address must escape,
// except for the space.
std::vector<std::string> parts_for(const Options& options, const Options& usual) {
  std::vector<std::string> parts;
  for (const Field& field : fields()) {
    Field::Text text = field.group == FieldGroup::screen ? std::nullopt : field.print(options);
    if (!text || text == field.print(usual)) continue;
    std::ranges::replace(*text, ' ', '+');
    parts.push_back(std::string(field.flag.substr(2)) + (field.is_switch() ? "" : "=" + *text));
  }
  return parts;
}

}  // namespace

Launch launch_for_link(std::string_view link, const Options& stored) {
  const FieldTexts flags = flags_in(link);
  if (flags.contains("--page") && !flags.contains("--lesson")) {
    throw InputError(fmt::format("page is a page of a lesson; add lesson={}", shipped_lesson_name));
  }
  Launch launch =
      flags.contains("--lesson") ? launch_for_lesson(flags, stored) : launch_for(flags, stored);
  if (launch.options.at_step > furthest_linked_step) {
    throw InputError(fmt::format("step {} would take too long to reach; a link goes up to step {}",
                                 with_commas(launch.options.at_step),
                                 with_commas(furthest_linked_step)));
  }
  return launch;
}

Link link_for(const Explorer& explorer, Theme usual_theme) {
  Link link;
  Options options = explorer.options();
  options.at_step = options.paused && !options.by_hand ? explorer.player().target() : Steps{};
  if (Path& opening = options.scenario.setup.opening; opening.size() > longest_printed_opening) {
    opening.resize(1);
    options.at_step = {};
    link.left_out = "It has only the start, because a link holds at most 10,000 moves.";
  } else if (options.at_step > furthest_linked_step) {
    options.at_step = {};
    link.left_out = "It opens at step 0, because this step would take too long to reach.";
  }

  // No board has this size, so the size is always given, and no stored setup can show through.
  Options usual{.scenario = {{.size = {0, 0}}}, .appearance = {.theme = usual_theme}};
  std::vector<std::string> parts;
  if (const auto& open = explorer.lesson(); open && open->lesson.is_shipped) {
    parts = {fmt::format("lesson={}&page={}", shipped_lesson_name, open->page + 1)};
    Options page = open->shown().options;
    page.appearance = options.appearance;
    if (!options.paused) page.at_step = {};
    if (page == options) {  // then only the looks remain to be given
      page.appearance = usual.appearance;
      usual = page;
    }
  } else if (open) {
    link.left_out = "It has the board but not the lesson, which is in a file.";
  }
  std::ranges::move(parts_for(options, usual), std::back_inserter(parts));
  link.text = fmt::format("{}", fmt::join(parts, "&"));
  return link;
}

}  // namespace knights
