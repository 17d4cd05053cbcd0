// Choosing a file to read or write. SDL 2 has no dialog of its own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gui/exporter.hpp"
#include "gui/widgets/ui.hpp"

namespace knights {

class FileDialog {
 public:
  // Draws the window's dialog, if that is one of the file dialogs.
  void draw(Ui& ui, Exporter& exporter);

 private:
  struct Entry {
    bool is_file;
    std::filesystem::path name;
    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  void open(Ui& ui);
  void enter_folder(const std::filesystem::path& folder);
  void draw_inside(Ui& ui, Rect room, Exporter& exporter);
  bool draw_entries(Ui& ui, Rect rect);
  void accept(Ui& ui, Exporter& exporter);

  Dialog shown_ = Dialog::none;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string complaint_;
  std::filesystem::path to_replace_;  // the user has been asked about this file
  bool wants_focus_ = false;
};

}  // namespace knights
