#include "solver/target_solver.hpp"

#include <algorithm>

#include "core/input/fitting.hpp"
#include "solver/aims.hpp"
#include "solver/placer.hpp"

namespace cubetab {
namespace {

class TargetSolver final : public Solver {
 public:
  TargetSolver(const Problem& problem, std::unique_ptr<const Solver> whole)
      : problem_(problem),
        aim_(Aim::all_of(problem).front()),
        reorienter_(problem.puzzle, problem.move_permutations()),
        whole_(std::move(whole)) {}

  [[nodiscard]] const MoveNotation& notation() const override { return whole_->notation(); }
  [[nodiscard]] Effort effort() const override { return whole_->effort(); }

  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override {
    if (request.lists()) throw InputError("this method gives one solution");
    std::optional<Solution> best;
    std::optional<GaveUp> failure;
    bool all_are_optimal = true;
    for (const Permutation& start : aim_.starts(fit(problem_, reorienter_, cube).state)) {
      try {
        Solution solution = whole_->solve({.state = start}, request).front();
        all_are_optimal = all_are_optimal && solution.optimal;
        if (!best || solution.length < best->length) best = std::move(solution);
      } catch (const GaveUp& error) {
        failure = error;
      }
    }
    if (!best && failure) throw GaveUp(*failure);
    if (!best) throw out_of_reach(problem_);
    best->optimal = all_are_optimal && !failure;
    return {*best};
  }

 private:
  Problem problem_;
  Aim aim_;
  Reorienter reorienter_;
  std::unique_ptr<const Solver> whole_;
};

}  // namespace

bool differs_by_targets(const Problem& problem, const Problem& whole) {
  const auto is_one_state = [](const Goal& goal) { return is_permutation(renumber(goal.colours)); };
  return std::ranges::is_permutation(problem.moves, whole.moves) && problem.goal_group.empty() &&
         std::ranges::all_of(problem.goals, is_one_state);
}

std::unique_ptr<const Solver> solver_to_targets(const Problem& problem, std::unique_ptr<const Solver> whole) {
  return std::make_unique<TargetSolver>(problem, std::move(whole));
}

}  // namespace cubetab
