// Does one job on any number of cosets. It makes each table when it is first needed, and keeps it.
#pragma once

#include <map>

#include "gen/build/searching_solvers.hpp"
#include "gen/coset/proof.hpp"

namespace cubetab {

class CosetSolver {
 public:
  enum class Cosets : std::uint8_t { kOne, kMany };

  /// Throws as plan_sweep does. `subgroup` must outlive it.
  CosetSolver(const Subgroup& subgroup, CosetJob job, Cosets cosets, SharedSource source,
              const BuildOptions& options, CosetSearch::OnProgress on_progress = {});

  [[nodiscard]] const CosetGraph& graph() const { return graph_; }
  /// The coset of `state`, which the moves can make.
  CosetResult solve(const Permutation& state);

 private:
  [[nodiscard]] std::size_t longest_tail() const;
  const Solver& solver_within(std::optional<std::size_t> max_length);

  const Subgroup& subgroup_;
  CosetJob job_;
  Cosets cosets_;
  SharedSource source_;
  TableBuilder sweep_;
  CosetGraph graph_;
  CosetSearch::OnProgress on_progress_;
  std::optional<CosetSearch> search_;
  std::map<std::optional<std::size_t>, std::unique_ptr<const Solver>> solvers_;
};

}  // namespace cubetab
