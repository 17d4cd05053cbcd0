#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <istream>
#include <random>
#include <system_error>
#include <vector>

#include "tour/input_error.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

namespace fs = std::filesystem;

using Clock = std::chrono::steady_clock;

constexpr std::size_t chunk_bytes = 1 << 16;
constexpr std::chrono::seconds longest_silence{2};
constexpr std::chrono::seconds longest_pipe{10};

// An open file descriptor, which is closed when this object goes.
class Descriptor {
 public:
  // If opening fails, get() is negative and errno says why.
  Descriptor(const fs::path& file, int flags)
      : descriptor_(::open(file.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666)) {}
  ~Descriptor() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int get() const { return descriptor_; }

 private:
  int descriptor_;
};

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

[[noreturn]] void fail_with_errno() {
  throw std::system_error(errno != 0 ? errno : EIO, std::generic_category());
}

// Follows links to their end, even where that does not exist yet. A link then stays a link.
fs::path real_path(const fs::path& file) {
  fs::path path = fs::weakly_canonical(fs::absolute(file));
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == 40) throw std::system_error(ELOOP, std::generic_category());
    path = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path));
  }
  return path;
}

// A new file beside the target. It lies there because a rename is atomic only within one disk.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : path_(target.parent_path() /
              fmt::format(".knights-tour-{:x}.part", std::random_device{}())),
        file_(path_, O_WRONLY | O_CREAT | O_EXCL) {
    if (file_.get() < 0) fail_with_errno();
  }
  ~Draft() { ::unlink(path_.c_str()); }  // it is gone already if it was published
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const fs::path& path() const { return path_; }

  void publish(const fs::path& target) const {
    // Memory sticks and network shares may have no permissions to copy, so this may fail.
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0) ::fchmod(file_.get(), old.st_mode);
    if (::fsync(file_.get()) != 0) fail_with_errno();
    fs::rename(path_, target);
    // Only this makes the new name outlast a power cut. Where it cannot be done, the file is whole.
    ::fsync(Descriptor(target.parent_path(), O_RDONLY | O_DIRECTORY).get());
  }

 private:
  fs::path path_;
  Descriptor file_;
};

// Gives `use` a draft of the file, and the file's real path.
template <class Use>
void with_draft(const fs::path& file, Use use) {
  const auto cannot_write = [&](std::string_view cause) {
    return InputError(fmt::format("cannot write {}: {}", printable(file.string()), cause));
  };
  try {
    const fs::path target = real_path(file);
    if (fs::exists(target)) {
      if (!fs::is_regular_file(target)) throw cannot_write("it is not an ordinary file");
      if (::access(target.c_str(), W_OK) != 0) fail_with_errno();
    }
    use(Draft(target), target);
  } catch (const std::system_error& error) {
    throw cannot_write(error.code().message());
  }
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t limit, const std::stop_token& stop) {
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

void write_atomically(const fs::path& file, const std::function<void(std::ostream&)>& write) {
  with_draft(file, [&](const Draft& draft, const fs::path& target) {
    std::ofstream out(draft.path(), std::ios::binary);
    errno = 0;
    write(out);
    out.close();
    if (!out) fail_with_errno();
    draft.publish(target);
  });
}

void require_writable(const fs::path& file) {
  with_draft(file, [](const Draft&, const fs::path&) {});
}

}  // namespace knights
