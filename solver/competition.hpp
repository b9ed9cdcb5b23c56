// Scrambles as competitions have them.
#pragma once

#include "core/group/split_mix.hpp"
#include "core/puzzle/competition_rules.hpp"
#include "solver/table_walker.hpp"

namespace cubetab {

class CompetitionScrambler {
 public:
  /// `usual` is the chain of tables that solves the puzzle. With several, the rules may ask for no length,
  /// and for a distance of at most 2.
  CompetitionScrambler(std::vector<Table> usual, CompetitionRules rules);

  /// Whether `state` is far enough from solved.
  [[nodiscard]] bool allows(const Permutation& state) const;
  [[nodiscard]] std::vector<Turn> scramble(const Permutation& state, SplitMix& random) const;

 private:
  CompetitionRules rules_;
  /// Of the first table.
  TableWalker walker_;
  /// Null for one table.
  std::unique_ptr<const Solver> chain_;
  CanonicalSequences sequences_;
};

}  // namespace cubetab
