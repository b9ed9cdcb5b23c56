#include "cubetab/search.hpp"

#include "api/conversions.hpp"
#include "api/job.hpp"
#include "core/input/cube_reader.hpp"
#include "core/puzzle/pieces.hpp"
#include "gen/build/searching_solvers.hpp"
#include "tables/probe/deferred.hpp"

namespace cubetab::v2 {
namespace {

SearchLimits limits_of(const SolverOptions& options) {
  if (options.time_limit && !(*options.time_limit > 0 && *options.time_limit <= 1e9))
    throw InputError("the time limit must be above 0 and up to 1e9 seconds");
  return {.max_length = options.max_length, .seconds = options.time_limit};
}

Problem goal_of(const Description& goal, const TableFolder& folder) {
  if (goal.max_depth) throw InputError("a depth limits a table, and a search takes a greatest length");
  if (!goal.name.empty()) throw InputError("a name is for a table, and the goal of a search gets none");
  if (goal.table.empty() && !api::describes_table(goal))
    return whole_problem(api::puzzle_of(goal), api::metric_of(goal));
  return api::table_of(goal, folder).problem;
}

std::unique_ptr<const cubetab::Solver> solver_for(const Description& goal, const SolverOptions& options,
                                                  api::Job& job) {
  const Problem problem = goal_of(goal, job.store());
  const SearchLimits limits = limits_of(options);
  const SharedSource source = job.table_source();
  if (options.method == SolverOptions::Method::kTwoPhase) {
    if (!options.prune.empty()) throw InputError("the two-phase solver has its own tables to prune with");
    return two_phase_solver(problem, *source, limits);
  }
  if (options.prune.empty()) return optimal_solver(problem, source, limits);
  std::vector<cubetab::Table> pruning;
  for (const std::string& name : options.prune)
    pruning.push_back(source->open(job.store().resolve_one(name, {.metric = problem.metric})));
  return pruned_solver(problem, pruning, limits, source->hardware());
}

}  // namespace

struct Solver::Parts {
  Parts(const Description& goal, const SolverOptions& options, BuildOptions given)
      : build(std::move(given)),
        job(build),
        solver(job.run([&] { return solver_for(goal, options, job); })),
        reader(solver->puzzle(), {}) {
    build.on_progress = nullptr;
  }

  [[nodiscard]] CubeInput read(std::span<const std::uint8_t> pieces) const {
    return {.state = code_.now([&] { return PieceCode(solver->puzzle()); }).decode(pieces)};
  }

  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube, std::size_t count, std::size_t within,
                                            std::stop_token stop) const {
    SolveRequest request = api::checked_request(count, within);
    request.stop = std::move(stop);
    std::vector<Solution> solutions;
    for (const cubetab::Solution& solution : solver->solve(cube, request)) {
      solutions.push_back({.moves = solution.text(solver->notation()),
                           .length = solution.length,
                           .optimal = solution.optimal});
    }
    return solutions;
  }

  // The solver makes its later tables through these two.
  BuildOptions build;
  api::Job job;
  std::unique_ptr<const cubetab::Solver> solver;
  CubeReader reader;

 private:
  /// A large puzzle has none, and is solved from text.
  Deferred<PieceCode> code_;
};

Solver::Solver(const Description& goal, const SolverOptions& options, const BuildOptions& build)
    : parts_(api::publicly([&] { return std::make_shared<const Parts>(goal, options, build); })) {}

std::size_t Solver::slots() const {
  std::size_t slots = 0;
  for (const cubetab::PieceSet& set : parts_->solver->puzzle().sets) slots += set.slots;
  return slots;
}

Solution Solver::solve(std::string_view text, std::stop_token stop) const {
  return solutions(text, 1, 0, std::move(stop)).front();
}

Solution Solver::solve(std::span<const std::uint8_t> pieces, std::stop_token stop) const {
  return solutions(pieces, 1, 0, std::move(stop)).front();
}

std::vector<Solution> Solver::solutions(std::string_view text, std::size_t count, std::size_t within,
                                        std::stop_token stop) const {
  return api::publicly(
      [&] { return parts_->solve(parts_->reader.read(text), count, within, std::move(stop)); });
}

std::vector<Solution> Solver::solutions(std::span<const std::uint8_t> pieces, std::size_t count,
                                        std::size_t within, std::stop_token stop) const {
  return api::publicly([&] { return parts_->solve(parts_->read(pieces), count, within, std::move(stop)); });
}

}  // namespace cubetab::v2
