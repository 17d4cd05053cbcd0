#include "marking/candidates.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "text/input_error.hpp"

namespace knights {
namespace {

// A file called 4x4.txt is not about 8x8, though "No solution" in it would fit both.
bool is_named_for_another(const std::string& name, const Case& own,
                          const std::vector<Case>& cases) {
  const auto is_named = [&](const Case& each) {
    return has_any(lower_case(name), {to_text(each.size)});
  };
  return !is_named(own) && std::ranges::any_of(cases, is_named);
}

}  // namespace

Candidates candidates_for(const Case& own, const std::vector<Case>& cases,
                          const std::vector<HandedText>& texts, const std::stop_token& stop) {
  Candidates all;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const bool is_anothers = is_named_for_another(texts[index].name, own, cases) &&
                             !shows_run_on(own.size, texts[index], stop);
    for (Judgement& judgement : check_text(texts[index].text, own.expected(), stop)) {
      if (is_anothers && judgement.verdict != Verdict::tour) continue;
      all.push_back({{index, judgement.line}, std::move(judgement)});
    }
  }
  return all;
}

std::vector<std::optional<Candidate>> take_one_for_each_case(std::vector<Candidates>& candidates) {
  std::vector<std::optional<Candidate>> chosen(candidates.size());
  std::set<std::pair<std::size_t, std::size_t>> used;
  const auto take = [&](std::size_t index, auto fits) {
    for (const Candidate& candidate : candidates[index]) {
      if (chosen[index] || used.contains(candidate.place) || !fits(candidate.judgement)) continue;
      used.insert(candidate.place);
      chosen[index] = candidate;
    }
  };
  // A claim that names no board fits several cases, so the case with the least choice goes first.
  std::vector<std::size_t> order(candidates.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    return std::ranges::count_if(candidates[index], &Judgement::is_right, &Candidate::judgement);
  });
  for (const std::size_t index : order)
    take(index, [](const Judgement& each) { return each.is_right(); });
  // A second copy of a right answer is no wrong answer to another case, unless it is a claim beside
  // the first.
  for (const Candidates& of_case : candidates) {
    for (const auto& [place, judgement] : of_case) {
      const bool is_beside = std::ranges::any_of(
          used, [text = place.first](const auto& taken) { return taken.first == text; });
      if (judgement.verdict == Verdict::tour || (judgement.is_right() && !is_beside))
        used.insert(place);
    }
  }
  for (const bool allows_other_start : {false, true}) {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      take(index, [&](const Judgement& each) {
        return each.size && !each.is_of_other_board &&
               (allows_other_start || !each.is_of_other_start);
      });
    }
  }
  for (Candidates& of_case : candidates)
    std::erase_if(of_case, [&](const Candidate& each) { return used.contains(each.place); });
  return chosen;
}

bool shows_run_on(Size size, const HandedText& handed, const std::stop_token& stop) {
  std::string text;
  try {
    text = lower_case(plain_text_of(handed.text, stop));
  } catch (const InputError&) {
    return false;  // it is binary, and so among the unread already
  }
  if (!has_any(text, {"\n"})) std::ranges::replace(text, '\r', '\n');
  const auto answers = [](std::string_view line, int side) {
    line = trimmed(line);
    return line.ends_with(fmt::format(" {}", side)) && has_any(line, {":", "?", "="});
  };
  const auto are_prompts = [&](std::string_view first, std::string_view second) {
    return answers(first, size.rows) && answers(second, size.cols);
  };
  const std::vector<std::string_view> lines = lines_of(text);
  return has_any(text, {to_text(size), fmt::format("{} x {}", size.rows, size.cols)}) ||
         std::ranges::adjacent_find(lines, are_prompts) != lines.end();
}

}  // namespace knights
