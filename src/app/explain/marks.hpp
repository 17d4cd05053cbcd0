// What the board points out besides the path: where the knight may go, and what has gone wrong.
#pragma once

#include <string>
#include <vector>

#include "app/player.hpp"
#include "search/pruning/diagnosis.hpp"

namespace knights {

struct Mark {
  enum class Kind : unsigned char {
    candidate,
    next,      // the candidate that will be taken, or the hint
    rejected,  // a square that was considered and refused
    trouble,   // a square that is stranded, is to blame for a pruning, or is a checked tour's fault
    blamed,    // the move that stranded a square
  };
  Kind kind;
  Square square;
  std::string label;
  std::string short_label;  // for a small square
};

// A search's candidates, and its stranded or hopeless squares.
std::vector<Mark> marks_of(const Lane& lane);

// It is labelled with its place in the move order, or else with its number of onward moves.
Mark candidate_mark(const Run& run, int move, bool count_onward);
void add_trouble(std::vector<Mark>& marks, const std::vector<Square>& squares, const char* label);
void add_stranding(std::vector<Mark>& marks, const Lane& lane);

// This looks only at the moves that are standing still, so that it does not flicker at speed.
std::optional<Stranding> stranding_of(const Lane& lane);

}  // namespace knights
