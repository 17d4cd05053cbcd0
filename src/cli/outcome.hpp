// What came of a search, as the commands report it.
#pragma once

#include "cli/command.hpp"

namespace knights {

struct Outcome {
  std::string_view strategy;       // the one that answered
  const Search* search = nullptr;  // null if theory says, without a search, that there is no tour
  double seconds = 0;
  std::optional<Progress> counted;  // by hand, more has happened than the search knows of

  Progress progress() const {
    if (counted) return *counted;
    return search != nullptr ? search->progress() : Progress{.status = Status::none};
  }
};

Exit exit_for(Status status);

// Why a search of this setup ended with Status::none, after passing so many tours.
std::string reason_for_none(const Setup& setup, Base base, Tours found = {});

// ", with 2 blocked squares and the chosen end", or nothing for a plain board.
std::string variant_words(const Setup& setup);

// The keys that begin a JSON object, with a comma after each: the board, its rules, and the start
// if there is one.
std::string puzzle_keys(const Setup& setup, std::optional<Square> start = {});
// Ends a JSON object with its "path". It streams, so that a huge tour is never held as text.
void print_path_key(std::ostream& out, int length, const std::function<Square(int)>& square_at);

// One line, with the keys of `solve --format json` and then those in `more`, each with a comma.
void print_solve_json(std::ostream& out, const Setup& setup, const Outcome& outcome,
                      std::string_view more = "");

}  // namespace knights
