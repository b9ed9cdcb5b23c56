// What can be asked about a distribution of distances, by the command line and by Python alike.
#pragma once

#include <functional>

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

  /// A table of the same states, for a joint distribution.
  struct Against {
    /// What the report calls it: the name of a metric, or that of a table.
    std::string label;
    NamedTable table;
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
  std::optional<Against> against{};
  /// Whether the caller has cubes of its own to count.
  bool has_input = false;
};

/// What `name` stands for beside `table`: a metric, for which `in_metric` gives the table, or else another
/// table. Throws InputError.
Question::Against against_named(const std::string& name, const NamedTable& table, const TableFolder& folder,
                                const std::function<NamedTable(const Metric&)>& in_metric);

}  // namespace cubetab
