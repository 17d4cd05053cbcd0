// The script that this program runs inside. web/script/program.ts lists what it can be asked.
#pragma once

#include <emscripten/val.h>

#include <string_view>

namespace knights {

template <class Result = void, class... Arguments>
Result ask_host(const char* function, const Arguments&... arguments) {
  return emscripten::val::module_property("host").call<Result>(function, arguments...);
}

// The script sees the very bytes, so it must copy them before it returns.
inline emscripten::val lent(std::string_view bytes) {
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace knights
