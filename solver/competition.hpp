// Scrambles as competitions have them.
#pragma once

#include "core/group/split_mix.hpp"
#include "core/puzzle/competition_rules.hpp"
#include "solver/table_source.hpp"
#include "solver/table_walker.hpp"

namespace cubetab {

class CompetitionScrambler {
 public:
  /// A puzzle that the two-phase solver takes is scrambled by that, and its rules may ask for no length. Any
  /// other needs one usual table.
  CompetitionScrambler(const Puzzle& puzzle, const TableSource& source, CompetitionRules rules);

  /// Whether `state` is far enough from solved.
  [[nodiscard]] bool allows(const Permutation& state) const;
  [[nodiscard]] std::vector<Turn> scramble(const Permutation& state, SplitMix& random) const;

 private:
  CompetitionRules rules_;
  // It has one of these two.
  std::unique_ptr<const Solver> two_phase_;
  std::optional<TableWalker> walker_;
};

}  // namespace cubetab
