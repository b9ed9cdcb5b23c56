#include <algorithm>
#include <atomic>

#include "cli/commands/batch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/job_options.hpp"
#include "cli/options/needed_tables.hpp"
#include "cli/options/output_options.hpp"
#include "cli/options/plot_options.hpp"
#include "cli/options/question_options.hpp"
#include "cli/output/json.hpp"
#include "cli/output/progress.hpp"
#include "cli/output/streams.hpp"
#include "core/system/atomic_file.hpp"
#include "core/system/input_stream.hpp"
#include "gen/build/several_tables.hpp"
#include "gen/parallel.hpp"
#include "gen/study/study.hpp"

namespace cubetab::cli {
namespace {

/// Returns the exit code, since bad lines are reported and left out.
int count_cubes(const Solver& solver, const Cubes& cubes, const BatchOptions& options, Counts& counts) {
  const int status = answer_cubes(cubes, solver.puzzle(), options,
                                  [&](std::string_view, const CubeInput& cube, std::string&) {
                                    ++std::atomic_ref(counts[input_distance(solver, cube)]);
                                  });
  if (Histogram{counts}.states() == 0) throw InputError(cubes.file.value() + " has no cube of this table");
  return status;
}

struct PlannedStudy {
  Study study;
  std::vector<TableBuilder> builders;
};

struct Reporting {
  int operator()() const {
    // What would fail is better found before the first search than after it.
    if (input) InputStream::require_readable(input->file.value());
    if (plot && plot->path != "-") require_writable(plot->path);
    const unsigned at_once = check_studies();

    std::vector<Report> reports(studies.size());
    std::vector<int> statuses(studies.size());
    const auto make = [&](std::size_t number) { reports[number] = run(studies[number], statuses[number]); };
    const auto show = [&](std::size_t number) { print(formatted_report(reports, number, style)); };
    build_tables(studies.size(), at_once, make, show);
    if (plot) write_file(plot->path, plot_svg(reports, plot->style));
    return std::ranges::max(statuses);
  }

  /// Returns how many may run at once. One that looks at states has threads of its own.
  [[nodiscard]] unsigned check_studies() const {
    std::vector<TableBuilder> all;
    bool only_count = true;
    for (const auto& [study, builders] : studies) {
      all.insert(all.end(), builders.begin(), builders.end());
      only_count = only_count && !study.looks_at_states() && study.question().neutral.empty();
    }
    if (only_count) return check_tables(all, std::nullopt, threads);
    for (const auto& [study, builders] : studies) study.check(builders);
    return 1;
  }

  Report run(const PlannedStudy& planned, int& status) const {
    Progress progress(planned.study.question().chain.name, quiet);
    return planned.study.run(
        planned.builders,
        {.store = store,
         .source = source,
         .threads = threads,
         .threads_for =
             [&](const std::string& stage) { return progress.watch(parallel_for_each(threads), stage); },
         .count_input =
             [&](const Solver& solver, Counts& counts) {
               status = count_cubes(solver, input.value(), {.threads = threads, .quiet = quiet}, counts);
             }});
  }

  std::vector<PlannedStudy> studies;
  TableStore store;
  /// Null unless there are antipodes.
  std::shared_ptr<const TableSource> source;
  std::optional<Cubes> input;
  ReportStyle style;
  std::optional<Plot> plot;
  unsigned threads;
  bool quiet;
};

/// All that the questions name.
std::vector<NamedTable> tables_of(const std::vector<Study>& studies) {
  std::vector<NamedTable> tables;
  for (const Study& study : studies) {
    const Question& question = study.question();
    tables.insert(tables.end(), question.chain.tables.begin(), question.chain.tables.end());
    if (question.against) tables.push_back(question.against->table);
  }
  return tables;
}

class Hist final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    const Format format = format_.take();
    plot_.refuse_misfits(format == Format::kLatex);
    const std::vector<Study> studies = take_studies(format, invocation);
    if (job_.take_dry_run()) return prepare_dry_runs(studies, format, invocation);

    const std::vector<NamedTable> tables = tables_of(studies);
    const bool searches =
        std::ranges::any_of(studies, [](const Study& study) { return !study.searches().empty(); });
    const std::optional<Plot> plot = plot_.take(tables);
    const Puzzle& puzzle = tables.front().problem.puzzle;
    return Reporting{
        .studies = plan(studies, invocation),
        .store = searches ? tables_.folder.take() : TableStore(),
        .source = take_source(studies.front().question(), tables, invocation),
        .input = questions_.input.input.given() ? std::optional(questions_.input.take(puzzle)) : std::nullopt,
        .style = plot_.take_style(format, colour_),
        .plot = invocation.leads() ? plot : std::nullopt,
        .threads = search_.take_threads(),
        .quiet = search_.take_quiet(invocation)};
  }

