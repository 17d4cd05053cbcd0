// A link is either refused in one line, or gives options that are within the limits.
#include <cstdint>

#include "app/link.hpp"
#include "fuzz/require.hpp"
#include "tour/verify.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knights;
  try {
    const Options options =
        launch_for_link({reinterpret_cast<const char*>(data), size}, {}).options;
    const Setup& setup = options.scenario.setup;
    require(!setup.opening.empty() && !first_fault(setup.size, setup.opening), "it is legal");
    require(options.at_step <= furthest_linked_step, "its step can be reached");
  } catch (const InputError& refusal) {
    require_one_line(refusal.what());
  }
  return 0;
}
