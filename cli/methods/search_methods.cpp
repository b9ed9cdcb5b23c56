#include "cli/methods/search_methods.hpp"

#include "cli/options/needed_tables.hpp"
#include "cli/output/streams.hpp"
#include "gen/build/searching_solvers.hpp"
#include "solver/whole_problem.hpp"
#include "tables/solver_tables.hpp"

namespace cubetab::cli {
namespace {

void refuse_other_holdings(const MethodContext& context) {
  context.cubes.refuse_fixed_frame("a search solves the puzzle however it is held");
  context.neutral.refuse("it needs a table of the whole goal, and this is a search");
}

SharedSource take_source(const MethodContext& context) {
  refuse_other_holdings(context);
  return take_table_source(context.tables, context.search, context.invocation);
}

void advise_larger_table(const Problem& problem, const StoreSource& source) {
  const Table table = source.ladder_table(problem.puzzle, problem.metric);
  if (table.problem().name != pruning_ladder(problem.puzzle, problem.metric).front().description.name) return;
  const std::string metric =
      problem.metric == kHalfTurns ? "" : " --metric " + std::string(problem.metric.name);
  const bool has_two_phases = problem.metric == kHalfTurns || problem.metric == kQuarterTurns;
  note(
      "this optimal search has only its smallest table: for a hard cube, run `cubetab gen optimal --size "
      "2.5G" +
      metric + "` first" + (has_two_phases ? ", or take a short solution from --method two-phase" : ""));
}

}  // namespace

Problem take_goal(const MethodContext& context) {
  TableOptions& tables = context.tables;
  if (!tables.has_own_goal()) return whole_problem(tables.description.puzzle.take(), tables.metric.take());
  std::vector<NamedTable> named = tables.take();
  if (named.size() != 1) throw InputError("this method solves to one goal, not through a chain");
  return std::move(named.front().problem);
}

Problem take_whole_goal(const MethodContext& context, const std::string& method) {
  TableOptions& tables = context.tables;
  tables.description.name.refuse("the method " + method + " makes no table of a description");
  if (tables.description.has_moves_or_goal()) tables.max_depth.refuse("the goal gets no table of its own");
  if (!tables.names_given()) {
    Problem problem = take_goal(context);
    if (!tables.has_own_goal() || is_whole_problem(problem)) return problem;
  }
  throw InputError("the method " + method +
                   " solves the whole puzzle, and takes no other table or goal but a target");
}

SolverPlan plan_two_phase(const MethodContext& context) {
  context.listing.refuse_lists("the two-phase solver gives one solution");
  context.tables.max_depth.refuse("it limits a table (see --max-length)");
  const Problem problem = take_whole_goal(context, "two-phase");
  require_two_phases(problem);
  const auto make = [problem, source = take_source(context), limits = context.limits.take()] {
    return two_phase_solver(problem, *source, limits);
  };
  return {.puzzle = problem.puzzle, .make = make, .notes_proof = true};
}

SolverPlan plan_optimal_search(const MethodContext& context, const Problem& problem) {
  const bool advises = has_ladder(problem) && !context.search.take_quiet(context.invocation);
  const auto make = [problem, advises, source = take_source(context), limits = context.limits.take()] {
    if (advises) advise_larger_table(problem, *source);
    return optimal_solver(problem, source, limits);
  };
  return {.puzzle = problem.puzzle, .make = make};
}

SolverPlan plan_pruned(const MethodContext& context, const std::vector<std::string>& names) {
  context.tables.description.name.ignore("the goal gets no table of its own");
  std::vector<NamedTable> named = context.tables.take_named(names);
  if (named.size() != names.size()) throw InputError("--prune takes one table at a time, and no set of them");
  const Problem problem =
      context.tables.has_own_goal() ? take_goal(context) : solved_by_moves_of(named.front().problem);
  const NeededTables tables(std::move(named), context.tables, context.search, context.invocation);
  refuse_other_holdings(context);
  const auto make = [problem, tables, limits = context.limits.take(),
                     hardware = context.search.take_hardware()] {
    return pruned_solver(problem, tables.open(), limits, hardware);
  };
  return {.puzzle = problem.puzzle, .make = make};
}

}  // namespace cubetab::cli
