// Saved results side by side, each against the first.
#pragma once

#include <optional>

#include "cli/bench/result.hpp"

namespace cubetab::bench {

struct SavedResult {
  /// What messages call its file.
  std::string file;
  BenchResult result;
};

struct Change {
  std::string workload;
  /// Such as "avx2 x 4", or "best" for the fastest setting of each result, which suits unlike machines.
  std::string setting;
  double old_states_per_second = 0;
  double new_states_per_second = 0;
  double ratio = 0;
  /// Whether the difference is no more than the larger of the two spreads.
  bool within_spread = false;
  /// The place of the new result in the list, where the old one is 0; and its file.
  std::size_t result = 0;
  std::string file;
};

struct Comparison {
  std::vector<SavedResult> results;
  /// For each later result and each workload that it shares with the first: the settings of both, and then
  /// the best.
  std::vector<Change> changes{};
  std::vector<std::string> warnings{};

  /// The score of a result over that of the first; nothing unless both are of one rung.
  [[nodiscard]] std::optional<double> score_ratio(const BenchResult& result) const;
};

/// There must be two or more. Throws InputError if none shares a workload with the first, and none has a
/// score.
Comparison compare_results(std::vector<SavedResult> results);

std::string comparison_table(const Comparison& comparison);
std::string comparison_csv(const Comparison& comparison);
std::string comparison_json(const Comparison& comparison);

}  // namespace cubetab::bench
