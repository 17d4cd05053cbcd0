// Which of the results in a hand-in's texts answers which case.
#pragma once

#include "marking/contents.hpp"
#include "marking/marks.hpp"

namespace knights {

// A result in one of the texts, as it stands to one case.
struct Candidate {
  std::pair<std::size_t, std::size_t> place;  // the text, and the line in it
  Judgement judgement;
};
using Candidates = std::vector<Candidate>;

Candidates candidates_for(const Case& own, const std::vector<Case>& cases,
                          const std::vector<HandedText>& texts, const std::stop_token& stop);

// The right results are dealt out first. What is used up is taken out of every case's candidates.
std::vector<std::optional<Candidate>> take_one_for_each_case(std::vector<Candidates>& candidates);

// Whether a text shows a run on this board, in any language: by its name, or by two prompts in a
// row that were answered with its sides.
bool shows_run_on(Size size, const HandedText& handed, const std::stop_token& stop);

}  // namespace knights
