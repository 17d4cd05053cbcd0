#include "record/report.hpp"

#include <fmt/format.h>

#include "record/findings.hpp"
#include "text/input_error.hpp"
#include "words/words.hpp"

namespace knights {
namespace {

// The steps that a replay has: up to the first that cannot be drawn, or to the tour.
std::shared_ptr<const Script> script_of(ProgramEvidence&& seen, const ProgramReport& report) {
  const Conduct& conduct = seen.conduct;
  Script script{std::move(seen.search.steps)};
  const auto keep = [&](Steps steps) {
    script.steps.resize(static_cast<std::size_t>(steps.value()), ScriptStep::back());
  };
  if (const std::optional<Departure>& broken = conduct.broken_rule) {
    const bool can_be_drawn = broken->kind == Departure::Kind::revisit && conduct.tours == 0;
    keep(broken->step - Steps{can_be_drawn ? 0U : 1U});
  } else if (seen.is_at_tour()) {
    keep(conduct.last_placement);
    if (report.verdict == ProgramVerdict::correct) script.end = Status::found;
  } else if (seen.has_ended && seen.search.is_whole && !seen.stops_with_success()) {
    keep(Steps{2 * conduct.placements.value()});  // the last returns need not have been written
    if (seen.is_plain() && conduct.tours == 0) script.end = Status::none;
  }
  script.keeps_knights = report.departure &&
                         report.departure->kind == Departure::Kind::leaves_mark &&
                         seen.search.unplacing_stack < 0;
  return std::make_shared<const Script>(std::move(script));
}

ProgramReport report_on(std::string_view text, const std::stop_token& stop) {
  const Recording recording = read_recording(text);
  const bool is_cpp = std::ranges::any_of(
      recording.files, [](const SourceFile& file) { return language_of(file) == Language::cpp; });
  ProgramReport report{.language = is_cpp ? Language::cpp : recording.language,
                       .files = recording.files,
                       .has_read_input = !trimmed(recording.input).empty()};
  std::optional<ProgramEvidence> seen = gather_evidence(text, recording, stop);
  if (!seen) {
    report_unfollowed(report, recording, printout_of(recording.output, std::nullopt, stop));
    return report;
  }
  const std::optional<Accusation> accusation = accuse(*seen);
  accusation ? report_fault(report, *seen, *accusation) : report_result(report, *seen, stop);
  if (accusation && !report.departure) return report;  // no step of it can be shown
  report.has_order =
      seen->conduct.order && (accusation || seen->is_plain() || seen->conduct.goes_on_past_tour);
  report.placements = seen->placements;
  report.place_line = seen->marks.place;
  report.unplace_line = seen->marks.unplace;
  report.call_line = seen->marks.call;
  Setup setup = seen->setup;
  setup.script = script_of(std::move(*seen), report);
  report.setup = std::move(setup);
  return report;
}

}  // namespace

std::string ProgramReport::name_of(SourceLine line) const {
  return fmt::format("line {} of {}", line.number, files.at(line.file).name);
}

void add_unwatched_output(ProgramReport& report, std::string_view output, bool has_ended,
                          const std::stop_token& stop) {
  if (!report.setup) return;
  const Setup& setup = *report.setup;
  const Printout printed = printout_of(output, setup.size, stop);
  const bool is_right_claim = has_ended && printed.claims_none && existence(setup) == Existence::no;
  if (!printed.tour && !is_right_claim) return;
  report.verdict = ProgramVerdict::correct;
  report.finding = printed.tour
                       ? fmt::format("It is right: it printed a tour of {}.", to_text(setup.size))
                       : fmt::format("It is right: there is no {} of {} from {}, and it said so.",
                                     tour_noun(setup), to_text(setup.size), to_text(setup.start()));
  report.detail = fmt::format(
      "It was right as far as it was followed, for {} from {}. Watching slows it down, so it was "
      "then run unwatched.",
      counted(report.placements.value(), "placement"), to_text(setup.start()));
  if (const auto needed = forecast_brute_force(setup, stop); has_ended && needed)
    report.placements = placements_for(printed, *needed, setup.size).value_or(report.placements);
  report.forecast = report.seconds_needed = std::nullopt;
  report.lucky_lines.clear();
}

ProgramReport judge_recording(std::string_view text, const std::stop_token& stop) {
  try {
    const std::optional<std::string> narrow = from_utf16(text);
    return report_on(narrow ? *narrow : text, stop);
  } catch (const InputError& error) {
    return {.finding = "The recording cannot be used.", .detail = as_sentence(error.what())};
  }
}

}  // namespace knights
