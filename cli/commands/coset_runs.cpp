#include "cli/commands/coset_runs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/batch.hpp"
#include "cli/options/command.hpp"
#include "cli/output/json.hpp"
#include "cli/output/progress.hpp"
#include "cli/output/streams.hpp"
#include "core/system/atomic_file.hpp"
#include "core/system/input_stream.hpp"
#include "core/units.hpp"
#include "gen/coset/coset_solver.hpp"
#include "gen/coset/dealer.hpp"
#include "gen/coset/ledger.hpp"
#include "gen/coset/tally.hpp"

namespace cubetab::cli {
namespace {

/// Before any work. `inputs` are files that the plot must not replace.
void check_plot(const CosetOutput& output, const std::vector<std::string>& inputs) {
  if (!output.plot || output.plot->path == "-") return;
  for (const std::string& input : inputs) {
    if (!input.empty() && std::filesystem::weakly_canonical(std::filesystem::absolute(input)) ==
                              std::filesystem::weakly_canonical(std::filesystem::absolute(output.plot->path)))
      throw InputError("the plot would replace " + input);
  }
  require_writable(output.plot->path);
}

int show_cosets(const CosetTally& tally, const CosetOutput& output) {
  if (tally.records() == 0) {
    note("there is no coset to report on");
    return 0;
  }
  const std::vector<Report> reports = tally.reports();
  for (std::size_t number = 0; number < reports.size(); ++number)
    print(formatted_report(reports, number, output.style));
  if (output.plot) write_file(output.plot->path, plot_svg(reports, output.plot->style));
  if (!tally.is_disproved()) return 0;
  const auto disproved =
      std::ranges::find_if(reports, [](const Report& each) { return !each.cosets->too_far.empty(); });
  const Report::Cosets& cosets = disproved->cosets.value();
  note(fmt::format("{} needs more than {} moves", cosets.too_far.front().scramble,
                   cosets.proof_moves.value_or(0)));
  return kFailure;
}

/// Throws InputError unless all are good, since a run of days should not start with some left out.
std::vector<CosetTask> read_cosets(const CosetWork& work) {
  const Problem& whole = work.subgroup->whole();
  std::vector<CosetTask> tasks;
  const auto add = [&](std::string_view text, const CubeInput& cube, std::string& /*output*/) {
    if (!cube.determines(whole.goals.front().colours))
      throw InputError("a coset needs all stickers of its cube");
    if (!work.subgroup->is_state(cube.state))
      throw InputError(fmt::format("the moves cannot make this state: they are {}",
                                   fmt::join(heading_of(whole).moves, " ")));
    CosetTask& task = tasks.emplace_back();
    task.record.number = tasks.size() - 1;
    task.record.sequence = text;
    task.state = cube.state;
  };
  if (answer_cubes(work.cubes, whole.puzzle, {.threads = 1, .quiet = work.quiet}, add) != 0)
    throw InputError("no coset was searched, since some lines are bad");
  return tasks;
}

std::filesystem::path ledger_path(const CosetWork& work, const CosetRun& run) {
  if (!work.ledger.empty()) return work.ledger;
  const std::string part =
      work.part.parts == 1 ? "" : fmt::format(".{}of{}", work.part.number, work.part.parts);
  return work.store.path_of("cosets-" + mark_of(run) + part, {}).replace_extension(".ledger");
}

Selection selection_of(const CosetWork& work, const CosetGraph& graph, std::vector<CosetTask> listed,
                       const Ledger& ledger) {
  const Wanted wanted = [&](std::uint64_t number) {
    return work.part.has(number) && !ledger.had(work.seed, number);
  };
  if (work.choice == CosetRun::Choice::kListed) return listed_cosets(std::move(listed), wanted);
  if (work.choice == CosetRun::Choice::kAll) return all_cosets(*work.subgroup, graph, wanted);
  return random_cosets(*work.subgroup, graph, work.count, work.seed, wanted);
}

/// Searches those that the ledger lacks, and tallies all. `finished` keeps count.
void search_many(const CosetWork& work, const CosetRun& run, CosetSolver& solver,
                 std::vector<CosetTask> listed, CosetTally& tally, std::atomic<std::uint64_t>& finished) {
  const std::filesystem::path path = ledger_path(work, run);
  Ledger ledger(path, run, [&](const CosetRun& own_run, const CosetRecord& record) {
    if (own_run.seed == work.seed && record.number < work.count && work.part.has(record.number))
      tally.add(work.seed, record);
  });
  finished = tally.records();
  if (!work.quiet)
    note(fmt::format("the ledger is {}, and has {} of these cosets", path.string(), with_commas(finished)));
  deal_cosets(
      *work.members, selection_of(work, solver.graph(), std::move(listed), ledger),
      [&](const Permutation& state) { return solver.solve(state); },
      [&](const CosetRecord& record) {
        ledger.append(run, record);
        tally.add(work.seed, record);
        ++finished;
      });
  ledger.sync();
}

}  // namespace

int CosetWork::operator()() const {
  check_plot(output, {ledger, cubes.file.value_or("")});
  const bool is_listed = choice == CosetRun::Choice::kListed;
  std::vector<CosetTask> listed =
      is_listed && members->leads() ? read_cosets(*this) : std::vector<CosetTask>();

  const bool is_one = is_listed && !cubes.file;
  Progress progress("coset", quiet);
  std::atomic<std::uint64_t> finished = 0;
  const auto on_progress = [&](std::size_t depth, double share, std::uint64_t solved) {
    progress.update([&] {
      return fmt::format("{}depth {} {:.0f}%; {} cubes solved",
                         is_one ? "" : with_commas(finished) + " done; the next is at ", depth, 100 * share,
                         with_commas(solved));
    });
  };
  // Each rank searches its cosets by itself.
  const auto own_builds = [this](const std::string& name) {
    BuildOptions options = builds(name);
    options.members = &alone();
    options.search.on_traffic = nullptr;
    return options;
  };
  CosetSolver solver(*subgroup, job, is_one ? CosetSolver::Cosets::kOne : CosetSolver::Cosets::kMany,
                     std::make_shared<const StoreSource>(store, own_builds), own_builds(""), on_progress);
  members->require_same_job(mark_of(describe_run(*subgroup, job, choice, seed, {})));
  if (!members->leads()) {
    take_cosets(*members, [&](const Permutation& state) { return solver.solve(state); });
    return 0;
  }

  const CosetRun run = describe_run(*subgroup, job, choice, seed, listed);
  CosetTally tally(run);
  if (is_one) {
    listed.front().record.result = solver.solve(listed.front().state);
    tally.add(seed, listed.front().record);
  } else {
    search_many(*this, run, solver, std::move(listed), tally, finished);
  }
  progress.clear();
  return show_cosets(tally, output);
}

int CosetMerge::operator()() const {
  std::vector<std::string> files = ledgers;
  files.push_back(into.value_or(""));
  check_plot(output, files);

  // All are read before anything is written.
  std::optional<CosetTally> tally;
  std::vector<std::pair<std::uint64_t, CosetRecord>> kept;
  LedgerReader reader(std::nullopt, [&](const CosetRun& run, const CosetRecord& record) {
    if (!tally) tally.emplace(run);
    tally->add(run.seed, record);
    if (into) kept.emplace_back(run.seed, record);
  });
  files.pop_back();
  if (into && std::filesystem::exists(*into)) files.push_back(*into);
  for (const std::string& path : files) {
    InputStream file(path);
    if (reader.read(decoded([&] { return file.read(); }), file.name()).is_torn)
      note(file.name() + ": its last line is unfinished, and is left out");
  }
  if (!tally) throw InputError("the ledgers have no coset");
  if (const std::uint64_t listed = reader.job()->listed; tally->records() < listed)
    note(fmt::format("the ledgers have only {} of the {} cosets of their list", with_commas(tally->records()),
                     with_commas(listed)));

  if (into) {
    CosetRun run = reader.job().value();
    Ledger merged(*into, run, [](const CosetRun& /*run*/, const CosetRecord& /*record*/) {});
    for (const auto& [seed, record] : kept) {
      run.seed = seed;
      if (!merged.had(seed, record.number)) merged.append(run, record);
    }
    merged.sync();
  }
  return show_cosets(*tally, output);
}

}  // namespace cubetab::cli
