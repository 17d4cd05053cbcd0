// Any bytes as a lesson, a settings file, a speed or a window size: a clear error or a sound value.
#include <cstdint>

#include "app/lessons/lesson.hpp"
#include "app/options/fields.hpp"
#include "app/options/settings.hpp"
#include "fuzz/require.hpp"
#include "tour/verify.hpp"

namespace knights {
namespace {

template <class Read>
void accept_or_refuse(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    require_one_line(error.what());
  }
}

void check_page(const Page& page) {
  const Setup& setup = page.options.scenario.setup;
  require(setup.size.area() >= 1 && !setup.opening.empty(), "a page has a board and a start");
  require(!first_fault(setup.size, setup.opening), "an opening is legal");
  require(printable(page.text) == page.text, "a page's text is printable");
  require(page.options.speed.per_frame() >= Speed::slowest, "a speed is in range");
}

void read_as_everything(std::string_view text) {
  accept_or_refuse([&] {
    for (const Page& page : parse_lesson(text).pages) check_page(page);
  });
  accept_or_refuse([&] {
    const std::string written = settings_to_json(parse_settings(text));
    require(settings_to_json(parse_settings(written)) == written, "settings survive a round trip");
  });
  accept_or_refuse([&] {
    const Speed speed = parse_speed(text);
    require(parse_speed(to_text(speed)) == speed, "a speed survives a round trip");
  });
  accept_or_refuse([&] {
    require(
        with_fields({}, {{"--window", std::string(text)}}).window.width >= smallest_window.width,
        "a window is usable");
  });
}

}  // namespace
}  // namespace knights

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  knights::read_as_everything({reinterpret_cast<const char*>(data), size});
  return 0;
}
