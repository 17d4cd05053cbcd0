// The solve command runs a search to its end, or until it is stopped, and prints the outcome.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <streambuf>

#include "cli/outcome.hpp"
#include "cli/progress_line.hpp"
#include "search/completion.hpp"
#include "tour/board.hpp"
#include "tour/existence.hpp"
#include "tour/number_text.hpp"

namespace knights {
namespace {

std::string no_tour_line(const Setup& setup) {
  if (existence_from(setup, setup.start()) == Existence::yes) {
    return fmt::format("The opening of {} has no completion on the {} board.\n",
                       counted(setup.opening.size(), "square"), to_text(setup.size));
  }
  return fmt::format("No solution found for {} board, starting at {}.\n", to_text(setup.size),
                     to_text(setup.start()));
}

void print_result(std::ostream& out, const Options& options, TourFormat format,
                  const Outcome& outcome) {
  const Setup& setup = options.scenario.setup;
  if (format == TourFormat::json) {
    print_solve_json(out, setup, outcome);
  } else if (outcome.progress().status == Status::none) {
    out << no_tour_line(setup);
  } else if (format == TourFormat::moves) {
    print_moves(out, outcome.search->path());
  } else if (const int depth = outcome.progress().depth; depth > 0) {
    Board board(setup.size);
    for (int level = 0; level < depth; ++level) {
      board.place(outcome.search->square_at(level), level + 1);
    }
    print_grid(out, board, options.appearance.origin);
  }
}

// Passes text on until Ctrl+C is pressed, and then fails. That ends the printing of a huge tour.
class UntilInterrupted final : public std::streambuf {
 public:
  explicit UntilInterrupted(Console& console) : console_(console) {}

 private:
  std::streamsize xsputn(const char* text, std::streamsize count) override {
    return !console_.interrupted && console_.out.write(text, count) ? count : 0;
  }
  int_type overflow(int_type character) override {
    const char text = traits_type::to_char_type(character);
    return xsputn(&text, 1) == 1 ? character : traits_type::eof();
  }

  Console& console_;
};

std::string how_it_ended(const Setup& setup, const Progress& now, bool interrupted) {
  const std::string covered =
      fmt::format("{} of {}", with_commas(now.depth), counted(tour_length(setup), "square"));
  if (now.status == Status::stuck) {
    return fmt::format("Stuck with {} covered{}. That does not prove that there is no tour.\n",
                       covered, now.depth == tour_length(setup) ? ", but not closed" : "");
  }
  return fmt::format("{} after {} with {} covered, {} at the deepest. The search is unfinished.\n",
                     interrupted ? "Interrupted" : "Stopped", counted(now.steps().value(), "step"),
                     covered, with_commas(now.deepest));
}

}  // namespace

Flag tour_format_flag() { return {"--format", "grid|moves|json", "How to print the tour (grid)"}; }

TourFormat tour_format(const Arguments& arguments) {
  constexpr Names<TourFormat, 3> names{"format", {"grid", "moves", "json"}};
  return names.parse(arguments.value("--format").value_or("grid"));
}

Exit solve(const Options& options, TourFormat format, Console& console) {
  const Setup& setup = options.scenario.setup;
  const Strategy& strategy = *options.scenario.strategy;
  const auto reason = why_no_tour(setup);
  if (reason) {
    console.err << "There is no " << tour_noun(setup) << ". " << *reason << '\n';
    if (&strategy != &backtrack_strategy) {
      print_result(console.out, options, format, {.strategy = strategy.name});
      return Exit::no_tour;
    }
    console.err << "Brute force does not know that, and searches anyway.\n";
  }

  ProgressLine line(console);
  const BegunSearch begun = begin_search(strategy, setup);
  const Progress& now = begun.search->progress();
  const Steps batch = brief_batch(*begun.answered_by, setup.size);
  bool owes_warning = &strategy == &auto_strategy;
  line.follow_search(setup, now, options.max_steps, [&] {
    if (owes_warning && has_outrun_trials(setup, now)) {
      owes_warning = false;
      line.clear();
      console.err << "Whether this opening has a completion is not known, and the search may never "
                     "end. Ctrl+C stops it.\n"
                  << std::flush;
    }
    begun.search->advance(std::min(batch, options.max_steps - now.steps()));
  });
  const Outcome outcome{begun.answered_by->name, begun.search.get(), line.seconds()};
  const bool interrupted = console.interrupted;
  if (!interrupted) {
    UntilInterrupted guard(console);
    std::ostream out(&guard);
    print_result(out, options, format, outcome);
    if (!out && console.interrupted) {
      console.out.clear();  // the signal may have cut a write short
      console.err << "\nInterrupted while printing; the output is incomplete.\n";
      return Exit::undecided;
    }
  } else if (now.finished() || format == TourFormat::json) {
    print_result(console.out, options, format, outcome);
  }
  if (!console.out.flush()) return Exit::bad_input;  // the caller says why

  const Exit exit = exit_for(now.status);
  if (exit == Exit::no_tour && !reason) console.err << reason_for_none(setup) << '\n';
  if (exit == Exit::undecided) console.err << how_it_ended(setup, now, interrupted);
  console.err << fmt::format(
      "{}: {}, {}, {}\n", outcome.strategy, counted(now.placements.value(), "placement"),
      counted(now.backtracks().value(), "backtrack"), stopwatch(outcome.seconds));
  return exit;
}

Command solve_command() {
  return {.name = "solve",
          .summary = "Print a tour, or why there is none.",
          .example = "knights-tour solve --size 5x6 --start b1",
          .flags = flags_of({"--size", "--start", "--opening", "--order", "--strategy", "--ties",
                             "--closed", "--origin", "--max-steps"},
                            {tour_format_flag()}),
          .run = [](const Arguments& arguments, Console& console) {
            return solve(arguments.options(), tour_format(arguments), console);
          }};
}

}  // namespace knights
