// What can be asked about a distribution of distances, by the command line and by Python alike.
#pragma once

#include "tables/table_folder.hpp"

namespace cubetab {

struct Question {
  struct Sample {
    /// A billion states take about a minute. The counts stay exact in any reader of JSON.
    static constexpr std::uint64_t kMaxSize = 1'000'000'000'000'000;

    std::uint64_t size;
    std::uint64_t seed;
    /// Whether a state counts by the better of itself and its inverse.
    bool with_inverse = false;
  };

  /// One table. A sample may have several, whose stages are added up.
  NamedChain chain;
  /// The rotations that generate the ways of holding the puzzle, or empty.
  std::string neutral{};
  /// Only the states that meet its goal count.
  std::optional<Problem> condition{};
  /// Nothing for exact counts.
  std::optional<Sample> sample{};

  bool classes = false;
  /// How many of the farthest states to give as scrambles.
  std::size_t antipodes = 0;
  /// A table of the same states, for a joint distribution.
  std::optional<NamedTable> against{};
  /// Whether the caller has cubes of its own to count.
  bool has_input = false;
};

}  // namespace cubetab
