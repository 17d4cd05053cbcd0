// An open file descriptor, which is closed when this object goes.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace knights {

class Descriptor {
 public:
  // If opening fails, get() is negative and errno says why.
  Descriptor(const std::filesystem::path& file, int flags)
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

}  // namespace knights
