#include "cli/methods/table_methods.hpp"

#include "cli/options/needed_tables.hpp"
#include "core/builtin/registry.hpp"
#include "solver/any_face_solver.hpp"
#include "solver/chain.hpp"
#include "solver/neutral.hpp"
#include "solver/optimal.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {
namespace {

using Fit = TableOptions::Fit;

SolverPlan plan_walk(const MethodContext& context, std::vector<NamedTable> named) {
  const bool is_chain = named.size() > 1;
  if (is_chain) context.listing.refuse_lists("a chain of tables gives one solution");
  const NeededTables tables(std::move(named), context.tables, context.search, context.invocation);
  const Puzzle& own = tables.named().front().problem.puzzle;
  PuzzleOption& asked = context.tables.description.puzzle;
  const bool is_part = asked.given() && !same_puzzle(asked.take(), own) && !same_builtin(asked.take(), own);
  const Puzzle puzzle = is_part ? asked.take() : own;
  const auto make = [tables, puzzle, is_part, neutral = context.neutral.take(own)] {
    std::unique_ptr<const Solver> solver = neutral_solver_of(tables.open(), neutral);
    return is_part ? solver_of_part(puzzle, std::move(solver)) : std::move(solver);
  };
  return {.puzzle = puzzle, .make = make, .has_phases = is_chain};
}

/// For a goal on any face, from the table of the plain goal. Nothing if that cannot serve, or if the large
/// table is on disk or is asked for by a name or a depth.
std::optional<SolverPlan> plan_any_face(const MethodContext& context, const NamedTable& large) {
  TableOptions& options = context.tables;
  if (!large.on_one_face || options.description.name.given() || large.max_depth || context.neutral.given() ||
      !options.folder.take().lacks(large))
    return std::nullopt;
  if (!is_best_of_frames(*large.on_one_face)) return std::nullopt;
  const NeededTables tables({{.problem = *large.on_one_face}}, options, context.search, context.invocation);
  const auto make = [tables, problem = large.problem] {
    return std::make_unique<AnyFaceSolver>(tables.open().front(), problem);
  };
  return SolverPlan{.puzzle = large.problem.puzzle, .make = make};
}

SolverPlan plan_own_tables(const MethodContext& context, std::vector<NamedTable> named) {
  std::optional<SolverPlan> any_face = plan_any_face(context, named.front());
  return any_face ? std::move(*any_face) : plan_walk(context, std::move(named));
}

SolverPlan plan_pruned(const MethodContext& context, const std::string& name) {
  context.cubes.refuse_fixed_frame("a pruned search solves the puzzle however it is held");
  std::vector<NamedTable> named = context.tables.take_named({name});
  if (named.size() != 1) throw InputError("--prune takes one table, and " + name + " is a set of them");
  const NeededTables tables(std::move(named), context.tables, context.search, context.invocation);
  const auto make = [tables, threads = context.search.take_threads()] {
    return std::make_unique<OptimalSolver>(tables.open().front(), threads);
  };
  return {.puzzle = tables.named().front().problem.puzzle, .make = make};
}

std::vector<NamedTable> take_walked_tables(const MethodContext& context) {
  if (context.cubes.fixes_frame()) {
    const UsualTables* usual = usual_tables_of(context.tables.description.puzzle.take());
    if (usual != nullptr && !usual->fixed_frame.empty())
      return context.tables.take_named({usual->fixed_frame}, Fit::kPartOfPuzzle);
  }
  return take_solving_tables(context.tables, Fit::kPartOfPuzzle);
}

}  // namespace

SolverPlan plan_table_set(const MethodContext& context, const std::string& set) {
  if (context.tables.has_own_goal())
    throw InputError("the method " + set + " solves the whole puzzle, and takes no other table or goal");
  return plan_walk(context, context.tables.take_named({set}));
}

TableMethods::TableMethods(OptionList& list)
    : prune_(list,
             {.names = {"--prune"},
              .help = "Solve optimally, pruning with this table in place of `optimal`",
              .argument = kTableArgument,
              .if_unread = refused("it goes with --method optimal"),
              .suggestions = catalogue_names()},
             any_text) {}

SolverPlan TableMethods::plan_usual(const MethodContext& context) {
  return prune_.given() ? plan_optimal(context) : plan_own_tables(context, take_walked_tables(context));
}

SolverPlan TableMethods::plan_optimal(const MethodContext& context) {
  if (context.tables.has_own_goal()) {
    prune_.refuse("it solves the whole puzzle, so it takes no other table or goal");
  } else if (const std::optional<std::string> name = prune_.take()) {
    return plan_pruned(context, *name);
  } else if (const UsualTables* usual = usual_tables_of(context.tables.description.puzzle.take());
             usual != nullptr && !usual->pruning.empty()) {
    return plan_pruned(context, usual->pruning);
  }
  std::vector<NamedTable> tables = take_walked_tables(context);
  if (tables.size() > 1)
    throw InputError("--method optimal cannot be used here: a chain of tables is not optimal");
  return plan_own_tables(context, std::move(tables));
}

}  // namespace cubetab::cli
