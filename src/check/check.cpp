// The text is made plain, cut into tokens and grouped into lines (see lines/). Finder adds each
// line to the table or list that it continues, or reads it as prose (see forms/). What it finds
// goes to Results (see grading/).
#include "check/check.hpp"

#include "check/forms/forms.hpp"
#include "check/forms/square_list.hpp"
#include "check/forms/table.hpp"
#include "check/grading/results.hpp"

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
    if (line.has_words() && line.squares.size() <= 1 && claims_no_tour(prose)) {
      accept_claim(line, prose);
    } else if (!line.squares.empty()) {
      const bool continues = list_.is_continued_by(line);
      if (!continues) finish_open_results();
      if (line.has_words() && (!continues || !line.move_number)) accept_statements(prose);
      list_.add(line);
    } else if (is_row) {
      if (!list_.empty()) finish_open_results();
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

  void accept_statements(std::span<const Token> prose) {
    if (read_statements(prose, context_.stated)) just_claimed_ = false;
  }

  void accept_claim(const Line& line, std::span<const Token> prose) {
    finish_open_results();
    Claim claim = claim_in(prose);
    // The two numbers of "after 1,003 calls" or "calls: (1,517)" are no square.
    if (!line.squares.empty() && !line.may_be_count && line.squares.front().col < 100) {
      claim.named.set_start(line.squares.front(), line.names_squares);
    }
    // Programs often make one claim twice, once vaguely. Keep the more specific of the two.
    const bool is_specific = claim.named.rows || claim.named.cols || claim.named.start_row;
    if (just_claimed_ && !is_specific) return;
    if (just_claimed_) results_.drop_last_if_unreadable();
    Finding finding = judge_claim(claim, context_);
    finding.line = line.number;
    record(std::move(finding));
    just_claimed_ = true;
  }

  void finish_open_results() {
    if (!list_.empty()) record(judge_list(list_.take(), context_));
    if (table_.empty()) return;
    for (Finding& finding : table_.take_findings(context_)) record(std::move(finding));
  }

  void record(Finding finding) {
    if (finding.likeness == Likeness::good) {
      // The board may serve the next result too, but the start belonged to this one.
      const bool leads_on = !finding.is_finished() && finding.judgement.start == context_.start();
      if (!leads_on && !finding.may_be_trace) context_.stated.forget_start();
      just_claimed_ = false;
    }
    results_.add(std::move(finding));
  }

  LineReader lines_;
  std::size_t searched_claims_ = 0;
  Context context_;
  // At most one of these two is open at a time.
  Table table_;
  ListGatherer list_;

  Results results_;
  bool just_claimed_ = false;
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

}  // namespace
}  // namespace reading

std::vector<Judgement> check_text(std::string_view bytes, const Expected& expected,
                                  const std::stop_token& stop) {
  try {
    reading::refuse_past(max_check_bytes, bytes.size(), "bytes");
    reading::StopCheck check_stop(stop);
    const std::optional<std::string> plain = reading::to_plain_text(bytes, check_stop);
    return reading::read_text(plain ? *plain : bytes, expected, check_stop);
  } catch (const InputError& refusal) {
    return {Judgement{.message = refusal.what()}};
  }
}

}  // namespace knights
