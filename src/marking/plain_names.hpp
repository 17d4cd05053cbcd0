// Whose a file or a folder is, where no course system has named it.
#pragma once

#include <map>
#include <set>

#include "marking/course_names.hpp"
#include "marking/download.hpp"

namespace knights {

// What a marker keeps beside the hand-ins.
bool is_markers_own(const Item& item);

// Plain folders have no ids, so a section's name goes before each student's to keep namesakes
// apart.
Items with_sections_in_names(Items items);

// A folder or a file is named after its student, and a file perhaps also after what it holds.
class PlainNames {
 public:
  explicit PlainNames(const Items& items);

  NamedFile of(const Item& item) const;
  // Whether this is a loose file whose first word is also that of another student's.
  bool may_be_anothers(const Item& item) const;

 private:
  std::map<std::string, std::string> spellings_;  // of each name, by its lower case
  std::map<std::string, std::set<std::string>> names_by_first_word_;  // of loose files
};

}  // namespace knights
