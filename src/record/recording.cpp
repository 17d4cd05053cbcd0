#include "record/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "check/lines/lexer.hpp"
#include "text/input_error.hpp"
#include "text/number_text.hpp"
#include "tour/notation.hpp"

namespace knights {
namespace {

constexpr int recording_version = 1;
constexpr std::size_t most_early_writes = 300'000;
constexpr std::size_t most_stacks = 400'000;
constexpr std::size_t deepest_stack = 16;
constexpr std::int64_t most_sites = 20'000;
constexpr std::size_t kept_output = 400'000;
// Sums and differences of keys then never overflow.
constexpr std::int64_t largest_key = std::int64_t{1} << 52;

constexpr Names<Recording::Ending, 6> ending_names{
    "ending", {"done", "time", "stalled", "crash", "memory", "error"}};

// One line, as in "@w 0 3 0 3 4 2". A line of the program's own output has no tag.
class Entry {
 public:
  Entry(std::string_view line, std::size_t number) : rest_(line), number_(number) {
    rest_ = rest_.substr(0, rest_.find_last_not_of(" \t\r") + 1);  // terminals pad what is copied
    line_ = rest_;
    // A hand-made line may follow a prompt that did not end its own.
    const std::size_t at = rest_.starts_with('@') ? 0 : rest_.find("@place ");
    if (at == std::string_view::npos) return;
    rest_.remove_prefix(at + 1);
    tag = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(rest_.size(), tag.size() + 1));
  }

  std::string_view line() const { return line_; }
  std::string_view rest() const { return rest_; }
  bool has_number() {
    while (rest_.starts_with(' ') || rest_.starts_with(',')) rest_.remove_prefix(1);
    return !rest_.empty();
  }
  std::int64_t number(std::int64_t least, std::int64_t most) {
    std::int64_t value = 0;
    has_number();
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    // Python's numbers have no limit, and one so large is no part of a board.
    if (error == std::errc::invalid_argument) throw mistake("a whole number is missing");
    rest_.remove_prefix(end - rest_.data());
    return std::clamp(value, least, most);
  }
  int small_number(std::int64_t most) { return static_cast<int>(number(0, most)); }
  InputError mistake(std::string_view cause) const {
    return InputError{fmt::format("line {} of the recording, {}, cannot be read: {}",
                                  with_commas(number_), in_quotes(line_), cause)};
  }

  std::string_view tag;

 private:
  std::string_view line_;
  std::string_view rest_;
  std::size_t number_;
};

template <class Use>
bool for_each_entry(std::string_view text, Use use) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find(line_end), text.size());
    Entry entry(text.substr(0, end), number);
    text.remove_prefix(std::min(end + 1, text.size()));
    try {
      if (!use(entry)) return false;
    } catch (const InputError&) {
      // A program that is killed leaves half a line, and then at most its recorder's last words.
      const std::string_view next = trimmed(text.substr(0, 20));
      if (!next.empty() && !next.starts_with("@from") && !next.starts_with("@line") &&
          !next.starts_with("@file") && !next.starts_with("@count"))
        throw;
    }
  }
  return true;
}

