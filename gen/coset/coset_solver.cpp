#include "gen/coset/coset_solver.hpp"

#include <cmath>

#include "gen/parallel.hpp"
#include "gen/pinning.hpp"
#include "tables/solver_tables.hpp"

namespace cubetab {

CosetSolver::CosetSolver(const Subgroup& subgroup, CosetJob job, Cosets cosets, SharedSource source,
                         const BuildOptions& options, CosetSearch::OnProgress on_progress)
    : subgroup_(subgroup),
      job_(job),
      cosets_(cosets),
      source_(std::move(source)),
      sweep_(plan_sweep(subgroup, options)),
      graph_(subgroup, source_->pruning_table(subgroup.cosets(), {}), options.search.threads),
      on_progress_(std::move(on_progress)) {}

CosetResult CosetSolver::solve(const Permutation& state) {
  const unsigned threads = sweep_.options().search.threads;
  const Confinement everywhere(all_places());
  if (!search_) {
    start_threads(threads);
    search_.emplace(subgroup_, graph_, sweep_, longest_tail(), on_progress_);
  }
  if (!job_.prove) return search_->run(state, {.exact_depth = job_.exact_depth, .max_depth = job_.max_depth});
  const auto within = [&](std::optional<std::size_t> length) -> const Solver& {
    return solver_within(length);
  };
  return prove_coset(*search_, state, *job_.prove, within, parallel_for_each(threads));
}

std::size_t CosetSolver::longest_tail() const {
  // Here the sequences begin to outnumber the states. A proof lists about three quarters of the way.
  const double states = (subgroup_.order() * subgroup_.index()).approximate();
  const auto usual =
      static_cast<std::size_t>(std::log(states) / std::log(std::max(2.0, graph_.branching().growth())));
  const std::size_t longest =
      std::min({usual, job_.exact_depth.value_or(usual), job_.max_depth.value_or(usual),
                job_.prove ? *job_.prove * 3 / 4 : usual});
  // Tails of more than half the moves would outnumber the nodes that use them. For one coset, those of half
  // take longer to make than they save.
  return longest / 2 - (cosets_ == Cosets::kOne && longest > 1 ? 1 : 0);
}

const Solver& CosetSolver::solver_within(std::optional<std::size_t> max_length) {
  std::unique_ptr<const Solver>& solver = solvers_[max_length];
  if (solver) return *solver;
  const Problem& whole = subgroup_.whole();
  const SearchLimits limits{.max_length = max_length};
  solver = two_phase_names(whole.puzzle, whole.metric) && is_whole_problem(whole)
               ? two_phase_solver(whole, *source_, limits)
               : optimal_solver(whole, source_, limits);
  return *solver;
}

}  // namespace cubetab
