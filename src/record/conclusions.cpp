#include "record/conclusions.hpp"

#include <fmt/format.h>

namespace knights {

void conclude(ProgramReport& report, ProgramVerdict verdict, std::string finding,
              std::string detail) {
  report.verdict = verdict;
  report.finding = std::move(finding);
  report.detail = std::move(detail);
}

void ask_for_input(ProgramReport& report) {
  report.lacks_input = true;
  conclude(report, ProgramVerdict::unreadable,
           report.has_read_input ? "It asks for more input than it was given."
                                 : "It waits for input, and was given none.",
           report.has_read_input
               ? "Give it all the answers that you would type, each on its own line."
               : "Give it the answers that you would type.");
}

void report_lack(ProgramReport& report, const Recording& recording) {
  report.line_at_fault = recording.last_place;
  conclude(report, ProgramVerdict::unreadable, "It needs something that is missing here.",
           crash_words(report, recording));
}

std::string on_last_line(const ProgramReport& report, const Recording& recording) {
  return recording.last_place ? " on " + report.name_of(*recording.last_place) : "";
}

std::string crash_words(const ProgramReport& report, const Recording& recording) {
  if (recording.ending == Recording::Ending::memory)
    return "It ran out of memory" + on_last_line(report, recording) + ".";
  return fmt::format("It crashed{}: {}.", on_last_line(report, recording),
                     recording.error.empty() ? "the cause is not known" : recording.error);
}

}  // namespace knights
