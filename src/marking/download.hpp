// The files of a folder or a zip, as one flat list. None is read until it is asked for.
#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace knights {

struct Item {
  std::string path;  // in UTF-8, with / between folders; a folder's ends in one
  std::function<std::string(std::size_t limit)> read;  // throws InputError
  std::filesystem::path on_disk;                       // empty inside a zip

  bool is_folder() const { return path.empty() || path.ends_with('/'); }
  std::string name() const { return path.substr(path.rfind('/') + 1); }
  // The first part of the path: a folder with its /, or else the whole.
  std::string top() const { return path.substr(0, std::min(path.find('/'), path.size() - 1) + 1); }
  // In lower case, with its dot.
  std::string extension() const;
};
using Items = std::vector<Item>;

// One folder or zip stands for what is in it, and several things for themselves. Hidden files are
// left out. These throw InputError.
Items items_of(const std::vector<std::filesystem::path>& chosen);
Items items_in_zip(std::string bytes);

// If all are in one folder, that is taken off their paths.
Items out_of_sole_folder(Items items);

}  // namespace knights
