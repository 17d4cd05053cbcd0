// A recording of another program, as its recorder wrote it: what was written where, at which line
// and depth. docs/recording.md has the format. A recording is untrusted, so every part has a limit.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "record/source.hpp"

namespace knights {

inline constexpr std::size_t max_recording_bytes = 160'000'000;
inline constexpr std::uint64_t early_writes_per_site = 3000;

struct Write {
  enum class Kind : unsigned char { store, add, drop };
  Kind kind = Kind::store;
  int site = 0;  // the place in the program that made it
  int depth = 0;
  std::int64_t target = 0;     // the array or list
  std::array<int, 2> shape{};  // its lengths, where the language knows them
  std::int64_t old = 0;
  std::int64_t value = 0;              // for a list, the position in it
  std::array<std::int64_t, 2> keys{};  // the indices; for a list, the square that is added
  int key_count = 0;
  std::int64_t address = 0;  // in C, where it is known
  int stack = -1;  // an index into Recording::stacks, if the calls that led here were noted
};

struct Recording {
  // With `cut`, nothing says how the program ended.
  enum class Ending : unsigned char { done, time, stalled, crash, memory, error, cut };

  std::vector<SourceFile> files;
  std::map<int, std::uint64_t> writes_of_site;  // also those that were only counted
  std::vector<std::vector<SourceLine>> stacks;  // each has the innermost call first
  std::vector<Write> early_writes;              // enough to find the board in
  std::string input;
  std::string output;  // the end of it
  double seconds = 0;
  std::string error;                     // of a crash, or of the compiler
  std::optional<SourceLine> last_place;  // where it crashed or was stopped
  Language language = Language::other;
  Ending ending = Ending::cut;
  bool has_threads = false;  // several wrote at once, so the writes are in no order
  bool is_starved = false;   // it read to the end of its input

  // It crashed for want of a file, a library, a screen or a terminal, which its author may have.
  bool lacks_something() const;
};

// PowerShell's > saves a program's output in UTF-16. This gives nothing for any other text, and
// throws InputError for a binary file.
std::optional<std::string> from_utf16(std::string_view text);

bool looks_like_recording(std::string_view text);

// Throws InputError.
Recording read_recording(std::string_view text);

// Goes through all the writes of a text that read_recording has accepted, until `use` returns
// false or one of these sites is only counted from there on. Returns whether it got to the end.
bool for_each_write(std::string_view text, const std::vector<int>& sites,
                    const std::function<bool(const Write&)>& use);

}  // namespace knights
