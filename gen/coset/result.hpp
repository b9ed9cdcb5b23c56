// What is asked of each coset, and what comes of it.
#pragma once

#include "tables/report/report.hpp"

namespace cubetab {

struct CosetJob {
  /// Without it, all levels are exact.
  std::optional<std::size_t> exact_depth{};
  std::optional<std::size_t> max_depth{};
  /// Show that no cube needs more moves. It goes with neither of the others.
  std::optional<std::size_t> prove{};

  bool operator==(const CosetJob&) const = default;
};

struct CosetResult {
  /// The cubes by the length of the solution that was found.
  Counts counts{};
  /// Up to here those lengths are the distances.
  std::size_t exact_depth = 0;
  /// Those that a proof gave to the solver.
  std::vector<SolvedCube> left{};
  /// A cube that disproves it.
  std::optional<SolvedCube> too_far{};
};

/// One of several cosets.
struct CosetRecord {
  /// Its place among those of its run.
  std::uint64_t number = 0;
  std::string sequence{};
  /// How many cosets it stands for.
  std::uint64_t weight = 1;
  CosetResult result{};
};

/// All that a report needs beside the records. Records go together only if this is the same, but for the
/// seed.
struct CosetRun {
  enum class Choice : std::uint8_t { kListed, kRandom, kAll };

  Heading heading;
  std::string subgroup;
  std::uint64_t order = 0;
  std::uint64_t cosets = 0;
  CosetJob job{};
  Choice choice = Choice::kListed;
  std::uint64_t seed = 0;
  /// The cosets of a list.
  std::uint64_t listed = 0;
  /// A hash of the puzzle, the moves, the subgroup and any list of cosets.
  std::string definition{};
};

}  // namespace cubetab
