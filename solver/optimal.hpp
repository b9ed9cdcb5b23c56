// Solves optimally to any goal, by iterative deepening. Its tables only bound the distance, so each can be
// far smaller than the space. The answers do not depend on the number of threads.
#pragma once

#include "core/puzzle/reorienter.hpp"
#include "core/space/goal_test.hpp"
#include "core/system/crew.hpp"
#include "solver/aims.hpp"
#include "solver/limits.hpp"
#include "solver/pruner.hpp"
#include "solver/search/pruned_search.hpp"
#include "solver/solver.hpp"

namespace cubetab {

class OptimalSolver final : public Solver {
 public:
  /// With these tables. Throws InputError if one cannot prune.
  OptimalSolver(const Problem& problem, const PruningTables& tables, SearchLimits limits, Hardware hardware);
  /// With tables of its own choice. Its answer is then the first in dictionary order, whichever those are.
  OptimalSolver(const Problem& problem, const std::shared_ptr<const TableSource>& source, SearchLimits limits,
                Hardware hardware);

  [[nodiscard]] const MoveNotation& notation() const override { return notation_; }
  [[nodiscard]] Effort effort() const override {
    return limits_.seconds ? Effort::kAllThreads : Effort::kIdleThreads;
  }
  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override;

 private:
  /// The search of one cube.
  class Deepening;

  OptimalSolver(const Problem& problem, SearchLimits limits, unsigned threads, PrunedSearch::Ends ends);

  Problem problem_;
  SearchLimits limits_;
  /// Those that the search for one solution grows.
  PrunedSearch::Ends ends_;
  MoveNotation notation_;
  std::vector<Permutation> moves_;
  /// Those that keep the moves.
  std::vector<Permutation> rotations_;
  Reorienter reorienter_;
  GoalTest at_goal_;
  /// For one solution, and for a list.
  Branching branching_;
  Branching list_branching_;
  CanonicalSequences sequences_;
  std::vector<Aim> aims_;
  /// One for each aim.
  std::vector<std::unique_ptr<Pruner>> pruners_;
  Crew crew_;
};

}  // namespace cubetab
