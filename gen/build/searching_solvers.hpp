// Sets up the solvers that search, with tables from a folder. Every front end gets them here.
#pragma once

#include "gen/build/store_source.hpp"
#include "solver/limits.hpp"
#include "solver/solver.hpp"

namespace cubetab {

using SharedSource = std::shared_ptr<const StoreSource>;

/// The whole puzzle to its solved state, by its usual moves.
Problem whole_problem(const Puzzle& puzzle, const Metric& metric);
/// Whether `problem` is that, but for the states that it aims at.
bool is_whole_problem(const Problem& problem);
/// `solver`, which is of the whole puzzle, for such a problem.
std::unique_ptr<const Solver> aimed_at(const Problem& problem, std::unique_ptr<const Solver> solver);

/// Whether the table of `problem` would take too long to be made without being asked for.
bool is_too_large_to_walk(const Problem& problem, const StoreSource& source);
/// Whether the optimal search of `problem` has a ladder of tables.
bool has_ladder(const Problem& problem);

/// With the ladder, or else with tables of its own choice.
std::unique_ptr<const Solver> optimal_solver(const Problem& problem, const SharedSource& source,
                                             SearchLimits limits);
/// The same with these tables.
std::unique_ptr<const Solver> pruned_solver(const Problem& problem, const std::vector<Table>& pruning,
                                            SearchLimits limits, Hardware hardware);
/// Throws InputError unless the two-phase solver can solve `problem`.
void require_two_phases(const Problem& problem);
std::unique_ptr<const Solver> two_phase_solver(const Problem& problem, const StoreSource& source,
                                               SearchLimits limits);

/// The result of `walker`, or if its table lacks the memory, a search for the goal of `problem`.
std::unique_ptr<const Solver> walker_or_search(const std::function<std::unique_ptr<const Solver>()>& walker,
                                               const Problem& problem, const SharedSource& source);

}  // namespace cubetab
