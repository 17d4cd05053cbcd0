#include "platform/write_file.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "platform/posix/descriptor.hpp"
#include "tour/input_error.hpp"

namespace knights {
namespace {

namespace fs = std::filesystem;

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
  const auto refuse = [&](std::string_view cause) {
    return InputError(fmt::format("cannot write {}: {}", printable(file.string()), cause));
  };
  try {
    const fs::path target = real_path(file);
    if (fs::exists(target)) {
      if (!fs::is_regular_file(target)) throw refuse("it is not an ordinary file");
      if (::access(target.c_str(), W_OK) != 0) fail_with_errno();
    }
    use(Draft(target), target);
  } catch (const std::system_error& error) {
    throw refuse(error.code().message());
  }
}

}  // namespace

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