// What both passes over the text need to make sense of a write.
class WriteReader {
 public:
  std::optional<Write> read(Entry& entry) {
    read_context(entry);
    Write write;
    if (entry.tag == "place" || entry.tag == "unplace") {
      write.value = entry.tag == "place" ? 1 : 0;
      write.site = static_cast<int>(write.old = 1 - write.value);
    } else if (entry.tag == "w" || entry.tag == "add" || entry.tag == "drop") {
      if (entry.tag != "w") write.kind = entry.tag == "add" ? Write::Kind::add : Write::Kind::drop;
      write.site = entry.small_number(most_sites);
      write.depth = entry.small_number(1'000'000'000);
      if (entry.tag == "w") write.old = entry.number(INT64_MIN, INT64_MAX);
      write.value = entry.number(INT64_MIN, INT64_MAX);
    } else {
      return std::nullopt;
    }
    while (write.kind != Write::Kind::drop && write.key_count < 2 &&
           (write.key_count == 0 || entry.has_number())) {
      write.keys.at(write.key_count++) = entry.number(-largest_key, largest_key);
    }
    write.target = aims_[write.site].target;
    write.shape = aims_[write.site].shape;
    write.address = std::exchange(address_, 0);
    write.stack = std::exchange(stack_, -1);
    if (std::cmp_greater_equal(write.stack, most_stacks)) write.stack = -1;
    return write;
  }

 private:
  struct Aim {
    std::int64_t target = 0;
    std::array<int, 2> shape{};
  };

  void read_context(Entry& entry) {
    if (entry.tag == "from") stack_ = stack_count_++;
    if (entry.tag == "at") address_ = entry.number(0, largest_key);
    if (entry.tag == "in" || entry.tag == "size") {
      Aim& aim = aims_[entry.tag == "in" ? entry.small_number(most_sites) : 0];
      aim = {entry.tag == "in" ? entry.number(-largest_key, largest_key) : 0};
      for (int& length : aim.shape)
        length = entry.has_number() ? entry.small_number(1'000'000'000) : 0;
    }
  }

  std::vector<Aim> aims_ = std::vector<Aim>(most_sites + 1);
  std::int64_t address_ = 0;
  int stack_ = -1;
  int stack_count_ = 0;
};

class RecordingReader {
 public:
  void read(Entry& entry) {
    if (const std::optional<Write> write = writes_.read(entry)) {
      const bool is_early = ++seen_[write->site] <= early_writes_per_site;
      if (recording_.early_writes.size() < most_early_writes && is_early)
        recording_.early_writes.push_back(*write);
    } else if (!read_about_writes(entry) && !read_about_run(entry)) {
      add_line(recording_.output, entry.tag == "out" ? entry.rest() : entry.line());
    }
  }

  Recording finish() && {
    for (std::size_t site = 0; site < seen_.size(); ++site) {
      if (seen_[site] == 0) continue;
      std::uint64_t& writes = recording_.writes_of_site[static_cast<int>(site)];
      writes = std::max(writes, seen_[site]);
    }
    for (SourceFile& file : recording_.files) file.text = printable_source(file.text);
    std::vector<std::optional<SourceLine>> places;
    places.reserve(places_.size());
    for (const std::string_view place : places_)
      places.push_back(line_named_in(place, recording_.files));
    for (const std::vector<int>& stack : stacks_) {
      std::vector<SourceLine>& lines = recording_.stacks.emplace_back();
      for (const int place : stack) {
        if (place < std::ssize(places) && places[place])
          lines.push_back(places[place].value_or(SourceLine{}));
      }
    }
    if (recording_.ending == Recording::Ending::error) {
      recording_.last_place = line_named_in(recording_.error, recording_.files);
    } else if (has_last_stack_ && !recording_.stacks.back().empty()) {
      recording_.last_place = recording_.stacks.back().front();
    }
    return std::move(recording_);
  }

 private:
  static void add_line(std::string& text, std::string_view line) {
    text.append(line.substr(line.size() - std::min(line.size(), kept_output))) += '\n';
    if (text.size() > 2 * kept_output) text.erase(0, text.size() - kept_output);
  }

  bool read_about_writes(Entry& entry) {
    if (entry.tag == "from") {
      if (stacks_.size() > most_stacks) stacks_.pop_back();  // the last tells where it ended
      std::vector<int>& stack = stacks_.emplace_back();
      while (entry.has_number() && stack.size() < deepest_stack)
        stack.push_back(entry.small_number(most_sites));
    } else if (entry.tag == "line") {
      if (std::ssize(places_) <= most_sites) places_.push_back(entry.rest().substr(0, 1000));
    } else if (entry.tag == "count") {
      const int site = entry.small_number(most_sites);
      recording_.writes_of_site[site] = entry.number(0, largest_key / most_sites);
    } else {
      return entry.tag == "mute" || entry.tag == "at" || entry.tag == "in" || entry.tag == "size";
    }
    return true;
  }

  bool read_about_run(Entry& entry) {
    const std::string_view rest = entry.rest();
    if (entry.tag == "recording") {
      if (const auto version = entry.number(0, largest_key); version > recording_version) {
        throw InputError(fmt::format(
            "the recording is of version {}, and this program reads version {}; get a newer one",
            version, recording_version));
      }
    } else if (entry.tag == "language") {
      if (std::ranges::count(language_names.names, trimmed(rest)) > 0)
        recording_.language = language_names.parse(rest);
    } else if (entry.tag == "file") {
      if (recording_.files.size() == max_source_files) throw entry.mistake("it has too many files");
      recording_.files.push_back({printable(rest.substr(0, 255))});
    } else if (entry.tag == "text") {
      if (recording_.files.empty()) throw entry.mistake("no @file comes before it");
      std::string& text = recording_.files.back().text;
      if (text.size() + rest.size() > max_source_bytes + 1)
        throw entry.mistake("its file is too long");
      text.append(rest) += '\n';
    } else if (entry.tag == "input") {
      add_line(recording_.input, rest);
    } else if (entry.tag == "threads") {
      recording_.has_threads = true;
    } else if (entry.tag == "starved") {
      recording_.is_starved = true;
    } else if (entry.tag == "error") {
      if (recording_.error.empty()) recording_.error = printable(rest.substr(0, 300));
    } else if (entry.tag == "end") {
      const std::size_t space = std::min(rest.find(' '), rest.size());
      recording_.ending = ending_names.parse(rest.substr(0, space));
      recording_.seconds = decimal(trimmed(rest.substr(space))).value_or(0);
      has_last_stack_ = !stacks_.empty() && recording_.ending != Recording::Ending::done;
    } else {
      return false;
    }
    return true;
  }

  Recording recording_;
  WriteReader writes_;
  std::vector<std::uint64_t> seen_ = std::vector<std::uint64_t>(most_sites + 1);
  std::vector<std::string_view> places_;
  std::vector<std::vector<int>> stacks_;
  bool has_last_stack_ = false;
};

}  // namespace

std::optional<std::string> from_utf16(std::string_view text) {
  if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) return std::nullopt;
  reading::StopCheck never({});
  return reading::to_plain_text(text, never);
}

