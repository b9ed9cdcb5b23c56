// `cubetab bench`: turns the options into a plan and runs it, stresses the machine, or compares saved
// results.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "cli/bench/measure.hpp"
#include "cli/bench/scaling_plot.hpp"
#include "cli/bench/stress.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/machine_options.hpp"
#include "cli/options/output_options.hpp"
#include "cli/output/streams.hpp"
#include "core/system/atomic_file.hpp"
#include "core/system/input_stream.hpp"
#include "gen/team.hpp"
#include "tables/report/plot.hpp"

namespace cubetab::cli {
namespace {

constexpr std::uint64_t kMiB = 1U << 20U;
constexpr std::uint64_t kMaxResultBytes = 4 * kMiB;
/// A rung that fits so much takes some twenty seconds at most.
constexpr std::uint64_t kUsualMemoryPerThread = 5632 * kMiB;
/// The fewest that give a median and a spread.
constexpr std::size_t kUsualRepeats = 3;

/// What --size stands for.
struct Size {
  /// Release 1.0 ran the same, so that its results have something in common with today's.
  std::vector<std::string> workloads;
  /// Of the rung's bitmaps; nothing for well beyond the caches.
  std::optional<std::uint64_t> rung_bytes{};
  double repeat_seconds = 0;
  /// Whether it only checks that all works, and runs each setting once.
  bool is_brief = false;
  bool all_isas_everywhere = false;
};

Named<Size> named_sizes() {
  return {{"default", {.workloads = {"corners", "kociemba-2"}, .repeat_seconds = 20}},
          {"tiny", {.workloads = {"pocket"}, .rung_bytes = 0, .repeat_seconds = HUGE_VAL, .is_brief = true}},
          {"score", {.workloads = {}}},
          {"large",
           {.workloads = {"corners", "kociemba-1-plain", "kociemba-2", "kociemba-2-plain"},
            .rung_bytes = ~std::uint64_t{0},
            .repeat_seconds = 300,
            .all_isas_everywhere = true}}};
}

/// OpenMP reads its places before `main`, so only a new start can set them.
void restart_pinned(std::span<const char* const> arguments) {
  if (std::getenv("OMP_PLACES") != nullptr || std::getenv("OMP_PROC_BIND") != nullptr) return;
  if (setenv("OMP_PLACES", "threads", 1) == 0 && setenv("OMP_PROC_BIND", "spread", 1) == 0)
    execv("/proc/self/exe", const_cast<char* const*>(arguments.data()));
  note("cannot restart with pinned threads; set OMP_PLACES=threads OMP_PROC_BIND=spread to pin them");
}

/// The report goes to standard output, unless the plot does.
void deliver(const std::string& report, const std::optional<std::string>& plot,
             std::span<const bench::SavedResult> results) {
  if (plot != "-") print(report);
  if (plot) write_file(*plot, bench::scaling_svg(results));
}

struct CompareJob {
  std::vector<std::string> paths;
  std::optional<std::string> plot;
  Format format;

  int operator()() const {
    std::vector<bench::SavedResult> results;
    for (const std::string& path : paths) {
      InputStream file(path);
      results.push_back(
          {.file = file.name(), .result = bench::parse_result(file.read_all(kMaxResultBytes), file.name())});
    }
    const bench::Comparison comparison = bench::compare_results(std::move(results));
    for (const std::string& warning : comparison.warnings) note("warning: " + warning);
    const auto report = format == Format::kJson  ? bench::comparison_json
                        : format == Format::kCsv ? bench::comparison_csv
                                                 : bench::comparison_table;
    deliver(report(comparison), plot, comparison.results);
    return 0;
  }
};

struct MeasureJob {
  /// It lacks what depends on the machine.
  bench::BenchPlan plan;
  Size size;
  bool chooses_rung;
  unsigned threads;
  std::string label;
  std::optional<std::string> plot;
  Format format;

  int operator()() {
    if (plot && plot != "-") require_writable(*plot);
    const Hwloc hwloc = load_hwloc(Detail::kEverything);
    const bench::Machine machine = bench::describe_machine(hwloc);
    plan.topology = topology_of(hwloc);
    plan.threads = size.workloads.empty() && plan.workloads.empty() ? std::vector{threads}
                                                                    : bench::thread_sweep(threads, machine);
    if (plan.numa == NumaPolicy::kInterleave && Team(threads, plan.topology).nodes() == 1)
      note("there is nothing to interleave: the threads are all on one NUMA node");
    const std::uint64_t beyond_caches = std::max(512 * kMiB, 4 * machine.cache_bytes);
    plan.bandwidth_buffer_bytes = std::min(size.is_brief ? 8 * kMiB : beyond_caches, plan.memory / 2);
    if (chooses_rung) {
      plan.rung = size.rung_bytes
                      ? bench::choose_rung(*size.rung_bytes, plan.memory)
                      : bench::choose_rung(bench::well_beyond(machine.cache_bytes),
                                           std::min(plan.memory, threads * kUsualMemoryPerThread));
      std::erase_if(plan.workloads,
                    [&](const bench::Workload& named) { return named.rung == plan.rung->rung; });
    }

    bench::BenchResult result = bench::run_benchmark(plan, machine);
    result.label = label;
    result.numa = numa_name(plan.numa);
    const auto report = format == Format::kJson  ? bench::result_json
                        : format == Format::kCsv ? bench::result_csv
                                                 : bench::result_table;
    deliver(report(result), plot, std::array{bench::SavedResult{.file = "", .result = result}});
    return 0;
  }
};

class Bench final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    if (compare_.given()) return prepare_comparison();
    restart_pinned(invocation.arguments);
    return stress_.given() ? prepare_stress() : prepare_measuring();
  }

