#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "marking/judging.hpp"
#include "text/input_error.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

// A result in one of the texts, as it stands to one case.
struct Candidate {
  std::pair<std::size_t, std::size_t> place;  // the text, and the line in it
  Judgement judgement;
};
using Candidates = std::vector<Candidate>;

// A file called 4x4.txt is not about 8x8, though "No solution" in it would fit both.
bool is_named_for_another(const std::string& name, const Case& own,
                          const std::vector<Case>& cases) {
  const auto is_named = [&](const Case& each) {
    return has_any(lower_case(name), {to_text(each.size)});
  };
  return !is_named(own) && std::ranges::any_of(cases, is_named);
}

Candidates candidates_for(const Case& own, const std::vector<Case>& cases,
                          const std::vector<HandedText>& texts, const std::stop_token& stop) {
  Candidates all;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const bool is_anothers = is_named_for_another(texts[index].name, own, cases);
    for (Judgement& judgement : check_text(texts[index].text, own.expected(), stop)) {
      if (is_anothers && judgement.verdict != Verdict::tour) continue;
      all.push_back({{index, judgement.line}, std::move(judgement)});
    }
  }
  return all;
}

// Whether a text shows a run on this board, in any language: by its name, or by two prompts in a
// row that were answered with its sides.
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

// What a student writes in such a file need not be what the program printed.
bool is_write_up(const HandedText& handed) {
  const std::string name = lower_case(handed.name);
  return name.ends_with(".md") || has_any(name, {"readme", "read me", "notes", "report", "writeup",
                                                 "write-up", "reflection", "comments"});
}

// A folder may hold the teacher's sample, an older attempt or several students' work.
std::string doubt_about(const Candidate& right, const Candidates& left,
                        const std::vector<HandedText>& texts, const Case& asked) {
  const HandedText& judged = texts[right.place.first];
  const auto rival = std::ranges::find_if(left, [&](const Candidate& each) {
    const Judgement& other = each.judgement;
    // A program may show how far it got.
    const bool is_progress =
        each.place.first == right.place.first && other.verdict == Verdict::partial;
    return other.size && !other.is_right() && !is_progress && !other.is_of_other_board &&
           !other.is_of_other_start;
  });
  if (rival != left.end()) {
    return fmt::format(
        "For {}, {} has a right result and {}a wrong one.", asked.in_words(), judged.path,
        rival->place.first == right.place.first ? "" : texts[rival->place.first].path + " ");
  }
  if (right.judgement.was_given_other_start)
    return fmt::format("For {}, {} shows that another start was typed.", asked.in_words(),
                       judged.path);
  const bool may_be_anothers =
      has_any(lower_case(judged.name), {"expected", "sample", "example"}) ||
      (right.judgement.is_claim && is_write_up(judged));
  return may_be_anothers ? judged.path + " was judged, which may not be its own output." : "";
}

CaseResult for_want_of_result(const HandInContents& contents, const Candidates& left,
                              const Case& asked, const std::stop_token& stop) {
  std::vector<std::string> unread = contents.unread;
  for (const auto& [place, judgement] : left) {
    const std::string& name = contents.texts[place.first].name;
    if (judgement.crash.kind != Crash::Kind::none || judgement.needs_question) {
      // A crash may have come from a slip in typing, so a person is to judge it.
      const CaseResult said = result_of(judgement);
      return {CaseVerdict::unreadable, name + ": " + said.reason, said.bug};
    }
    if (!judgement.size && !trimmed(contents.texts[place.first].text).empty() &&
        std::ranges::count(unread, name) == 0)
      unread.push_back(name);
  }
  for (const HandedText& handed : contents.texts) {
    if (std::ranges::count(unread, handed.name) == 0 && shows_run_on(asked.size, handed, stop))
      unread.push_back(handed.name);
  }
  const std::string none = fmt::format("No result for {} was found", asked.in_words());
  constexpr std::size_t most_named = 5;
  const bool has_more = unread.size() > most_named;
  unread.resize(std::min(unread.size(), most_named));
  const std::string where = unread.empty()
                                ? ""
                                : fmt::format(" It may be in what could not be read: {}{}.",
                                              fmt::join(unread, ", "), has_more ? " and more" : "");
  if (!contents.sources.empty())
    return {CaseVerdict::unknown, none + ", and its program was not run." + where};
  if (!unread.empty()) return {CaseVerdict::unreadable, none + "." + where};
  const auto other = std::ranges::find_if(
      left, [](const Candidate& each) { return each.judgement.is_of_other_board; });
  if (other != left.end()) {
    return {CaseVerdict::unknown,
            none + ", but there is another. " + message_without_flags(other->judgement),
            {},
            other->judgement};
  }
  return {CaseVerdict::missing, contents.texts.empty() ? "Nothing was handed in." : none + "."};
}

