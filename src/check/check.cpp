// The text is made plain, cut into tokens and grouped into lines (see lines/). Finder adds each
// line to the table or list that it continues, or reads it as prose (see forms/). What it finds is
// held to the question (see judge.hpp) and goes to Results (see grading/).
#include "check/check.hpp"

#include <fmt/format.h>

#include "check/forms/forms.hpp"
#include "check/forms/headings.hpp"
#include "check/forms/square_list.hpp"
#include "check/forms/table.hpp"
#include "check/grading/results.hpp"
#include "check/judge.hpp"

namespace knights {
namespace reading {
namespace {

class Finder {
 public:
  Finder(std::string_view text, Hashes hashes, const Expected& expected, StopCheck& check_stop)
      : lines_(Lexer(text, hashes, check_stop)), context_{expected, check_stop, searched_claims_} {}

  std::vector<Judgement> find() && {
    while (Line* line = lines_.next()) {
      if (line->object) accept_object(*line->object, line->number);
      accept(*line);
    }
    finish_open_results();
    return std::move(results_).conclude(context_);
  }

 private:
  void accept_object(Lexer lexer, std::size_t line) {
    std::optional<Finding> finding = judge_solve_object(lexer, context_);
    if (!finding) {
      lines_.ignore_objects_before(lexer);
      return;
    }
    finish_open_results();
    finding->line = line;
    record(std::move(*finding));
    lines_.resume_at(lexer);
  }

  void accept(Line& line) {
    if (line.has_words()) {
      results_.note_words();
      blank_out_hints(line);
    }
    const bool is_row = line.squares.empty() && line.cells.size() >= (line.has_words() ? 3 : 1);
    // A prompt may share its line with a grid's first row, whose numbers are not its answer.
    const std::span<const Token> prose =
        std::span(line.tokens).first(is_row ? line.cells_position : line.tokens.size());
    if (headings_.hear_answer(line)) last_said_ = std::nullopt;
    if (line.has_words() && accept_words(line, prose)) return;
    if (!line.squares.empty()) {
      accept_squares(line, prose);
    } else if (is_row) {
      if (!list_.empty() || table_.is_long_trace_before(line)) finish_open_results();
      if (line.has_words()) accept_statements(prose);
      table_.add(line);
    } else if (line.has_words()) {
      finish_open_results();
      accept_statements(prose);
    } else {
      table_.widen_gap(line.is_blank || line.opens_list ? 2 : 1);
      if (line.is_blank) list_.add_blank_line();
    }
  }

  void accept_squares(Line& line, std::span<const Token> prose) {
    const bool continues = list_.is_continued_by(line);
    if (!continues) finish_open_results();
    if (line.has_words() && (!continues || !line.move_number || list_.has_one_line())) {
      accept_statements(prose);
      if (continues) headings_.take_as_move(prose);
    }
    list_.add(line);
  }

  // Returns whether the line is a crash, a claim or a rule, and so no part of a list or table.
  bool accept_words(const Line& line, std::span<const Token> prose) {
    const bool may_claim = line.squares.size() < 2 ||
                           (line.squares.size() == 2 && mentions(prose, {"tour", "solution"}));
    const Denial denial = may_claim ? denial_in(prose) : Denial::none;
    if (reports_crash(line)) {
      accept_crash(line);
    } else if (denial == Denial::plain ||
               (denial == Denial::vague && is_right_claim(line, prose))) {
      accept_claim(claim_in(line, prose), line.number);
    } else if (lists_rule_squares(line)) {
      finish_open_results();
      headings_.hear_rule_squares(line);
    } else {
      return false;
    }
    return true;
  }

  // A line that names a square may be one step of a trace, so it must not break a list off.
  bool is_right_claim(const Line& line, std::span<const Token> prose) {
    if (!line.squares.empty() && !list_.empty()) return false;
    finish_open_results();
    return judge_claim(claim_in(line, prose), context_).is_right();
  }

  void accept_statements(std::span<const Token> prose) {
    if (headings_.hear(prose)) last_said_ = std::nullopt;
  }

  // One crash may take several lines. Python names the cause last, and the others first.
  void accept_crash(const Line& line) {
    finish_open_results();
    const bool goes_on = last_said_ == Form::crash;
    const std::string_view report = lines_.skip_stack_trace();
    if (!goes_on) crash_ = {};
    const Crash before = crash_.facts;
    learn_of_crash(report, crash_.facts);
    if (!goes_on || crash_.awaits_cause) {
      crash_.quote = report;
      crash_.line = line.number;
      crash_.awaits_cause = mentions(line.tokens, {"traceback"});
    } else if (crash_.facts == before) {
      return;
    }
    // A missing argument on the command line is a bad index too, but has nothing to do with a
    // board.
    const std::string_view last_call =
        report.substr(std::min(report.rfind("File \""), report.size()));
    if (last_call.find("argv[") != std::string_view::npos) crash_.reads_arguments = true;
    if (crash_.reads_arguments && crash_.facts.kind == Crash::Kind::bad_index)
      crash_.facts.kind = Crash::Kind::other;
    if (goes_on) results_.drop_last_if_unreadable();
    Finding finding = judge_crash(crash_.quote, crash_.facts, context_);
    finding.line = crash_.line;
    record(std::move(finding));
    last_said_ = Form::crash;
  }

