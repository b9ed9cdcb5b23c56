// Scrambles to practise with: uniformly random states of the whole puzzle, perhaps only those that meet a
// condition, have a certain distance, or suit a competition.
#pragma once

#include "core/puzzle/competition_rules.hpp"
#include "solver/sampling.hpp"

namespace cubetab {

struct PracticeRequest {
  /// Its distance is the least over the ways of holding the puzzle.
  ScrambleRequest scrambles;
  /// Whether every piece must be random. Otherwise, on a puzzle that has no solver and is too large for a
  /// table, only those are that the distance and the condition depend on.
  bool full = false;
  /// Whether the two-phase solver writes them, which makes every piece random too.
  bool two_phase = false;
  /// The rotations that generate those ways, or empty.
  std::string neutral{};
  std::optional<Problem> condition{};
  /// They need the usual tables of the puzzle.
  std::optional<CompetitionRules> rules{};

  /// Only the table knows distances, and which states legal moves reach.
  [[nodiscard]] bool reads_table_of(const Problem& problem) const {
    return scrambles.distance || !problem.puzzle.illegal.empty();
  }
};

/// The states are those that the moves of `problem` make. `table` is its table, if the request reads that.
/// Throws InputError if there is no such state, or if they are too rare to find.
void practice_scrambles(const Problem& problem, const std::optional<Table>& table, const TableSource& source,
                        const PracticeRequest& request, const OnScramble& on_scramble);

}  // namespace cubetab
