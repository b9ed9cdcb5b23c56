#include "cli/methods/table_methods.hpp"

#include "cli/methods/search_methods.hpp"
#include "cli/options/needed_tables.hpp"
#include "core/builtin/registry.hpp"
#include "gen/build/searching_solvers.hpp"
#include "solver/any_face_solver.hpp"
#include "solver/chain.hpp"
#include "solver/neutral.hpp"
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

/// Whether a goal on any face is served by the table of the plain goal. It is not if the large table is on
/// disk, or is asked for by a name or a depth.
bool walks_plain_table(const MethodContext& context, const NamedTable& large) {
  TableOptions& options = context.tables;
  return large.on_one_face && !options.description.name.given() && !large.max_depth &&
         !context.neutral.given() && options.folder.take().lacks(large) &&
         is_best_of_frames(*large.on_one_face);
}

SolverPlan plan_any_face(const MethodContext& context, const NamedTable& plain, const Problem& problem) {
  const NeededTables tables({plain}, context.tables, context.search, context.invocation);
  const auto make = [tables, problem] {
    return std::make_unique<AnyFaceSolver>(tables.open().front(), problem);
  };
  return {.puzzle = problem.puzzle, .make = make};
}

/// The option, if there is one, by which the user has asked for a table of the whole goal and not a search.
std::optional<std::string> option_that_needs_table(const MethodContext& context) {
  const TableOptions& tables = context.tables;
  if (tables.names_given()) return "--table";
  if (tables.description.name.given()) return "--name";
  if (tables.max_depth.given()) return "--max-depth";
  if (context.search.chooses_search()) return "--search";
  if (context.neutral.given()) return "--neutral";
  if (context.cubes.fixes_frame()) return "--fixed-frame";
  return std::nullopt;
}

/// If the table does not fit, the error then says how to do without.
SolverPlan blaming(const std::string& option, SolverPlan walk) {
  walk.make = [option, walker = walk.make] {
    try {
      return walker();
    } catch (const Error& error) {
      if (!is_for_lack_of_memory(error.remedy())) throw;
      throw Error(error.what() + (". Without " + option + " it would search, and need no such table"),
                  error.remedy());
    }
  };
  return walk;
}

SolverPlan plan_own_tables(const MethodContext& context, std::vector<NamedTable> named) {
  if (named.size() > 1) return plan_walk(context, std::move(named));
  const Problem problem = named.front().problem;
  const std::optional<std::string> insisting = option_that_needs_table(context);
  if (!insisting && context.limits.given()) return plan_optimal_search(context, problem);

  const bool is_plain = walks_plain_table(context, named.front());
  const NamedTable walked =
      is_plain ? NamedTable{.problem = named.front().on_one_face.value()} : named.front();
  const auto plan = [&] {
    return is_plain ? plan_any_face(context, walked, problem) : plan_walk(context, {walked});
  };
  if (insisting) return context.tables.names_given() ? plan() : blaming(*insisting, plan());
  if (!context.tables.folder.take().lacks(walked)) return plan();

  const SharedSource source = take_table_source(context.tables, context.search, context.invocation);
  if (is_too_large_to_walk(walked.problem, *source)) return plan_optimal_search(context, problem);
  SolverPlan walk = plan();
  walk.make = [walker = walk.make, problem, source] { return walker_or_search(walker, problem, source); };
  return walk;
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
  const Problem problem = take_whole_goal(context, set);
  if (context.tables.has_own_goal()) context.neutral.refuse("a target is met as the puzzle is held");
  SolverPlan plan = plan_walk(context, context.tables.take_named({set}));
  plan.make = [make = plan.make, problem] { return aimed_at(problem, make()); };
  return plan;
}

TableMethods::TableMethods(OptionList& list)
    : prune_(list,
             {.names = {"--prune"},
              .help = "Search optimally, and prune with this table; it may be repeated",
              .argument = kTableArgument,
              .if_unread = refused("it goes with --method optimal"),
              .suggestions = catalogue_names()},
             Option::Arity::kRepeated) {}

std::vector<std::string> TableMethods::take_pruning() {
  std::vector<std::string> names = prune_.take();
  std::erase(names, "");
  return names;
}

SolverPlan TableMethods::plan_usual(const MethodContext& context) {
  return take_pruning().empty() ? plan_own_tables(context, take_walked_tables(context))
                                : plan_optimal(context);
}

SolverPlan TableMethods::plan_optimal(const MethodContext& context) {
  if (const std::vector<std::string> names = take_pruning(); !names.empty())
    return plan_pruned(context, names);
  if (const UsualTables* usual = usual_tables_of(context.tables.description.puzzle.take());
      !context.tables.has_own_goal() && usual != nullptr && !usual->pruning.empty()) {
    // A depth or a search is that of the one table.
    if (context.tables.max_depth.given() || context.search.chooses_search())
      return plan_pruned(context, {usual->pruning});
    return plan_optimal_search(context, take_goal(context));
  }
  std::vector<NamedTable> tables = take_walked_tables(context);
  if (tables.size() > 1)
    throw InputError("--method optimal cannot be used here: a chain of tables is not optimal");
  return plan_own_tables(context, std::move(tables));
}

}  // namespace cubetab::cli