 private:
  std::vector<Study> take_studies(Format format, const Invocation& invocation) {
    std::vector<Study> studies;
    for (Question& question : questions_.take(tables_, format)) {
      const NamedTable& first = question.chain.tables.front();
      questions_.remark_on_classes(first.problem);
      const bool may_read = !first.stored && !job_.take_dry_run() &&
                            (question.sample || question.condition || !question.neutral.empty());
      const Study& study =
          studies.emplace_back(std::move(question), may_read ? tables_.folder.take() : TableStore());
      if (!study.looks_at_states()) continue;
      if (invocation.cluster != nullptr)
        throw InputError(
            "on MPI, generate the table first, and then ask `cubetab hist FILE` about its states");
      job_.refuse_spill("a report on single states holds the whole table in memory");
    }
    return studies;
  }

  BuildOptions take_build(const Study::Search& search, const Invocation& invocation) {
    BuildOptions build = search_.take_build(invocation, search.table);
    build.counts_only = search.counts_only;
    build.spill = job_.take_spill();
    return build;
  }

  std::vector<PlannedStudy> plan(const std::vector<Study>& studies, const Invocation& invocation) {
    std::vector<TableRequest> requests;
    for (const Study& study : studies) {
      for (const Study::Search& search : study.searches()) {
        BuildOptions build = take_build(search, invocation);
        // With no table folder there are no checkpoints, and asking for them is an error.
        if (const TableStore store = tables_.folder.take(); store.has_folder() || job_.asks_for_checkpoints())
          build.checkpoints = job_.take_checkpoints(store.histogram_stem(search.table));
        requests.push_back({.problem = search.table.problem, .options = std::move(build)});
      }
    }
    const std::vector<TableBuilder> builders = plan_tables(std::move(requests), search_.take_threads());
    if (!studies.front().looks_at_states()) job_.check_checkpoints(builders);
    std::vector<PlannedStudy> planned;
    auto next = builders.begin();
    for (const Study& study : studies) {
      const auto first = std::exchange(next, next + std::ssize(study.searches()));
      planned.push_back({.study = study, .builders = {first, next}});
    }
    return planned;
  }

  Work prepare_dry_runs(const std::vector<Study>& studies, Format format, const Invocation& invocation) {
    if (format != Format::kTable && format != Format::kJson)
      format_.refuse("a dry run is printed as table or json");
    if (const std::optional<std::string> file = questions_.input.input.take())
      InputStream::require_readable(*file);
    std::vector<TableBuilder> builders;
    for (const Study& study : studies) {
      const std::optional<Question::Against>& against = study.question().against;
      std::span<const Study::Search> searches = study.searches();
      if (against && !against->table.stored) searches = searches.first(searches.size() - 1);
      if (searches.empty()) job_.refuse_dry_run("a table on disk is reported as it is, with no search");
      for (const Study::Search& search : searches)
        builders.emplace_back(search.table.problem, take_build(search, invocation));
    }
    const bool keeps_distances = studies.front().looks_at_states();
    return dry_runs(std::move(builders), keeps_distances ? std::optional(DistanceKind::kExact) : std::nullopt,
                    format);
  }

  std::shared_ptr<const TableSource> take_source(const Question& question,
                                                 const std::vector<NamedTable>& tables,
                                                 const Invocation& invocation) {
    if (question.antipodes == 0) return nullptr;
    if (question.sample || question.condition || !question.neutral.empty())
      return take_table_source(tables_, search_, invocation);
    return take_scrambler_source(tables, tables_, search_, invocation);
  }

  TableOptions tables_{
      options(), {.names = {"names"}, .help = "Tables, by name or file"}, Option::Arity::kAnyWords};
  SearchOptionGroup search_{options()};
  JobOptions job_{options()};
  Choice<Format> format_ = report_format_option(options());
  Choice<Colour> colour_ = colour_option(options());
  PlotOptions plot_{options()};
  QuestionOptions questions_{options()};
};

}  // namespace

std::unique_ptr<Command> make_hist() {
  return std::make_unique<Hist>();
}

}  // namespace cubetab::cli
