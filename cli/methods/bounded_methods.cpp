#include "cli/methods/bounded_methods.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/methods/search_methods.hpp"
#include "cli/output/streams.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {
namespace {

OptionSpec bounded_option(const char* name, const char* help, Argument argument = kNumberArgument) {
  return {.names = {name},
          .help = help,
          .argument = argument,
          .if_unread = refused("it goes with --method sat or smt"),
          .section = "Methods sat and smt"};
}

/// In a fixed frame no piece stays home, so the moves are all those of the puzzle that has the centres.
std::string fixed_frame_moves(const Puzzle& puzzle) {
  const UsualTables* usual = usual_tables_of(puzzle);
  if (usual == nullptr || usual->fixed_frame.empty()) return {};
  return fmt::format("{}", fmt::join(catalogue_problem(usual->fixed_frame).puzzle.default_moves, ","));
}

}  // namespace

BoundedMethods::BoundedMethods(OptionList& list)
    : length_(list, bounded_option("--length", "Ask about this length alone"),
              a_whole_number(0, kMaxBoundedLength)),
      formula_(list,
               bounded_option("--formula", "Write DIMACS or SMT-LIB 2 to this file, and do not solve",
                              kFileArgument),
               any_text),
      planes_(list, bounded_option("--planes", "How a state is encoded"),
              {{"pieces", PlaneEncoding::kPieces},
               {"stickers", PlaneEncoding::kStickers},
               {"slots", PlaneEncoding::kSlots},
               {"binary", PlaneEncoding::kBinarySlots}}) {}

MethodPlan BoundedMethods::plan(const MethodContext& context, Logic logic) {
  TableOptions& tables = context.tables;
  tables.max_depth.refuse("it limits a table, and this method has none (see --length)");
  tables.description.name.ignore("this method makes no table");
  BoundedOptions options{.logic = logic,
                         .encoding = planes_.take(),
                         .length = length_.take(),
                         .seconds = context.limits.time_limit.take()};
  if (options.length) context.listing.within.ignore("--length asks about one length alone");

  Problem problem;
  if (tables.names_given() || tables.description.has_moves_or_goal()) {
    problem = take_goal(context);
  } else {
    const Puzzle& puzzle = tables.description.puzzle.take();
    options.for_partial_cubes = {.name = {},
                                 .metric = tables.metric.take(),
                                 .moves = context.cubes.fixes_frame() ? fixed_frame_moves(puzzle) : ""};
    problem = describe(puzzle, *options.for_partial_cubes);
    problem.name = generated_name(problem);
  }
  if (formula_.given()) return plan_formula(context, problem, options);
  return SolverPlan{.puzzle = problem.puzzle,
                    .make = [problem, options] { return std::make_unique<BoundedSolver>(problem, options); }};
}

Work BoundedMethods::plan_formula(const MethodContext& context, const Problem& problem,
                                  const BoundedOptions& options) {
  if (!options.length) formula_.refuse("it needs --length");
  if (context.cubes.from_file()) formula_.refuse("it takes one cube, and no --input");
  context.limits.time_limit.ignore("the formula is written, and not solved");
  using Orders = CanonicalSequences::Orders;
  return [problem, options, path = formula_.take().value(), cubes = context.cubes.take(problem.puzzle),
          orders = context.listing.all.take() ? Orders::kBoth : Orders::kOne] {
    const CubeInput cube = CubeReader(problem.puzzle, cubes.options).read(cubes.text);
    write_file(path, BoundedSolver(problem, options).formula(cube, orders));
    return 0;
  };
}

}  // namespace cubetab::cli
