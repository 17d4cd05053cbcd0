// What goes wrong with files, in the same words on every system.
#pragma once

#include <fmt/format.h>

#include <filesystem>

#include "platform/system.hpp"
#include "text/input_error.hpp"
#include "text/number_text.hpp"

namespace knights {

inline std::string quoted_name(const std::filesystem::path& file) {
  return '"' + printable(name_in_utf8(file)) + '"';
}

inline InputError cannot_read(std::string_view name, std::string_view cause) {
  return InputError{fmt::format("cannot read {}: {}", name, cause)};
}

inline InputError too_large(std::string_view name, std::size_t limit) {
  return cannot_read(name, "it is larger than the limit of " + counted(limit, "byte"));
}

inline InputError cannot_write(const std::filesystem::path& file, std::string_view cause) {
  return InputError{fmt::format("cannot write {}: {}", printable(name_in_utf8(file)), cause)};
}

}  // namespace knights
