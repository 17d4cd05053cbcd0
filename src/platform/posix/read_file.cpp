#include "platform/read_file.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <istream>
#include <system_error>
#include <vector>

#include "platform/posix/descriptor.hpp"
#include "tour/input_error.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t chunk_bytes = 1 << 16;
constexpr std::chrono::seconds longest_silence{2};
constexpr std::chrono::seconds longest_pipe{10};

[[noreturn]] void refuse(std::string_view name, std::string_view cause) {
  throw InputError(fmt::format("cannot read {}: {}", name, cause));
}

[[noreturn]] void refuse_size(std::string_view name, std::size_t limit) {
  refuse(name, fmt::format("it is larger than the limit of {}", counted(limit, "byte")));
}

std::string last_error() { return std::generic_category().message(errno); }

// Returns whether there is something to read. It waits only briefly, so that a job can be stopped.
bool poll_pipe(const Descriptor& pipe, Clock::time_point deadline, std::string_view name) {
  if (Clock::now() > deadline) {
    refuse(name, "it is a pipe whose writer has not finished; save the text in a file first");
  }
  pollfd request{.fd = pipe.get(), .events = POLLIN, .revents = 0};
  const int ready = poll(&request, 1, 10);
  if (ready < 0) refuse(name, last_error());
  return ready > 0;
}

}  // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit,
                      const std::stop_token& stop) {
  const std::string name = '"' + printable(file.string()) + '"';
  struct stat facts{};
  if (stat(file.c_str(), &facts) != 0) refuse(name, last_error());
  if (S_ISDIR(facts.st_mode)) refuse(name, "it is a directory; name a file in it");
  const bool is_pipe = S_ISFIFO(facts.st_mode);
  if (!is_pipe && !S_ISREG(facts.st_mode)) refuse(name, "it is a device; name an ordinary file");
  if (static_cast<std::size_t>(facts.st_size) > limit) refuse_size(name, limit);
  // Without O_NONBLOCK, opening a pipe waits for a writer that may never come.
  const Descriptor opened(file, O_RDONLY | O_NONBLOCK);
  if (opened.get() < 0) refuse(name, last_error());

  const auto began = Clock::now();
  auto last_heard = began;
  std::string bytes;
  bytes.reserve(facts.st_size);
  std::vector<char> chunk(chunk_bytes);
  while (!stop.stop_requested()) {
    const auto deadline = std::min(began + longest_pipe, last_heard + longest_silence);
    if (is_pipe && !poll_pipe(opened, deadline, name)) continue;
    const ssize_t count = read(opened.get(), chunk.data(), chunk.size());
    if (count == 0) return bytes;
    if (count < 0) refuse(name, last_error());
    if (bytes.size() + count > limit) refuse_size(name, limit);
    bytes.append(chunk.data(), count);
    last_heard = Clock::now();
  }
  refuse(name, "reading it was stopped");
}

std::string read_stream(std::istream& in, std::string_view name, std::size_t limit) {
  std::string bytes;
  std::vector<char> chunk(chunk_bytes);
  while (in) {
    const std::streamsize count = in.read(chunk.data(), std::ssize(chunk)).gcount();
    if (bytes.size() + count > limit) refuse_size(name, limit);
    bytes.append(chunk.data(), count);
  }
  if (in.bad()) refuse(name, "reading it failed");
  return bytes;
}

}  // namespace knights