bool Recording::lacks_something() const {
  const auto asks_for_terminal = [](const SourceFile& file) {
    return has_any(file.text, {"System.console()"});
  };
  return ending == Ending::crash &&
         (has_any(error, {"ModuleNotFound", "ImportError", "Headless", "TclError", "FileNotFound",
                          "NoSuchFile", "AccessDenied", "PermissionError", "Read-only file system",
                          "Cannot run program", "ioctl for device"}) ||
          (has_any(error, {"NullPointer"}) && input.empty() &&
           std::ranges::any_of(files, asks_for_terminal)));
}

bool looks_like_recording(std::string_view text) {
  std::string_view front = text.substr(0, 100'000);
  std::optional<std::string> narrow;
  try {
    narrow = from_utf16(front);
  } catch (const InputError&) {
    return false;
  }
  if (narrow) front = *narrow;
  if (trimmed(front).starts_with("@recording ")) return true;
  // A listing has the tag @place too, but with no numbers after it.
  for (auto at = front.find("@place "); at != std::string_view::npos;
       at = front.find("@place ", at + 1)) {
    if (at + 7 < front.size() && is_digit(front[at + 7])) return true;
  }
  return false;
}

Recording read_recording(std::string_view text) {
  if (text.size() > max_recording_bytes) {
    throw InputError(
        fmt::format("a recording may have at most {} bytes", with_commas(max_recording_bytes)));
  }
  RecordingReader reader;
  for_each_entry(text, [&](Entry& entry) {
    reader.read(entry);
    return true;
  });
  return std::move(reader).finish();
}

bool for_each_write(std::string_view text, const std::vector<int>& sites,
                    const std::function<bool(const Write&)>& use) {
  const auto is_wanted = [&](int site) { return std::ranges::binary_search(sites, site); };
  WriteReader reader;
  return for_each_entry(text, [&](Entry& entry) {
    if (entry.tag == "mute") return !is_wanted(entry.small_number(most_sites));
    const std::optional<Write> write = reader.read(entry);
    return !write || !is_wanted(write->site) || use(*write);
  });
}

}  // namespace knights
