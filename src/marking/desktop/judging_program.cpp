// The mark comes from what the unmodified program prints. Only a failure is watched, for its
// reason.
#include <fmt/format.h>

#include "marking/judging.hpp"
#include "running/workbench.hpp"
#include "text/input_error.hpp"
#include "text/number_text.hpp"

namespace knights {
namespace {

// A program that asks whether to go again crashes for want of an answer, and that is no fault.
bool has_crashed(const ProcessResult& ran, const std::stop_token& stop) {
  if (ran.was_stopped || ran.exit == 0 ||
      has_any(ran.errors.text(), {"EOFError", "NoSuchElementException"}))
    return false;
  // A signal gives 128 and its number, and Windows a large negative code. "return -1" is neither.
  return ran.exit < -255 || (ran.exit > 128 && ran.exit <= 192) ||
         check_text(ran.errors.text(), {}, stop).back().crash.kind != Crash::Kind::none;
}

// Its last word counts, except that a tour stands until the program says that there is none, and
// its best attempt may follow a right "no solution".
Judgement result_in(std::string_view printed, const Case& asked, const std::stop_token& stop) {
  Judgement counts;
  for (Judgement& each : check_text(printed, asked.expected(), stop)) {
    const bool denies_tour = each.is_claim && each.verdict == Verdict::invalid &&
                             !each.is_of_other_board && !each.is_of_other_start && !each.closed;
    if (counts.verdict == Verdict::none && each.verdict == Verdict::partial) continue;
    if (counts.verdict == Verdict::tour ? denies_tour : each.size || !counts.size)
      counts = std::move(each);
  }
  return counts;
}

// A terminal shows both streams, and some programs report "no solution" as an error.
Judgement printed_result(const ProcessResult& ran, const Case& asked, const std::stop_token& stop) {
  Judgement result = result_in(ran.output.text(), asked, stop);
  if (result.size || has_crashed(ran, stop)) return result;
  Judgement as_error = result_in(ran.errors.text(), asked, stop);
  return as_error.size ? std::move(as_error) : std::move(result);
}

// A class's worth of whole recordings would fill the memory.
ProgramReport shortened(ProgramReport report) {
  constexpr std::size_t kept_steps = 50'000;
  if (!report.setup) return report;
  const Script& whole = *report.setup->script;
  const std::size_t length = kept_steps + (report.departure ? report.departure->step.value() : 0);
  if (whole.steps.size() <= length) return report;
  Script part{{whole.steps.begin(), whole.steps.begin() + static_cast<std::ptrdiff_t>(length)}};
  part.keeps_knights = whole.keeps_knights;
  report.setup->script = std::make_shared<const Script>(std::move(part));
  return report;
}

CaseResult for_running_out_of_time(const ProgramReport& report, const Case& asked, double seconds) {
  const std::string late = fmt::format("It did not finish in {} s", seconds);
  const bool is_as_asked = report.setup && report.setup->size.area() == asked.size.area();
  if (report.verdict == ProgramVerdict::slow && is_as_asked) {
    const std::string needs =
        report.forecast
            ? fmt::format(" Its move order needs about {} placements.", rounded(*report.forecast))
            : "";
    return {CaseVerdict::slow,
            late + ", but its search is right as far as it was followed." + needs};
  }
  if (report.verdict == ProgramVerdict::unreadable)
    return {CaseVerdict::unknown, late + ". " + report.finding};
  return {CaseVerdict::unknown, late + ", and no fault was found in its search."};
}

CaseResult for_failing(const ProcessResult& ran, Judgement printed, const ProgramReport& report,
                       const std::stop_token& stop) {
  const bool is_other_question = printed.is_of_other_board || printed.is_of_other_start;
  const std::string said = message_without_flags(printed);
  if (has_crashed(ran, stop) || !printed.size) {
    if (report.lacks_input)
      return {CaseVerdict::unreadable,
              "It asks for more than the rows, the columns and the start."};
    if (report.verdict == ProgramVerdict::unreadable)
      return {CaseVerdict::unreadable, report.message()};
    if (has_crashed(ran, stop))
      return {CaseVerdict::unknown,
              "It crashed or ran out of memory, and no fault was found in its search."};
    return {CaseVerdict::unknown,
            "No fault was found in its search, but what it printed could not be read. " + said};
  }
  if (is_other_question)
    return {CaseVerdict::unknown,
            "It may read its four answers in another way. " + said,
            {},
            std::move(printed)};
  if (report.verdict == ProgramVerdict::correct || report.verdict == ProgramVerdict::slow) {
    return {CaseVerdict::unknown,
            "Its search is right, but what it printed does not look so. " + said,
            {},
            std::move(printed)};
  }
  return result_of(std::move(printed));
}

CaseResult judge_case(const BuiltProgram& program, ProgramRun run, const Case& asked,
                      const std::stop_token& stop) {
  run.input = homework_answers(asked.size, asked.start, asked.base);
  const ProcessResult ran = program.run(run);
  run.has_run_unwatched = true;
  if (ran.has_taken_too_much)
    return {CaseVerdict::unknown, "It took too much memory, or started too many processes."};
  Judgement printed = printed_result(ran, asked, stop);
  const bool has_ended = !ran.was_stopped && !has_crashed(ran, stop);
  if (printed.verdict == Verdict::tour || (printed.verdict == Verdict::none && has_ended))
    return result_of(std::move(printed));
  if (stop.stop_requested()) return {};

  ProgramReport report = watch_program(run, {}, stop);
  CaseResult result{CaseVerdict::wrong, report.message()};
  if (report.verdict != ProgramVerdict::wrong) {
    result = ran.was_stopped ? for_running_out_of_time(report, asked, run.seconds)
                             : for_failing(ran, std::move(printed), report, stop);
  } else if (!report.likely_bugs.empty()) {
    result.bug = report.likely_bugs.front();
  }
  if (!result.board && (report.setup || report.line_at_fault))
    result.recording = shortened(std::move(report));
  return result;
}

}  // namespace

std::vector<CaseResult> judge_program(const ProgramRun& run, const std::vector<Case>& cases,
                                      const std::stop_token& stop) {
  std::vector<CaseResult> results;
  try {
    const BuiltProgram program(run.files, run.is_sandboxed, stop);
    if (!program.compile_error().empty())
      throw InputError("it does not compile here: " + program.compile_error());
    for (const Case& each : cases) results.push_back(judge_case(program, run, each, stop));
  } catch (const InputError& error) {
    results.resize(cases.size(), {CaseVerdict::unreadable, as_sentence(error.what())});
  }
  return results;
}

}  // namespace knights
