// Writing a file so that it appears whole or not at all, and an old one survives any failure.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace knights {

// Throws InputError naming the file and the cause. What `write` throws passes through.
void write_atomically(const std::filesystem::path& file,
                      const std::function<void(std::ostream&)>& write);

// Throws what write_atomically would for a file that cannot be begun, so that a mistyped folder is
// known before long work and not after it. It leaves nothing behind.
void require_writable(const std::filesystem::path& file);

}  // namespace knights
