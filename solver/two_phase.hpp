// Solves the 3x3x3 in few moves, quickly. It tries ever longer first phases, since some of them leave a short
// second one; once the first alone is as long as the best solution, that is optimal.
//
// A solution is found early if it has a long run of the subgroup's moves. That run may be on any of the three
// axes, and at the end, at the start (which is the end for the inverse cube), or a few moves from either, as
// with the pre-moves of Chen Shuang's min2phase. Each doubling of such choices shortens the first phase by
// about a move, which saves a factor of 13.
#pragma once

#include "core/puzzle/reorienter.hpp"
#include "core/system/crew.hpp"
#include "solver/aims.hpp"
#include "solver/limits.hpp"
#include "solver/phases.hpp"
#include "solver/solver.hpp"

namespace cubetab {

class TwoPhaseSolver final : public Solver {
 public:
  /// It stops at the first solution within `limits.max_length`, or else within God's number. With a time
  /// limit and no length it improves until then. Without one, its answers do not depend on the threads or the
  /// tables. Each of `targets` is one state, and any of them will do in place of the solved one.
  TwoPhaseSolver(const TwoPhaseTables& tables, SearchLimits limits, Hardware hardware,
                 const std::vector<Goal>& targets = {});

  [[nodiscard]] const MoveNotation& notation() const override { return notation_; }
  [[nodiscard]] Effort effort() const override {
    return limits_.seconds ? Effort::kAllThreads : Effort::kIdleThreads;
  }
  /// It gives one solution.
  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override;

 private:
  struct Origins;
  /// The search of one cube.
  class Deepening;

  /// The first moves, and the last, that are made before any table is read.
  static constexpr std::size_t kMaxLead = 4;
  using Leads = std::vector<Root>;

  void list_leads();

  Problem problem_;
  SearchLimits limits_;
  MoveNotation notation_;
  Reorienter reorienter_;
  Aim aim_;
  Phases phases_;
  /// The frames of the first table.
  std::vector<Probe> axes_;
  Path inverses_;
  /// A first phase that is shorter than this is too rare to be worth leads.
  std::size_t usual_first_phase_ = 0;
  /// By the number of last moves, and then of first moves.
  std::array<std::vector<Leads>, kMaxLead + 1> leads_;
  Crew crew_;
};

}  // namespace cubetab
