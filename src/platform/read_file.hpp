// Reads a user's file whole, within a limit on its size and without waiting for ever.
#pragma once

#include <filesystem>
#include <istream>
#include <stop_token>
#include <string>
#include <string_view>

namespace knights {

// Throws InputError, naming the file and the cause, if the file is missing, a folder, a device or
// longer than `limit` bytes. It gives up on a pipe that is silent for two seconds or still open
// after ten, and on any file once `stop` is requested.
std::string read_file(const std::filesystem::path& file, std::size_t limit,
                      const std::stop_token& stop = {});

// The same for standard input, which may take as long as its writer needs.
std::string read_stream(std::istream& in, std::string_view name, std::size_t limit);

}  // namespace knights
