// What the recursive code does between one step and the next, line by line.
// It is derived from the state for display; reading it changes no counter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history/run.hpp"
#include "search/pruning/diagnosis.hpp"

namespace knights {

struct TraceLine {
  Role role;
  std::string text;
  std::optional<Square> candidate;  // the square being considered; it may be off the board
  bool rejected = false;
};

// A line of pseudocode as it reads for this setup.
std::string code_for(const CodeLine& line, const Setup& setup);

// Never empty. The first line is the step that was just taken.
std::vector<TraceLine> trace(const Run& run);

// Why the knight's present square was given up, if the run's strategy has just pruned it.
std::optional<Diagnosis> just_pruned(const Run& run);

}  // namespace knights
