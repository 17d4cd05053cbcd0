#include "marking/contents.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/input_error.hpp"

namespace knights {
namespace {

constexpr int deepest_zip = 3;
constexpr std::size_t most_files = 500;
constexpr std::size_t largest_text = 8'000'000;
constexpr std::size_t most_bytes = 100'000'000;

// An editor or a compiler made it.
bool is_by_product(const Item& item) {
  return item.is_folder() ||
         is_among(item.extension(),
                  {".class", ".o", ".obj", ".exe", ".pyc", ".iml", ".xml", ".properties", ".mf",
                   ".ctxt", ".bluej", ".gradle", ".sln", ".vcxproj", ".pdb", ".cmake"}) ||
         is_among(lower_case(item.name()),
                  {"makefile", "cmakelists.txt", "module-info.java", "a.out"}) ||
         has_any("/" + item.path, {"/node_modules/", "/venv/", "/CMakeFiles/", "/cmake-build-",
                                   "/nbproject/", "/gradle/"});
}

bool is_document(const Item& item) {
  return is_among(item.extension(),
                  {".pdf", ".doc", ".docx", ".odt", ".rtf",  ".pages", ".xlsx", ".pptx",
                   ".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp",  ".bmp",  ".mp4",
                   ".mov", ".rar", ".7z",   ".gz",  ".tgz",  ".tar",   ".jar",  ".ipynb"});
}

// Course systems keep what is typed into a box as HTML.
std::string text_of_html(std::string_view html) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> entities{{{"&nbsp;", " "},
                                                                                   {"&#160;", " "},
                                                                                   {"&lt;", "<"},
                                                                                   {"&gt;", ">"},
                                                                                   {"&amp;", "&"},
                                                                                   {"&quot;", "\""},
                                                                                   {"&#39;", "'"}}};
  const std::span known_entities(entities);
  std::string text;
  while (!html.empty()) {
    const auto entity = std::ranges::find_if(
        known_entities, [&](const auto& known) { return html.starts_with(known.first); });
    std::size_t length = 1;
    if (html.front() == '<') {
      length = std::min(html.find('>'), html.size() - 1) + 1;
      const std::string tag =
          lower_case(html.substr(1, html.substr(0, length).find_first_of(" />", 2) - 1));
      const bool has_own_break =
          html.substr(length).starts_with('\n') || html.substr(length).starts_with('\r');
      if (!has_own_break &&
          is_among(tag, {"br", "/p", "/div", "/tr", "/li", "/pre", "/h1", "/h2", "/title"}))
        text += '\n';
      if (tag == "/td") text += ' ';
    } else if (entity != known_entities.end()) {
      text += entity->second;
      length = entity->first.size();
    } else {
      text += html.front();
    }
    html.remove_prefix(length);
  }
  return text;
}

class Unpacker {
 public:
  void add(const Items& items, const std::string& within, int depth) {
    for (const Item& item : items) {
      const std::string name = printable(item.name());
      if (is_by_product(item) && by_product.empty()) by_product = name;
      if (is_by_product(item) || files_ > most_files) continue;
      try {
        if (++files_ > most_files)
          throw InputError(fmt::format("a hand-in may have {} files", most_files));
        if (is_document(item)) {
          contents.unread.push_back(name);
        } else if (item.extension() == ".zip") {
          if (depth == deepest_zip) throw InputError("it is inside too many zips");
          add(items_in_zip(read(item, most_bytes)), within + item.path + "/", depth + 1);
        } else {
          add_file(item, within);
        }
      } catch (const InputError& error) {
        contents.unread.push_back(fmt::format("{} ({})", name, error.what()));
      }
    }
  }

  HandInContents contents;
  std::string by_product;  // the name of the first

 private:
  std::string read(const Item& item, std::size_t limit) {
    std::string bytes = item.read(std::min(limit, bytes_left_));
    bytes_left_ -= bytes.size();
    return bytes;
  }

  void add_file(const Item& item, const std::string& within) {
    const bool is_source = language_of(SourceFile{item.name()}) != Language::other;
    SourceFile file{item.name(), read(item, is_source ? max_source_bytes : largest_text)};
    if (is_among(item.extension(), {".html", ".htm"})) file.text = text_of_html(file.text);
    // A text may have a program, and under it what that printed.
    if (!is_source)
      contents.texts.push_back({printable(file.name), file.text, printable(within + item.path)});
    if (language_of(file) == Language::other || file.text.size() > max_source_bytes) return;
    file.name = restored_name(file);
    contents.sources.push_back({within + item.path, std::move(file), item.on_disk});
  }

  std::size_t files_ = 0;
  std::size_t bytes_left_ = most_bytes;
};

}  // namespace

HandInContents open_hand_in(const Items& files) {
  Unpacker unpacker;
  unpacker.add(files, "", 0);
  HandInContents& contents = unpacker.contents;
  const bool is_empty =
      contents.sources.empty() && contents.texts.empty() && contents.unread.empty();
  if (is_empty && !unpacker.by_product.empty()) contents.unread.push_back(unpacker.by_product);
  return std::move(contents);
}

}  // namespace knights
