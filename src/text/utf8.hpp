// The characters of a text that is valid UTF-8, as printable() makes any text.
#pragma once

#include <algorithm>
#include <bit>
#include <string_view>

namespace knights {

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

inline std::size_t character_count(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

// Cuts a character from the front of `text`, which must not be empty, and returns its code point.
constexpr char32_t cut_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  char32_t code = lead & (0x7FU >> std::countl_one(lead));
  text.remove_prefix(1);
  for (; lead >= 0x80 && !text.empty() && continues_character(text.front());
       text.remove_prefix(1)) {
    code = code << 6U | (text.front() & 0x3FU);
  }
  return code;
}

}  // namespace knights
