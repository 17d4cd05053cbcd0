#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "marking/candidates.hpp"
#include "marking/judging.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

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
  const auto crashes_later = [&](const Candidate& each) {
    return each.place.first == right.place.first && each.place > right.place &&
           each.judgement.crash.kind != Crash::Kind::none;
  };
  if (right.judgement.is_claim && std::ranges::any_of(left, crashes_later))
    return judged.path + " shows a crash after it says that there is no tour.";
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

CaseResult result_for(const Case& asked, const Judgement& judgement, const HandedText& source) {
  const auto left_open = [&](std::string reason) {
    return CaseResult{CaseVerdict::unknown, std::move(reason), {}, judgement};
  };
  if (may_show_failure(asked, judgement))
    return left_open(
        "This case has no tour. Its output shows an unfinished one, and no line in it was read as "
        "\"no solution\".");
  if (judgement.is_claim && !judgement.is_right()) {
    const std::string said = message_without_flags(judgement);
    if (is_write_up(source)) return left_open(source.name + " may not be its output. " + said);
    // Unlike a tour, it has no board to bear out how its words were read.
    if (judgement.is_of_other_start)
      return left_open("It seems to be about another start. " + said);
  }
  return result_of(judgement);
}

bool has_tours_in_several_texts(const Candidates& candidates) {
  std::set<std::size_t> texts;
  for (const auto& [place, judgement] : candidates) {
    if (judgement.verdict == Verdict::tour) texts.insert(place.first);
  }
  return texts.size() > 1;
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

  std::vector<bool> is_repeated;
  is_repeated.reserve(cases.size());
  for (const Candidates& of_case : candidates)
    is_repeated.push_back(has_tours_in_several_texts(of_case));
  const std::vector<std::optional<Candidate>> chosen = take_one_for_each_case(candidates);
  std::vector<CaseResult> results;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Candidates& left = candidates[index];
    const std::optional<Candidate>& own = chosen[index];
    results.push_back(
        own ? result_for(cases[index], own->judgement, contents.texts[own->place.first])
            : for_want_of_result(contents, left, cases[index], stop));
    results.back().is_repeated = is_repeated[index];
    if (own && own->judgement.is_right())
      results.back().doubt = doubt_about(*own, left, contents.texts, cases[index]);
  }
  return results;
}

}  // namespace knights
