#include "api/python/asking.hpp"

#include <algorithm>

#include "api/conversions.hpp"
#include "api/job.hpp"
#include "core/input/cube_reader.hpp"
#include "core/notation/merge.hpp"
#include "gen/build/searching_solvers.hpp"
#include "gen/study/study.hpp"
#include "solver/practice.hpp"
#include "solver/state_scrambler.hpp"
#include "tables/catalogue.hpp"
#include "tables/condition.hpp"

namespace cubetab::api {
namespace {

std::optional<Problem> condition_of(const Selection& selection, const Puzzle& puzzle,
                                    const TableFolder& folder) {
  if (!selection.given.empty() && !selection.given_pieces.empty())
    throw InputError("give either given or given_pieces, not both");
  if (!selection.given.empty()) return condition_of_table(puzzle, folder, selection.given);
  if (!selection.given_pieces.empty()) return condition_of_pieces(puzzle, selection.given_pieces);
  return std::nullopt;
}

NamedChain chain_of(v2::Description words, const Asked& asked, const TableFolder& folder) {
  if (asked.chain.empty() && asked.sample) return tables_of(words, folder);
  if (asked.chain.empty()) return chain_named({}, {table_of(words, folder)});
  if (!words.table.empty()) throw InputError("give a table or a chain, not both");
  std::vector<NamedChain> links;
  for (const std::string& name : asked.chain) {
    words.table = name;
    links.push_back(tables_of(words, folder));
  }
  return chained(links);
}

NamedTable described_in(const Metric& metric, v2::Description words, const TableFolder& folder) {
  words.metric = metric.name;
  return table_of(words, folder);
}

Question question_of(const v2::Description& words, const Asked& asked, const TableFolder& folder) {
  const Selection& selection = asked.selection;
  if (!asked.sample && (selection.seed || asked.inverse || !asked.chain.empty()))
    throw InputError("seed, inverse and chain go with sample");
  Question question{.chain = chain_of(words, asked, folder),
                    .neutral = selection.neutral,
                    .classes = asked.classes,
                    .antipodes = asked.antipodes,
                    .has_input = !asked.input.empty()};
  const NamedTable& first = question.chain.tables.front();
  question.condition = condition_of(selection, first.problem.puzzle, folder);
  if (!asked.against.empty()) {
    question.against = against_named(asked.against, first, folder, [&](const Metric& metric) {
      return words.table.empty() ? described_in(metric, words, folder) : in_other_metric(first, metric);
    });
  }
  if (asked.sample) {
    question.sample = {.size = *asked.sample,
                       .seed = selection.seed ? *selection.seed : random_seed(),
                       .with_inverse = asked.inverse};
  }
  return question;
}

void count_texts(const std::vector<std::string>& texts, const Solver& solver, const Job& job,
                 Counts& counts) {
  const CubeReader reader(solver.puzzle(), {});
  for (std::size_t number = 0; number < texts.size(); ++number) {
    job.stop_if_requested();
    try {
      ++counts[input_distance(solver, reader.read(texts[number]))];
    } catch (const InputError& error) {
      throw InputError("cube " + std::to_string(number) + ": " + error.what());
    }
  }
}

std::vector<NamedTable> whole_cube(const v2::Description& words) {
  if (words.max_depth) throw InputError("max_depth limits a table, and none is named");
  const Problem problem = whole_problem(puzzle_of(words), metric_of(words));
  require_two_phases(problem);
  return {{.problem = problem}};
}

/// Those that are named or described, or else the usual ones of the puzzle.
std::vector<NamedTable> scrambled_tables(v2::Description words, const TableFolder& folder) {
  if (words.table.empty() && !describes_table(words)) {
    if (const UsualTables* usual = usual_tables_of(puzzle_of(words))) {
      words.table = usual->solving;
      words.puzzle.clear();
    }
  }
  return tables_of(words, folder).tables;
}

}  // namespace

Report distribution(const v2::Description& description, const Asked& asked, const v2::BuildOptions& options) {
  return publicly([&] {
    Job job(options);
    const Study study(question_of(description, asked, job.store()), job.store());
    if (study.searches().empty()) job.note_no_search(study.question().chain.tables.front());
    if (study.looks_at_states() && !options.spill.empty())
      throw InputError(
          "spill cannot be used here: a report on single states holds the whole table in memory");
    std::vector<TableBuilder> builders;
    for (const Study::Search& search : study.searches()) {
      BuildOptions build = job.counting_options(search.table);
      build.counts_only = search.counts_only;
      builders.emplace_back(search.table.problem, std::move(build));
    }
    study.check(builders);
    const Study::Means means{
        .store = job.store(),
        .source = job.table_source(),
        .threads = job.thread_count(),
        .threads_for = [&](const std::string& /*stage*/) { return job.threads(); },
        .count_input = [&](const Solver& solver,
                           Counts& counts) { count_texts(asked.input, solver, job, counts); }};
    return job.run([&] { return study.run(builders, means); });
  });
}

std::vector<std::string> scrambles(const v2::Description& description, const ScramblesAsked& asked,
                                   const v2::BuildOptions& options) {
  return publicly([&] {
    Job job(options);
    const bool is_whole_cube = asked.two_phase && description.table.empty() && !describes_table(description);
    std::vector<NamedTable> named =
        is_whole_cube ? whole_cube(description) : scrambled_tables(description, job.store());
    if (asked.two_phase) require_two_phases(whole_problem(named.front().problem.puzzle, kHalfTurns));
    Selection selection = asked.selection;
    if (asked.distance && (named.size() > 1 || is_whole_cube))
      throw InputError("distance needs one table: name it");
    if (!asked.distance && !selection.neutral.empty()) throw InputError("neutral goes with distance");
    const bool is_whole = asked.full || asked.competition || !selection.neutral.empty() ||
                          !selection.given.empty() || !selection.given_pieces.empty() ||
                          (asked.two_phase && !is_whole_cube);
    if (is_whole) prefer_plain_table(named.front(), selection.neutral);
    const Problem& problem = named.front().problem;
    const PracticeRequest request{
        .scrambles = {.count = asked.count,
                      .seed = selection.seed ? *selection.seed : random_seed(),
                      .distance = asked.distance},
        .full = asked.full,
        .two_phase = asked.two_phase,
        .neutral = selection.neutral,
        .condition = condition_of(selection, problem.puzzle, job.store()),
        .rules = asked.competition ? std::optional(competition_rules_of(problem.puzzle)) : std::nullopt};

    return job.run([&] {
      std::vector<Table> tables;
      if (is_whole ? request.reads_table_of(problem) : !asked.two_phase) {
        for (const NamedTable& table : named)
          tables.push_back(job.store().open(table, job.build_options(table)));
      }
      std::vector<std::string> texts;
      const OnScramble keep = [&](const std::vector<Turn>& turns) {
        job.stop_if_requested();
        texts.push_back(format_turns(problem.puzzle, turns));
      };
      if (is_whole) {
        practice_scrambles(problem, tables.empty() ? std::nullopt : std::optional(tables.front()),
                           *job.table_source(), request, keep);
      } else if (asked.two_phase) {
        random_scrambles(problem, *two_phase_scrambler(problem, *job.table_source()), request.scrambles,
                         keep);
      } else {
        random_scrambles(tables, *job.table_source(), request.scrambles, keep);
      }
      return texts;
    });
  });
}

}  // namespace cubetab::api
