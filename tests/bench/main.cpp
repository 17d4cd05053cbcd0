// Runs the benchmarks and prints a line for each. Google Benchmark's flags work as usual.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string>
#include <vector>

namespace {

class Table final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override {
    fmt::print(row, "case", "CPU ms", "cost (M)", "speed", "plain M/s", "");
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      auto counters = run.counters;
      const auto take = [&](const std::string& name, double scale) {
        const auto counter = counters.extract(name);
        return counter ? fmt::format("{:.2f}", counter.mapped().value * scale) : "-";
      };
      const std::array cells{take("seconds", 1e3), take("cost", 1e-6), take("speed", 1),
                             take("plain_rate", 1e-6)};
      std::string rest = run.report_label;
      for (const auto& [name, count] : counters) rest += fmt::format(" {}={:g}", name, count.value);
      if (const std::string error = error_of(run); !error.empty()) {
        fmt::print("{:<44} FAILED: {}\n", run.benchmark_name(), error);
        failed_ = true;
      } else {
        fmt::print(row, run.benchmark_name(), cells[0], cells[1], cells[2], cells[3], rest);
      }
      std::fflush(stdout);
    }
  }

  void Finalize() override {
    fmt::print(
        "\ncost: the time of one run, in millions of placements of the plain recursion\n"
        "speed: placements a second, as a multiple of the plain recursion's on the same board\n");
  }

  bool failed() const { return failed_; }

 private:
  static constexpr std::string_view row = "{:<44}{:>10}{:>10}{:>7}{:>11} {}\n";

  // Google Benchmark 1.8 renamed the field.
  static std::string error_of(const auto& run) {
    if constexpr (requires { run.skip_message; }) {
      return run.skip_message;
    } else {
      return run.error_message;
    }
  }

  bool failed_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  Table table;
  benchmark::RunSpecifiedBenchmarks(&table);
  benchmark::Shutdown();
  return table.failed() ? 1 : 0;
}
