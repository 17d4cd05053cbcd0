// What is said alike of a program whose search was followed and of one whose search was not.
#pragma once

#include "record/recording.hpp"
#include "record/report.hpp"

namespace knights {

void conclude(ProgramReport& report, ProgramVerdict verdict, std::string finding,
              std::string detail = "");
void ask_for_input(ProgramReport& report);
void report_lack(ProgramReport& report, const Recording& recording);

// As in " on line 7 of tour.py", or nothing if the line is not known.
std::string on_last_line(const ProgramReport& report, const Recording& recording);
std::string crash_words(const ProgramReport& report, const Recording& recording);

}  // namespace knights
