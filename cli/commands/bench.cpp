// `cubetab bench`: turns the options into a plan and runs it, or compares two saved results.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "cli/bench/compare.hpp"
#include "cli/bench/measure.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/machine_options.hpp"
#include "cli/options/output_options.hpp"
#include "cli/output/streams.hpp"
#include "core/system/input_stream.hpp"

namespace cubetab::cli {
namespace {

using bench::Size;

constexpr std::uint64_t kMiB = 1U << 20U;
constexpr std::uint64_t kMaxResultBytes = 4 * kMiB;
/// The fewest that give a median and a spread.
constexpr std::size_t kUsualRepeats = 3;

bench::BenchResult read_result(const std::string& path) {
  InputStream file(path);
  return bench::parse_result(file.read_all(kMaxResultBytes), file.name());
}

std::string comparison(const std::vector<std::string>& paths, Format format) {
  const bench::BenchResult before = read_result(paths.at(0));
  const bench::BenchResult after = read_result(paths.at(1));
  const std::vector<bench::Change> changes = bench::compare_results(before, after);
  if (format == Format::kJson) return bench::changes_json(changes);
  if (format == Format::kCsv) return bench::changes_csv(changes);
  const auto origin = [](const bench::BenchResult& result) {
    return printable(fmt::format("{}, hardware threads {}, cubetab {}", result.machine.cpu,
                                 result.machine.hardware_threads, result.version));
  };
  return "old  " + origin(before) + "\nnew  " + origin(after) + "\n\n" + bench::changes_table(changes);
}

std::string result_text(const bench::BenchResult& result, Format format) {
  if (format == Format::kJson) return bench::result_json(result);
  return format == Format::kCsv ? bench::result_csv(result) : bench::result_table(result);
}

/// OpenMP reads its places before `main`, so only a new start can set them.
void restart_pinned(std::span<const char* const> arguments) {
  if (std::getenv("OMP_PLACES") != nullptr || std::getenv("OMP_PROC_BIND") != nullptr) return;
  if (setenv("OMP_PLACES", "threads", 1) == 0 && setenv("OMP_PROC_BIND", "spread", 1) == 0)
    execv("/proc/self/exe", const_cast<char* const*>(arguments.data()));
  note("cannot restart with pinned threads; set OMP_PLACES=threads OMP_PROC_BIND=spread to pin them");
}

/// Adds what depends on the machine.
bench::BenchPlan fitted(bench::BenchPlan plan, Size size, unsigned threads, const bench::Machine& machine) {
  plan.threads = bench::thread_sweep(threads, machine);
  const std::uint64_t beyond_caches = std::max(512 * kMiB, 4 * machine.cache_bytes);
  plan.bandwidth_buffer_bytes = std::min(size == Size::kTiny ? 8 * kMiB : beyond_caches, plan.memory / 2);
  return plan;
}

class Bench final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    const Format format = format_.take();
    if (compare_.given()) {
      return [paths = compare_.take(), format] {
        print(comparison(paths, format));
        return 0;
      };
    }
    const Size size = size_.take();
    return
        [plan = take_plan(size), size, threads = threads_.take(), format, arguments = invocation.arguments] {
          restart_pinned(arguments);
          const bench::Machine machine = bench::this_machine();
          print(result_text(bench::run_benchmark(fitted(plan, size, threads, machine), machine), format));
          return 0;
        };
  }

 private:
  bench::BenchPlan take_plan(Size size) {
    bench::BenchPlan plan;
    const std::vector<std::string> names = workloads_.take();
    if (names.empty()) plan.workloads = bench::workloads_of_size(size);
    for (const std::string& name : names) {
      if (std::ranges::count(names, name) > 1) throw InputError("the workload " + name + " is named twice");
      plan.workloads.push_back(bench::workload_named(name));
    }
    const std::optional<Isa> isa = machine_.take_isa();
    plan.isas = isa ? std::vector{*isa} : supported_isas();
    plan.all_isas_everywhere = size == Size::kLarge;
    plan.repeats = static_cast<unsigned>(repeats_.take().value_or(kUsualRepeats));
    plan.memory = machine_.take_memory(threads_.take());
    if (!quiet_.take()) plan.on_progress = note;
    return plan;
  }

  Words workloads_{options(),
                   {.names = {"workloads"},
                    .help = fmt::format("{} (default: by --size)", fmt::join(bench::workload_names(), ", ")),
                    .argument = {"WORKLOAD"},
                    .if_unread = refused("--compare runs nothing"),
                    .suggestions = bench::workload_names()},
                   Option::Arity::kAnyWords};
  Choice<Size> size_{options(),
                     {.names = {"--size"},
                      .help = "About half a minute, a quick check, or minutes and 5 GB",
                      .if_unread = without_a_search()},
                     {{"default", Size::kDefault}, {"tiny", Size::kTiny}, {"large", Size::kLarge}}};
  Value<std::size_t> repeats_{
      options(),
      {.names = {"--repeats"},
       .help = fmt::format("How often to go through the settings (default: {})", kUsualRepeats),
       .if_unread = without_a_search()},
      a_whole_number(1, 1000)};
  ThreadsOption threads_{options()};
  MachineOptions machine_{options()};
  Flag quiet_ = quiet_option(options());
  Choice<Format> format_ = format_option(options(), {Format::kTable, Format::kJson, Format::kCsv});
  Words compare_{options(),
                 {.names = {"--compare"},
                  .help = "Run nothing, and compare two results saved as JSON: old, new",
                  .argument = kFileArgument},
                 Option::Arity::kTwoWords};
};

}  // namespace

std::unique_ptr<Command> make_bench() {
  return std::make_unique<Bench>();
}

}  // namespace cubetab::cli
