// From a file's bytes to plain ASCII, so that nothing after this knows about encodings, colours or
// typography. Lines keep their numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/limits.hpp"

namespace knights::reading {

// Stands for any letter outside ASCII.
inline constexpr char foreign_letter = '@';

// Nothing if `bytes` are plain already, so that a huge file is not copied. Reads UTF-8, UTF-16,
// UTF-32 and one-byte code pages; throws InputError for a binary file.
std::optional<std::string> to_plain_text(std::string_view bytes, StopCheck& check_stop);

}  // namespace knights::reading
