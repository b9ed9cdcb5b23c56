// The tables of the methods that search, as data. They are apart from the catalogue because they are parts of
// a solver, and no distributions that anyone asks for.
#pragma once

#include "tables/table_folder.hpp"

namespace cubetab {

/// One size of the table that prunes the optimal search of a whole puzzle.
struct LadderRung {
  Description description;
  DistanceKind encoding;
  /// Once it is loaded.
  std::uint64_t mebibytes;
};

/// From the weakest to the strongest. Empty for a puzzle that has none.
std::vector<LadderRung> pruning_ladder(const Puzzle& puzzle, const Metric& metric);
/// A small table of exact distances, for the last moves, of which a table of bounds says nothing.
Description ladder_companion(const Metric& metric);
/// Whether `table` is the one of the catalogue that the ladder has in other sizes.
bool has_sizes(const NamedTable& table);
/// The strongest rung of at most this size. Throws InputError if there is none.
LadderRung rung_within(const Puzzle& puzzle, const Metric& metric, std::uint64_t bytes);

struct TwoPhaseNames {
  NamedTable first;
  std::vector<NamedTable> second;
  /// It stands in for those if it has been generated.
  NamedTable whole_second;
};

/// Nothing for a puzzle that the method does not solve. Throws InputError for a metric that it does not count
/// in.
std::optional<TwoPhaseNames> two_phase_names(const Puzzle& puzzle, const Metric& metric);

}  // namespace cubetab
