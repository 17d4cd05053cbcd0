#include "practice/hand_in.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "text/input_error.hpp"

namespace knights {
namespace {

constexpr int hand_in_version = 1;
constexpr std::string_view hand_in_opening = "knights-tour hand-in ";
constexpr std::size_t most_answers = 200;

// A course system's editor may join the lines, change the case, or put in spaces that do not break.
AnswerSheet read_hand_in(std::string text) {
  for (auto at = text.find("\u00A0"); at != std::string::npos; at = text.find("\u00A0", at))
    text.replace(at, 2, " ");
  std::istringstream words(text);
  const auto next = [&] {
    std::string word;
    if (!(words >> word)) throw InputError("the hand-in is cut short");
    return lower_case(word);
  };
  const auto value_of = [&](std::string_view label, std::string_view other = "") {
    if (const std::string found = next(); found != label && found != other) {
      throw InputError(
          fmt::format("the hand-in has {} in place of \"{}\"", in_quotes(found), label));
    }
    return next();
  };
  if (const int version = parse_number(next(), "the hand-in's version", 1, 9999);
      version > hand_in_version) {
    throw InputError(
        fmt::format("the hand-in is of version {}, which needs a newer program", version));
  }
  AnswerSheet sheet;
  auto& [quiz, answers] = sheet.answered;
  quiz.kind = value_of("set:");
  quiz.code = value_of("seed:", "questions:");
  for (std::string word = value_of("answers:"); word != "name:"; word = next()) {
    if (answers.size() == most_answers) throw InputError("the hand-in has too many answers");
    // One that was copied out by hand may have commas between its answers.
    word.erase(word.find_last_not_of(",;") + 1);
    if (!word.empty()) answers.push_back(word);
  }
  std::getline(words, sheet.name);
  sheet.name =
      printable(trimmed(sheet.name.substr(0, std::min<std::size_t>(sheet.name.find('\r'), 200))));
  return sheet;
}

}  // namespace

Quiz quiz_of(PracticeSet set, Seed seed) {
  return {std::string(practice_set_names.of(set)), to_text(seed)};
}

AnswerKey key_for(const Quiz& quiz, const std::vector<AnswerKey>& lessons) {
  if (quiz.is_lesson()) {
    const auto found = std::ranges::find(lessons, quiz, &AnswerKey::quiz);
    if (found != lessons.end()) return *found;
    throw InputError(
        "it answers a lesson that is not known; open that lesson first, or give it with --lesson");
  }
  const PracticeSet set = practice_set_names.parse(quiz.kind);
  const Seed seed = parse_seed(quiz.code);
  AnswerKey key{quiz_of(set, seed), quiz.kind};
  for (const Exercise& exercise : exercises_of(set, seed))
    key.right.push_back(exercise.right().code);
  return key;
}

std::string hand_in_text(const AnswerSheet& sheet) {
  const auto& [quiz, answers] = sheet.answered;
  return fmt::format("{}{}\nSet: {}\n{}: {}\nAnswers: {}\nName: {}\n", hand_in_opening,
                     hand_in_version, quiz.kind, quiz.is_lesson() ? "Questions" : "Seed", quiz.code,
                     fmt::join(answers, " "), printable(trimmed(sheet.name)));
}

bool has_hand_in(std::string_view text) {
  return lower_case(text).find(hand_in_opening) != std::string::npos;
}

std::vector<AnswerSheet> read_hand_ins(std::string_view text) {
  constexpr std::size_t longest = 5000;
  constexpr std::size_t most = 20;
  const std::string plain = lower_case(text);
  std::vector<AnswerSheet> sheets;
  for (auto at = plain.find(hand_in_opening); at != std::string::npos;) {
    if (sheets.size() == most) throw InputError(fmt::format("one text may have {} hand-ins", most));
    const std::size_t begin = at + hand_in_opening.size();
    at = plain.find(hand_in_opening, begin);
    sheets.push_back(read_hand_in(std::string(text.substr(begin, std::min(at - begin, longest)))));
  }
  return sheets;
}

std::string without_hand_ins(std::string text) {
  for (auto at = lower_case(text).find(hand_in_opening); at != std::string::npos;
       at = lower_case(text).find(hand_in_opening, at))
    text.erase(at, text.find_first_of("\r\n", lower_case(text).find("name:", at)) - at);
  return text;
}

std::vector<std::string> AnswerBook::answers_to(const Quiz& quiz) const {
  const auto found = std::ranges::find(entries_, quiz, &Answered::quiz);
  return found == entries_.end() ? std::vector<std::string>{} : found->answers;
}

void AnswerBook::put(Answered entry) {
  constexpr std::size_t most_kept = 20;
  forget(entry.quiz);
  entries_.push_back(std::move(entry));
  if (entries_.size() > most_kept) entries_.erase(entries_.begin());
}

void AnswerBook::note(const Quiz& quiz, std::size_t question, const std::string& answer) {
  std::vector<std::string> answers = answers_to(quiz);
  answers.resize(std::max(answers.size(), question + 1), std::string(no_answer));
  if (answers[question] == no_answer) answers[question] = answer;
  put({quiz, std::move(answers)});
}

void AnswerBook::forget(const Quiz& quiz) {
  std::erase_if(entries_, [&](const Answered& entry) { return entry.quiz == quiz; });
}

void AnswerBook::follow(const AnswerBook& before, const AnswerBook& after) {
  for (const Answered& entry : before.entries_) {
    if (after.answers_to(entry.quiz).empty()) forget(entry.quiz);
  }
  for (const Answered& entry : after.entries_) {
    if (entry.answers != before.answers_to(entry.quiz)) put(entry);
  }
}

std::string AnswerBook::to_text() const {
  std::string text;
  for (const auto& [quiz, answers] : entries_)
    text += fmt::format("{} {} {};", quiz.kind, quiz.code, fmt::join(answers, " "));
  return text;
}

AnswerBook AnswerBook::from_text(std::string_view text) {
  AnswerBook book;
  std::istringstream entries{std::string(text)};
  for (std::string line; std::getline(entries, line, ';');) {
    std::istringstream words(line);
    Answered entry;
    words >> entry.quiz.kind >> entry.quiz.code;
    for (std::string word; entry.answers.size() < most_answers && words >> word;)
      entry.answers.push_back(word);
    if (!entry.answers.empty()) book.put(std::move(entry));
  }
  return book;
}

}  // namespace knights