  void accept_claim(const Claim& claim, std::size_t line) {
    finish_open_results();
    // Programs often make one claim twice, once vaguely. Keep the more specific of the two.
    const Stated& named = claim.named;
    const bool is_specific =
        named.rows || named.cols || named.start.row || !named.closed.value_or(true);
    if (last_said_ == Form::claim && !is_specific) return;
    if (last_said_ == Form::claim) results_.drop_last_if_unreadable();
    Finding finding = judge_claim(claim, context_);
    finding.line = line;
    // After a claim that names another puzzle, the next may be the answer. But two claims that name
    // nothing are about one run, whichever that was.
    const bool may_be_repeated =
        finding.misfits.empty() || (!is_specific && !named.closed.has_value());
    record(std::move(finding));
    if (may_be_repeated) last_said_ = Form::claim;
  }

  void finish_open_results() {
    if (!list_.empty()) record(judge_list(list_.take(), context_));
    if (table_.empty()) return;
    // A table's boards are read together, but its heading binds only the first finished one.
    bool is_headed = true;
    for (Finding& finding : table_.take_findings(context_)) {
      if (!is_headed) hold_to(asked_by_flags(context_.expected, finding.form), finding);
      if (finding.likeness == Likeness::good && finding.is_finished()) is_headed = false;
      record(std::move(finding));
    }
  }

  // A grid may be read either way up, so a tour from another corner can fit the flags by chance.
  void note_other_typed_start(Finding& finding) const {
    const Stated& run = context_.before;
    const std::optional<Square> typed = run.start.written();
    const std::optional<Square> asked = context_.expected.start;
    if (finding.judgement.verdict != Verdict::tour || !finding.is_right() || !run.is_board_typed ||
        !run.start_binds || !typed || !asked || run.start.base || may_write(run.start, *asked))
      return;
    finding.judgement.was_given_other_start = true;
    finding.note(fmt::format("The text gives the start as ({},{}).", typed->row, typed->col));
  }

  void record(Finding finding) {
    if (finding.likeness == Likeness::good) {
      note_other_typed_start(finding);
      headings_.pass(finding);
      if (finding.origin && finding.is_legal()) context_.usual_origin = *finding.origin;
      last_said_ = std::nullopt;
    }
    results_.add(std::move(finding));
  }

  LineReader lines_;
  std::size_t searched_claims_ = 0;
  Context context_;
  Headings headings_{context_.before};
  // At most one of these two is open at a time.
  Table table_;
  ListGatherer list_;

  Results results_{context_.expected.grading};
  std::optional<Form> last_said_;  // a claim or a crash, if nothing has been stated since
  struct {
    Crash facts;
    std::string_view quote;
    std::size_t line = 0;
    bool awaits_cause = false;
    bool reads_arguments = false;
  } crash_;  // the one that was reported last
};

// Readings rank by their tours, then by how far their paths are legal, and then by being sound.
auto merit_of(const std::vector<Judgement>& judgements) {
  std::size_t squares = 0;
  for (const Judgement& judgement : judgements) squares += judgement.path.size();
  return std::tuple(std::ranges::count(judgements, Verdict::tour, &Judgement::verdict), squares,
                    std::ranges::count(judgements, Verdict::partial, &Judgement::verdict));
}

// Only the numbers round a # can show what it is, so a text that has one is read both ways.
std::vector<Judgement> read_text(std::string_view text, const Expected& expected,
                                 StopCheck& check_stop) {
  std::vector<Judgement> plain = Finder(text, Hashes::ignored, expected, check_stop).find();
  const auto is_tour = [](const Judgement& result) { return result.verdict == Verdict::tour; };
  if (text.find('#') == std::string_view::npos || std::ranges::all_of(plain, is_tour)) return plain;
  std::vector<Judgement> holed = Finder(text, Hashes::blocked, expected, check_stop).find();
  return merit_of(holed) > merit_of(plain) ? std::move(holed) : std::move(plain);
}

std::vector<Judgement> read_plain_text(std::string_view text, const Expected& expected,
                                       StopCheck& check_stop) {
  const std::optional<std::string> output = without_source_code(text);
  std::vector<Judgement> judgements = read_text(output ? *output : text, expected, check_stop);
  if (output && judgements.size() == 1 && judgements.front().verdict == Verdict::unreadable) {
    return {{.message = "This is a program's source code. Run it, and check what it prints."}};
  }
  return judgements;
}

}  // namespace
}  // namespace reading

std::string message_without_flags(const Judgement& judgement) {
  std::string message = judgement.message;
  for (auto flag = message.find(" --"); judgement.suggests_flag && flag != std::string::npos;
       flag = message.find(" --")) {
    const std::size_t clause = std::min(message.rfind(';', flag), flag);
    message.erase(clause, message.find('.', flag) - clause);
  }
  return message;
}

std::string plain_text_of(std::string_view bytes, const std::stop_token& stop) {
  reading::StopCheck check_stop(stop);
  std::optional<std::string> plain = reading::to_plain_text(bytes, check_stop);
  return plain ? std::move(*plain) : std::string(bytes);
}

std::vector<Judgement> check_text(std::string_view bytes, const Expected& expected,
                                  const std::stop_token& stop) {
  try {
    reading::refuse_past(max_check_bytes, bytes.size(), "bytes");
    reading::StopCheck check_stop(stop);
    const std::optional<std::string> plain = reading::to_plain_text(bytes, check_stop);
    return reading::read_plain_text(plain ? *plain : bytes, expected, check_stop);
  } catch (const InputError& refusal) {
    return {Judgement{.message = refusal.what()}};
  }
}

}  // namespace knights
