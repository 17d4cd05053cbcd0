#include "app/explain/phrases.hpp"

#include <fmt/format.h>

#include "tour/number_text.hpp"

namespace knights {

std::string placements_made(const Progress& progress) {
  return counted(progress.placements.value(), "placement");
}

std::string from_where(const Setup& setup) {
  if (setup.opening.size() > 1) return fmt::format("after these {} moves", setup.opening.size());
  return "from " + square_name(setup.start(), setup.size);
}

std::string no_tour_headline(const Setup& setup) {
  return fmt::format("No {} of {} starts from {}.", tour_noun(setup), size_name(setup.size),
                     square_name(setup.start(), setup.size));
}

std::string stranding_words(const Lane& lane) {
  const auto stranding = stranding_of(lane);
  if (!stranding) return "";
  const std::size_t count = stranding->squares.size();
  const Size size = lane.run.setup().size;
  if (count == 1) {
    return fmt::format("Move {} stranded {}: no tour until it is taken back.", stranding->move,
                       square_name(stranding->squares.front(), size));
  }
  return fmt::format("{} squares are stranded: no tour until move {} is taken back.",
                     with_commas(count), stranding->move);
}

std::string_view activity(const Player& player) {
  if (player.is_seeking()) return "Seeking";
  if (!player.is_playing()) return "Paused";
  return player.direction() == Direction::backward ? "Rewinding" : "Searching";
}

std::string attempt_name(const Attempt& attempt) {
  const Setup& setup = attempt.scenario.setup;
  std::string name =
      fmt::format("{} {}", size_name(setup.size), square_name(setup.start(), setup.size));
  if (setup.opening.size() > 1) name += fmt::format(" +{}", setup.opening.size() - 1);
  return home_of(setup) ? name + " closed" : name;
}

std::string_view attempt_result(const Attempt& attempt) {
  if (attempt.status == Status::found) return "tour";
  if (attempt.status != Status::none) return status_names.of(attempt.status);
  return existence(attempt.scenario.setup) == Existence::no ? "no tour" : "dead end";
}

std::string lane_title(const Player& player, const Lane& lane) {
  const auto lanes = player.lanes();
  const bool twins = lanes.size() == 2 && &lanes[0].run.strategy() == &lanes[1].run.strategy();
  const std::string title(lane.run.strategy().title);
  return twins ? title + (&lane == lanes.data() ? " A" : " B") : title;
}

std::string placements_needed(const Forecast& forecast) {
  return placements_in_words(forecast) + (forecast.placements == 1 ? " placement" : " placements");
}

std::string as_sentence(std::string message) {
  if (message.empty()) return message;
  // A file's name keeps its case.
  const bool plain_word = message.find_first_of("./:") >= message.find(' ');
  if (plain_word && message[0] >= 'a' && message[0] <= 'z')
    message[0] = static_cast<char>(message[0] - 'a' + 'A');
  return message.ends_with('.') ? message : message + ".";
}

std::string size_name(Size size) { return fmt::format("{}×{}", size.rows, size.cols); }

}  // namespace knights
