#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

#include "cli/commands/batch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/methods/methods.hpp"
#include "cli/options/needed_tables.hpp"
#include "cli/options/output_options.hpp"
#include "cli/output/json.hpp"
#include "cli/output/net_drawing.hpp"
#include "cli/output/streams.hpp"
#include "core/builtin/registry.hpp"

namespace cubetab::cli {
namespace {

std::string solution_text(const MoveNotation& notation, const Solution& solution) {
  if (solution.phases.empty()) return solution.text(notation);
  std::string text = solution.rotation.empty() ? "" : notation.text(solution.rotation) + " ";
  for (const Solution::Phase& phase : solution.phases) {
    if (!phase.turns.empty()) text += notation.text(phase.turns) + " ";
    text += "/* " + phase.table + " */ ";
  }
  text.pop_back();
  return text;
}

/// Reports each length that has no solution, with the time since this call, once that is `least_seconds`.
std::function<void(std::size_t)> length_progress(double least_seconds) {
  return [least_seconds, start = std::chrono::steady_clock::now()](std::size_t length) {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    if (time.count() >= least_seconds)
      note(fmt::format("depth {} has no solution ({:.2f} s)", length, time.count()));
  };
}

struct Solving {
  int operator()() const {
    const std::unique_ptr<const Solver> solver = plan.make();
    // Drawings would be mixed up, and many long lists would not fit in memory.
    const Solver::Effort effort =
        drawing_colour || parts.list ? Solver::Effort::kAllThreads : solver->effort();
    // Lists are made one at a time.
    int status = 0;
    SolveRequest asked = request;
    asked.on_cut_short = [&](const std::string& cause) {
      note(cause);
      status = kFailure;
    };
    const int answered = answer_cubes(
        cubes, solver->puzzle(), {.effort = effort, .threads = threads, .quiet = quiet, .format = format},
        [&](std::string_view input, const CubeInput& cube, std::string& output) {
          append_text(input, solver->notation(), solve(*solver, cube, asked), output);
        });
    return std::max(status, answered);
  }

  [[nodiscard]] std::vector<Solution> solve(const Solver& solver, const CubeInput& cube,
                                            SolveRequest watched) const {
    if (drawing_colour) std::fputs(net_text(solver.puzzle(), cube, *drawing_colour).c_str(), stderr);
    // Of many cubes, only the slow ones are worth it.
    const bool searches = solver.effort() >= Solver::Effort::kIdleThreads;
    if (!quiet && (!cubes.file || searches)) watched.on_empty_length = length_progress(cubes.file ? 1 : 0);
    std::vector<Solution> solutions = solver.solve(cube, watched);
    if (plan.notes_proof && solutions.front().optimal && !quiet && !cubes.file && format != Format::kJson)
      note("proved optimal");
    if (solutions.size() == kMaxListed && !count_given)
      note("the list stops at " + std::to_string(kMaxListed) + " solutions: see --count");
    return solutions;
  }

  void append_text(std::string_view input, const MoveNotation& notation,
                   const std::vector<Solution>& solutions, std::string& text) const {
    if (format == Format::kJson) {
      text += solutions_json(std::string(input), notation, solutions, parts);
      return;
    }
    for (const Solution& solution : solutions) {
      parse::append_printable(solution_text(notation, solution), text);
      text += '\n';
    }
    if ((parts.list || parts.ways) && cubes.file) text += '\n';
  }

  SolverPlan plan;
  Cubes cubes;
  SolveRequest request;
  bool count_given;
  AnswerParts parts;
  Format format;
  /// Nothing unless the cubes are drawn.
  std::optional<bool> drawing_colour;
  unsigned threads;
  bool quiet;
};

class Solve final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    MethodPlan planned = methods_.plan({.invocation = invocation,
                                        .tables = tables_,
                                        .search = search_,
                                        .cubes = cubes_,
                                        .listing = listing_,
                                        .limits = limits_,
                                        .neutral = neutral_});
    if (Work* other_work = std::get_if<Work>(&planned)) return std::move(*other_work);

    const auto& plan = std::get<SolverPlan>(planned);
    if (!plan.has_phases) stages_.ignore("only a chain of tables has stages");
    if (cube_size(plan.puzzle) == 0) show_.refuse("only " + cube_names() + " can be drawn");
    SolveRequest request = listing_.take();
    request.with_phases = stages_.take();
    if (!neutral_.given()) each_way_.refuse("it needs --neutral");
    if (listing_.given()) each_way_.refuse("it gives one solution for each way, and no list");
    request.each_way = each_way_.take();
    return Solving{.plan = plan,
                   .cubes = cubes_.take(plan.puzzle),
                   .request = request,
                   .count_given = listing_.count.given(),
                   .parts = {.list = listing_.given(),
                             .phases = request.with_phases,
                             .rotation = neutral_.given(),
                             .ways = request.each_way},
                   .format = format_.take(),
                   .drawing_colour = show_.take() ? std::optional(wants_colour(colour_.take(), STDERR_FILENO))
                                                  : std::nullopt,
                   .threads = search_.take_threads(),
                   .quiet = search_.take_quiet(invocation)};
  }

 private:
  CubeOptions cubes_{options()};
  Methods methods_{options()};
  ListingOptions listing_{options()};
  LimitOptions limits_{options()};
  NeutralOption neutral_{options()};
  Flag each_way_{options(),
                 {.names = {"--each-way"},
                  .help = "Give a line for each way of --neutral, best first",
                  .if_unread = noted("no cube is solved")}};
  Flag stages_{options(),
               {.names = {"--stages"},
                .help = "Show the moves of each table of a chain",
                .if_unread = noted("no cube is solved")}};
  Flag show_{
      options(),
      {.names = {"--show"}, .help = "Draw each cube on stderr", .if_unread = noted("no cube is solved")}};
  TableOptions tables_{options(), chained_tables(), Option::Arity::kRepeated};
  SearchOptionGroup search_{options()};
  Choice<Format> format_ = format_option(options());
  Choice<Colour> colour_ = colour_option(options());
};

}  // namespace

std::unique_ptr<Command> make_solve() {
  return std::make_unique<Solve>();
}

}  // namespace cubetab::cli
