// The verdict on a program's search. One judge gives it, for every language.
#pragma once

#include <stop_token>

#include "record/conduct.hpp"
#include "record/source.hpp"
#include "search/forecast/forecast.hpp"

namespace knights {

enum class ProgramVerdict : unsigned char { correct, wrong, unreadable, slow, unknown };
inline constexpr Names<ProgramVerdict, 5> program_verdict_names{
    "verdict", {"correct", "wrong", "unreadable", "slow", "unknown"}};

struct ProgramReport {
  ProgramVerdict verdict = ProgramVerdict::unreadable;
  std::string finding;      // a sentence
  std::string detail;       // what it did and should have done, or what to do next
  std::string lucky_lines;  // to paste into the program, if it is slow

  // If its search was followed: its board, start and order, with its steps as the script.
  std::optional<Setup> setup;
  bool has_order = false;
  Placements placements;
  std::optional<double> forecast;        // of the placements that it needs, if it is slow
  std::optional<double> seconds_needed;  // for those, at its speed while it was watched
  std::vector<Bug> likely_bugs;          // best first
  std::optional<Departure> departure;

  Language language = Language::other;
  std::vector<SourceFile> files;
  std::optional<SourceLine> line_at_fault;
  // The lines that a replay lights.
  std::optional<SourceLine> place_line;
  std::optional<SourceLine> unplace_line;
  std::optional<SourceLine> call_line;
  bool has_read_input = false;
  bool lacks_input = false;  // and so could not be judged

  std::string message() const { return detail.empty() ? finding : finding + " " + detail; }
  // "line 12 of Tour.java"
  std::string name_of(SourceLine line) const;
};

// A report of a slow program ends with this.
inline constexpr std::string_view untested_base_case =
    "Its base case is untested until it has run to its end on a small board.";

// Makes a slow program correct, if it printed the right result when it was run with no recorder.
void add_unwatched_output(ProgramReport& report, std::string_view output, bool has_ended,
                          const std::stop_token& stop);

// Bad input is a verdict, and not an exception.
ProgramReport judge_recording(std::string_view text, const std::stop_token& stop = {});

}  // namespace knights
