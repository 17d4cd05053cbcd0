// Everything that a search lets the window see, as one value that tests can compare.
#pragma once

#include <ostream>
#include <vector>

#include "search/search.hpp"

namespace knights {

struct SearchState {
  Progress progress;
  Path path;
  std::vector<std::vector<int>> untried;  // by level
  std::vector<std::vector<Call>> calls;   // by level
  std::vector<Placements> heat;

  friend bool operator==(const SearchState&, const SearchState&) = default;

  friend std::ostream& operator<<(std::ostream& out, const SearchState& state) {
    const Progress& now = state.progress;
    out << status_names.of(now.status) << " at step " << now.steps().value() << ", deepest "
        << now.deepest << ", settled " << now.settled << (now.taken_back ? ", backtracked" : "");
    for (std::size_t level = 0; level < state.path.size(); ++level) {
      out << "\n(" << state.path[level].row << ',' << state.path[level].col << ") calls";
      for (const Call call : state.calls[level]) {
        out << ' ' << call.move << '@' << call.placement.value();
      }
      out << " untried";
      for (const int move : state.untried[level]) out << ' ' << move;
    }
    out << "\nheat";
    for (const Placements count : state.heat) out << ' ' << count.value();
    return out;
  }
};

inline SearchState state_of(const Search& search) {
  SearchState state{.progress = search.progress(), .path = search.path(), .heat = search.heat()};
  for (int level = 0; level < state.progress.depth; ++level) {
    state.untried.push_back(search.untried(level));
    state.calls.push_back(search.calls(level));
  }
  return state;
}

}  // namespace knights
