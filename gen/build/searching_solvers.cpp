#include "gen/build/searching_solvers.hpp"

#include "solver/optimal.hpp"
#include "solver/target_solver.hpp"
#include "solver/two_phase.hpp"
#include "tables/solver_tables.hpp"

namespace cubetab {
namespace {

/// Between these numbers of states, only its plan says whether a table is small.
constexpr double kSurelySmall = 1e7;
constexpr double kSurelyLarge = 1e11;

PruningTables ladder_pruning(const Problem& problem, const StoreSource& source) {
  const unsigned threads = source.hardware().threads;
  const auto rung =
      std::make_shared<const PruningTable>(source.ladder_table(problem.puzzle, problem.metric), threads);
  if (rung->base() == 0) return {rung};
  const Table companion = source.open(described_table(problem.puzzle, ladder_companion(problem.metric), {}));
  // Nearer than the base, the rung lets a search wander for some moves before it prunes.
  return {rung, std::make_shared<const PruningTable>(companion, threads, rung->base() - 1)};
}

}  // namespace

Problem whole_problem(const Puzzle& puzzle, const Metric& metric) {
  return describe(puzzle, {.name = puzzle.name, .metric = metric});
}

bool is_whole_problem(const Problem& problem) {
  return !problem.puzzle.default_moves.empty() &&
         differs_by_targets(problem, whole_problem(problem.puzzle, problem.metric));
}

std::unique_ptr<const Solver> aimed_at(const Problem& problem, std::unique_ptr<const Solver> solver) {
  if (problem.goals.size() == 1 && problem.goals.front().colours == problem.goals.front().target)
    return solver;
  return solver_to_targets(problem, std::move(solver));
}

bool is_too_large_to_walk(const Problem& problem, const StoreSource& source) {
  // Illegal states may leave a tiny part of the space, and only its search can tell.
  if (!problem.puzzle.illegal.empty()) return false;
  const double states = make_space(problem).states.approximate();
  return states > kSurelyLarge || (states > kSurelySmall && !source.is_small(problem, TableSource::kWhole));
}

bool has_ladder(const Problem& problem) {
  return !pruning_ladder(problem.puzzle, problem.metric).empty() && problem.metric != kMovesAsGiven &&
         is_whole_problem(problem);
}

std::unique_ptr<const Solver> optimal_solver(const Problem& problem, const SharedSource& source,
                                             SearchLimits limits) {
  if (!has_ladder(problem))
    return std::make_unique<OptimalSolver>(problem, source, limits, source->hardware());
  return std::make_unique<OptimalSolver>(problem, ladder_pruning(problem, *source), limits,
                                         source->hardware());
}

std::unique_ptr<const Solver> pruned_solver(const Problem& problem, const std::vector<Table>& pruning,
                                            SearchLimits limits, Hardware hardware) {
  PruningTables tables;
  for (const Table& table : pruning)
    tables.push_back(std::make_shared<const PruningTable>(table, hardware.threads));
  return std::make_unique<OptimalSolver>(problem, tables, limits, hardware);
}

void require_two_phases(const Problem& problem) {
  if (two_phase_names(problem.puzzle, problem.metric) && is_whole_problem(problem)) return;
  throw InputError(
      "the two-phase solver takes the whole 3x3x3 by all its faces, to the solved state or a target");
}

std::unique_ptr<const Solver> two_phase_solver(const Problem& problem, const StoreSource& source,
                                               SearchLimits limits) {
  require_two_phases(problem);
  const TwoPhaseTables tables = source.two_phase_tables(problem.puzzle, problem.metric).value();
  return std::make_unique<TwoPhaseSolver>(tables, limits, source.hardware(), problem.goals);
}

std::unique_ptr<const Solver> walker_or_search(const std::function<std::unique_ptr<const Solver>()>& walker,
                                               const Problem& problem, const SharedSource& source) {
  try {
    return walker();
  } catch (const Error& error) {
    if (!is_for_lack_of_memory(error.remedy())) throw;
  }
  return optimal_solver(problem, source, {});
}

}  // namespace cubetab
