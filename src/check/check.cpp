// The text is made plain, cut into tokens and grouped into lines (see text/). Finder adds each line
// to the table or list that it continues, or reads it as prose, and collects the results.
#include "check/check.hpp"

#include <fmt/format.h>

#include "check/forms/forms.hpp"
#include "check/forms/square_list.hpp"
#include "check/forms/table.hpp"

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
    return conclude();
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
    has_words_ = has_words_ || line.has_words();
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
    Context own = context_;  // a board or start named here applies only here
    bool is_specific = read_statements(prose, own.stated);
    for (const Square square : line.squares) {
      own.stated.start_row = square.row;
      own.stated.start_col = square.col;
      is_specific = true;
    }
    // Programs often make one claim twice, once vaguely. Keep the more specific of the two.
    if (just_claimed_ && !is_specific) return;
    if (just_claimed_ && !results_.back().judgement.size) results_.pop_back();
    Finding finding = judge_claim(claim_in(prose), own);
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
    refuse_past(max_candidates, ++candidates_, "separate tables and lists");
    if (finding.likeness == Likeness::good) {
      squares_ += finding.judgement.path.size();
      refuse_past(max_entries, squares_, "squares in all its results");
      refuse_past(max_check_results, results_.size() + 1, "results");
      results_.push_back(std::move(finding));
      // The board may serve the next result too, but the start belonged to this one.
      context_.stated.start_row = context_.stated.start_col = std::nullopt;
      just_claimed_ = false;
    } else if (finding.likeness != Likeness::none) {
      const bool is_bulky = finding.likeness == Likeness::poor || !finding.is_legal();
      if (is_bulky && !skipped_line_) skipped_line_ = finding.line;
      if (finding.likeness == Likeness::slight && !fallback_) fallback_ = std::move(finding);
    }
  }

  Finding last_resort() {
    if (candidates_ == 0 && !has_words_) return unreadable("No tour was found: the text is empty.");
    if (fallback_) {
      const bool is_alone = candidates_ == 1 && !has_words_;
      const bool is_announced =
          fallback_->is_legal() && fallback_->judgement.size == context_.size();
      if (is_alone || is_announced) return std::move(*fallback_);
    }
    return unreadable(fmt::format(
        "No tour was found{}; print a grid of move numbers, a list of squares or \"No solution\".",
        skipped_line_ ? fmt::format(": what begins on line {} is not like one", *skipped_line_)
                      : " in the text"));
  }

  std::vector<Judgement> conclude() {
    if (results_.empty()) {
      results_.push_back(last_resort());
    } else if (skipped_line_) {
      results_.back().note(fmt::format("What begins on line {} is not like a tour, and is skipped.",
                                       *skipped_line_));
    }
    std::vector<Judgement> judgements;
    for (Finding& result : results_) {
      hold_to(context_.expected, result.judgement);
      result.judgement.message += result.notes;
      result.judgement.suggests_flag = result.suggests_flag;
      if (results_.size() > 1) result.judgement.message += fmt::format(" (Line {}.)", result.line);
      judgements.push_back(std::move(result.judgement));
    }
    return judgements;
  }

  LineReader lines_;
  std::size_t searched_claims_ = 0;
  Context context_;
  // At most one of these two is open at a time.
  Table table_;
  ListGatherer list_;

  std::vector<Finding> results_;
  std::optional<Finding> fallback_;
  std::optional<std::size_t> skipped_line_;
  std::size_t candidates_ = 0;
  std::size_t squares_ = 0;
  bool has_words_ = false;
  bool just_claimed_ = false;
};

// Readings rank by their tours, and then by how far their paths are legal.
std::pair<int, std::size_t> merit_of(const std::vector<Judgement>& judgements) {
  std::pair<int, std::size_t> merit;
  for (const Judgement& judgement : judgements) {
    merit.first += judgement.verdict == Verdict::tour ? 1 : 0;
    merit.second += judgement.path.size();
  }
  return merit;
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
