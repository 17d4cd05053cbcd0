// Whether a program's search went wrong, and by which bug. It takes evidence that no correct search
// of any kind would leave.
#pragma once

#include "record/evidence.hpp"

namespace knights {

// A mistake that is none of the named bugs, though its effects may be like theirs.
struct OwnMistake {
  enum class Kind : unsigned char {
    shared_rows,  // in Python, every row is the same list
    old_count,    // the recursive call is given k++
  };
  Kind kind;
  SourceLine line;
};

struct Accusation {
  Departure departure;
  std::vector<Bug> bugs;              // best first
  std::optional<OwnMistake> mistake;  // in place of those
};

std::optional<Accusation> accuse(const ProgramEvidence& seen);

}  // namespace knights
