// Looking through a text.
#pragma once

#include <string_view>
#include <vector>

namespace knights {

// A line ends in LF or CR LF.
std::vector<std::string_view> lines_of(std::string_view text);
bool has_any(std::string_view text, std::initializer_list<std::string_view> parts);
bool is_among(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace knights