 private:
  Work prepare_comparison() {
    const CompareJob job{.paths = compare_.take(), .plot = take_plot(), .format = format_.take()};
    for (const std::string& path : job.paths) {
      if (std::error_code unknown; job.plot && std::filesystem::equivalent(path, *job.plot, unknown))
        plot_.refuse(path + " is one of the results");
    }
    return job;
  }

  Work prepare_stress() {
    const Format format = format_.take();
    if (format == Format::kCsv) format_.refuse("a stress test has no table of figures");
    const unsigned threads = threads_.take();
    const bench::StressPlan plan{.seconds = stress_.take().value(),
                                 .memory = machine_.take_memory(threads),
                                 .search = {.threads = threads,
                                            .isa = machine_.take_isa().value_or(supported_isas().back()),
                                            .numa = machine_.take_numa()},
                                 .on_progress = take_progress()};
    return [plan, format] {
      const bench::StressResult result = bench::run_stress(plan);
      print(format == Format::kJson ? bench::stress_json(result) : bench::stress_text(result));
      return result.fault.empty() ? 0 : kFailure;
    };
  }

  Work prepare_measuring() {
    const Size size = size_.take();
    const unsigned threads = threads_.take();
    const std::vector<std::string> names = workloads_.take();
    const std::optional<Isa> isa = machine_.take_isa();
    bench::BenchPlan plan{.workloads = {},
                          .repeat_seconds = size.repeat_seconds,
                          .isas = isa ? std::vector{*isa} : supported_isas(),
                          .all_isas_everywhere = size.all_isas_everywhere,
                          .repeats = static_cast<unsigned>(repeats_.take().value_or(kUsualRepeats)),
                          .least_seconds = size.is_brief ? 0 : 0.3,
                          .least_score_seconds = size.is_brief ? 0 : 5.0,
                          .memory = machine_.take_memory(threads),
                          .numa = machine_.take_numa(),
                          .on_progress = take_progress()};
    if (const std::optional<std::size_t> rung = rung_.take())
      plan.rung = bench::rung_numbered(static_cast<unsigned>(*rung));
    std::set<std::string> named{plan.rung ? plan.rung->name : ""};
    for (const std::string& name : names.empty() ? size.workloads : names) {
      for (bench::Workload& workload : bench::workloads_named(name)) {
        if (!named.insert(workload.name).second)
          throw InputError("the workload " + workload.name + " is named twice");
        plan.workloads.push_back(std::move(workload));
      }
    }
    return MeasureJob{.plan = plan,
                      .size = size,
                      .chooses_rung = (names.empty() || size.workloads.empty()) && !plan.rung,
                      .threads = threads,
                      .label = label_.take().value_or(""),
                      .plot = take_plot(),
                      .format = format_.take()};
  }

  std::function<void(const std::string&)> take_progress() {
    if (quiet_.take()) return {};
    return note;
  }

  std::optional<std::string> take_plot() {
    std::optional<std::string> path = plot_.take();
    if (path) require_svg_name(*path);
    if (path == "-") format_.refuse("the plot takes the standard output");
    return path;
  }

  static IfUnread without_measuring() { return refused("--compare and --stress measure nothing"); }

  Words workloads_{
      options(),
      {.names = {"workloads"},
       .help = "Tables of the catalogue, with -plain for no symmetry, or rungs (default: by --size)",
       .argument = {"WORKLOAD"},
       .if_unread = without_measuring(),
       .suggestions = bench::workload_names()},
      Option::Arity::kAnyWords};
  Choice<Size> size_{
      options(),
      {.names = {"--size"},
       .help = "About a minute; a quick check; the score alone; or minutes, on the largest rung that fits",
       .if_unread = noted("nothing is measured")},
      named_sizes()};
  Value<std::size_t> rung_{
      options(),
      {.names = {"--rung"},
       .help = fmt::format("The rung of the score, from 1 to {} (default: by --size)", bench::kRungs),
       .if_unread = without_measuring()},
      a_whole_number(1, bench::kRungs)};
  Value<std::size_t> repeats_{
      options(),
      {.names = {"--repeats"},
       .help = fmt::format("How often to go through the settings (default: {})", kUsualRepeats),
       .if_unread = noted("nothing is measured")},
      a_whole_number(1, 1000)};
  Value<std::string> label_{options(),
                            {.names = {"--label"},
                             .help = "What to call this machine or run in the result",
                             .argument = {"TEXT"},
                             .if_unread = without_measuring()},
                            any_text};
  ThreadsOption threads_{options()};
  MachineOptions machine_{options()};
  Flag quiet_ = quiet_option(options());
  Choice<Format> format_ = format_option(options(), {Format::kTable, Format::kJson, Format::kCsv});
  Value<std::string> plot_{options(),
                           {.names = {"--plot"},
                            .help = "Also draw the scaling curves in this SVG file",
                            .argument = kFileArgument,
                            .if_unread = refused("--stress measures nothing")},
                           any_text};
  Value<double> stress_{
      options(),
      {.names = {"--stress"},
       .help = "Measure nothing, and loop checked searches over most of the memory for so long",
       .argument = kSecondsArgument,
       .if_unread = refused("--compare runs nothing")},
      a_positive_number};
  Words compare_{options(),
                 {.names = {"--compare"},
                  .help = "Run nothing, and compare results that were saved as JSON with the first of them",
                  .argument = kFileArgument},
                 Option::Arity::kTwoOrMoreWords};
};

}  // namespace

std::unique_ptr<Command> make_bench() {
  return std::make_unique<Bench>();
}

}  // namespace cubetab::cli
