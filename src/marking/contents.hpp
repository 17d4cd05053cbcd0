// What is in one hand-in: its program, its outputs, and whatever cannot be read.
#pragma once

#include "marking/download.hpp"
#include "record/source.hpp"

namespace knights {

struct FoundSource {
  std::string path;  // in the hand-in
  SourceFile file;   // under the name that its language needs
  std::filesystem::path on_disk;
};

struct HandedText {
  std::string name;
  std::string text;
  std::string path;  // in the hand-in
};

struct HandInContents {
  std::vector<FoundSource> sources;
  std::vector<HandedText> texts;
  std::vector<std::string> unread;  // each is a name, and perhaps a cause in brackets
};

// Zips are opened. Whatever is wrong with a file, or past a limit, makes it unread.
HandInContents open_hand_in(const Items& files);

struct ChosenProgram {
  std::vector<FoundSource> sources;  // the first has its main
  bool has_rivals = false;           // another main was just as likely

  std::vector<SourceFile> files() const;
};

// The likeliest main, with the files that it needs.
ChosenProgram choose_program(const std::vector<FoundSource>& sources);

// The name that a file's language needs, without what a browser or Canvas added to tell copies
// apart.
std::string restored_name(const SourceFile& file);

}  // namespace knights