// Where there is no tour, a program may show how far it got, and say so in words of its own. A
// board with just one empty square is more likely offered as a tour.
bool may_show_failure(const Case& asked, const Judgement& judgement) {
  return judgement.verdict == Verdict::partial &&
         std::ssize(judgement.path) + 1 < asked.size.area() &&
         existence({.size = asked.size, .opening = {asked.start}}) == Existence::no;
}

// A claim has no board to show whether its program gives the column first, or counts rows upwards.
bool may_name_start_otherwise(const Case& asked, const Judgement& claim) {
  return claim.is_of_other_start && (claim.start == Square{asked.start.col, asked.start.row} ||
                                     claim.start == asked.size.upside_down(asked.start));
}

CaseResult result_for(const Case& asked, const Judgement& judgement, const HandedText& source) {
  const auto left_open = [&](std::string reason) {
    return CaseResult{CaseVerdict::unknown, std::move(reason), {}, judgement};
  };
  if (may_show_failure(asked, judgement))
    return left_open(
        "It shows an unfinished tour. This case has none, but no line that says so was found.");
  if (judgement.is_claim && !judgement.is_right()) {
    const std::string said = message_without_flags(judgement);
    if (is_write_up(source)) return left_open(source.name + " may not be its output. " + said);
    if (may_name_start_otherwise(asked, judgement))
      return left_open("It may name its start in another way. " + said);
  }
  return result_of(judgement);
}

// The right results are dealt out first. What is used up is taken out of every case's candidates.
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

}  // namespace

CaseResult result_of(Judgement judgement) {
  CaseResult result{judgement.is_right() ? CaseVerdict::correct : CaseVerdict::wrong,
                    message_without_flags(judgement)};
  if (!judgement.likely_bugs.empty()) {
    // An empty board or a false claim fits many bugs, and would only blur the class's tally.
    if (judgement.likely_bugs.size() <= 2) result.bug = judgement.likely_bugs.front();
    result.reason += " " + advice_for(judgement);
  }
  result.board = std::move(judgement);
  return result;
}

std::vector<CaseResult> judge_outputs(const HandInContents& contents,
                                      const std::vector<Case>& cases, const std::stop_token& stop) {
  std::vector<Candidates> candidates;
  candidates.reserve(cases.size());
  for (const Case& each : cases)
    candidates.push_back(candidates_for(each, cases, contents.texts, stop));

  const std::vector<std::optional<Candidate>> chosen = take_one_for_each_case(candidates);
  std::vector<CaseResult> results;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Candidates& left = candidates[index];
    const std::optional<Candidate>& own = chosen[index];
    results.push_back(
        own ? result_for(cases[index], own->judgement, contents.texts[own->place.first])
            : for_want_of_result(contents, left, cases[index], stop));
    if (own && own->judgement.is_right())
      results.back().doubt = doubt_about(*own, left, contents.texts, cases[index]);
  }
  return results;
}

}  // namespace knights
