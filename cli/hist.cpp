#include <algorithm>
#include <mutex>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/dry_run.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/report/plot.hpp"
#include "cli/report/study.hpp"
#include "cli/scrambler.hpp"
#include "cli/selection.hpp"
#include "cli/setup.hpp"
#include "cli/solver_tables.hpp"
#include "core/error.hpp"
#include "gen/parallel.hpp"
#include "tables/level.hpp"

namespace cubetab::cli {
namespace {

bool needs_states(const Arguments& arguments) {
  return arguments.classes || arguments.antipodes || !arguments.against.empty() || !arguments.input.empty();
}

/// Spread evenly over the last level.
std::vector<std::string> antipodes(const Arguments& arguments, const Table& table) {
  const Histogram& histogram = table.header().histogram;
  std::vector<std::uint64_t> numbers(
      std::min<std::uint64_t>(arguments.antipodes.value(), histogram.counts.back()));
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] = i * (histogram.counts.back() / numbers.size());
  const Scrambler scrambler(arguments, table);
  std::vector<std::string> scrambles;
  for (const Permutation& state : states_at_distance(table, histogram.depth(), numbers))
    scrambles.push_back(scrambler.scramble(state));
  return scrambles;
}

std::vector<Counts> joint(const Arguments& arguments, const Table& table, std::size_t number,
                          const ForEach& for_each) {
  if (arguments.against == table.problem().metric || table.problem().metric == "exact") {
    throw InputError("--against needs the other of the metrics htm and qtm");
  }
  Arguments other = arguments;
  other.description.metric = arguments.against;
  const Table second = temporary_table(other, selected_problems(other, {}).at(number));
  if (arguments.against == "htm") return count_joint(table, second, for_each);
  std::vector<Counts> transposed(table.header().histogram.counts.size());
  for (const Counts& row : count_joint(second, table, for_each)) {
    for (std::size_t i = 0; i < row.size(); ++i) transposed[i].push_back(row[i]);
  }
  return transposed;
}

/// Adds the distances of the user's cubes. Bad lines are reported and left out. Returns the exit code.
int add_sample(const Arguments& arguments, const TableChain& chain, Report& report) {
  report.sample.resize(report.histogram.counts.size());
  std::mutex mutex;
  const int status =
      answer_cubes(arguments, chain.puzzle(), Pace::kQuick, [&](const std::string&, const CubeInput& cube) {
        const std::size_t distance = chain.solve(cube, {}).front().length;
        const std::scoped_lock lock(mutex);
        ++report.sample[distance];
        return std::string();
      });
  if (Histogram{report.sample}.states() == 0)
    throw InputError(arguments.input + " has no cube of this table");
  return status;
}

/// `number` is the table's place among those of the command line. Returns the exit code.
int study(const Arguments& arguments, Table stored, std::size_t number, Report& report) {
  std::vector<Table> tables;
  tables.push_back(std::move(stored));
  const TableChain chain(std::move(tables));
  const Table& table = chain.tables().front();
  report = {table.problem(), table.header().histogram};
  Progress progress(report.problem.name, arguments.quiet);
  const ForEach for_each = progress.watch(parallel_for_each(thread_count(arguments)), "counting");
  if (arguments.antipodes) report.antipodes = antipodes(arguments, table);
  if (arguments.classes) report.classes = count_classes(table, for_each);
  if (!arguments.against.empty()) report.joint = joint(arguments, table, number, for_each);
  report.other_metric = arguments.against;
  return arguments.input.empty() ? 0 : add_sample(arguments, chain, report);
}

void check_options(const Arguments& arguments, bool files) {
  if (files && (!arguments.against.empty() || arguments.dry_run || arguments.max_depth ||
                describes_table(arguments) || !std::ranges::all_of(arguments.names, names_file))) {
    throw InputError(
        "table files are reported as they are: give no other names, description, --against, --max-depth or "
        "--dry-run");
  }
  if (arguments.team != nullptr && needs_states(arguments)) {
    throw InputError("on MPI, generate the table first, and then ask `cubetab hist FILE` about its states");
  }
  const bool bare = arguments.format == "csv" || arguments.format == "bfile";
  const bool extra_columns = arguments.classes || !arguments.input.empty();
  if ((arguments.format == "csv" && arguments.antipodes) ||
      (arguments.format == "bfile" && (extra_columns || !arguments.against.empty())) ||
      (arguments.format != "json" && extra_columns && !arguments.against.empty())) {
    throw InputError(std::string(bare ? "this format has" : "a joint table has") +
                     " no place for all that is asked: use --format json");
  }
}

}  // namespace

int run_hist(const Arguments& arguments) {
  const bool files = std::ranges::any_of(arguments.names, names_file);
  check_options(arguments, files);
  const std::optional<Contract> contract =
      needs_states(arguments) ? std::optional(Contract::kExact) : std::nullopt;
  const std::vector<Job> jobs =
      files ? std::vector<Job>() : plan_jobs(arguments, selected_problems(arguments, {}), contract);
  if (arguments.dry_run) return print_dry_runs(arguments, jobs, contract);

  int status = 0;
  std::vector<Report> reports(files ? arguments.names.size() : jobs.size());
  for (std::size_t i = 0; i < reports.size(); ++i) {
    if (files || contract) {
      Table table = files ? Table(arguments.names[i]) : temporary_table(arguments, jobs[i].problem());
      status = std::max(status, study(arguments, std::move(table), i, reports[i]));
    } else {
      reports[i] = {jobs[i].problem(), jobs[i].count()};
    }
    print(report_text(arguments, reports[i], i, reports.size()));
  }
  if (!arguments.plot.empty()) write_file(arguments.plot, plot_svg(reports, arguments.logarithmic));
  return status;
}

}  // namespace cubetab::cli
