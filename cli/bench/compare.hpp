// Two saved results side by side.
#pragma once

#include "cli/bench/result.hpp"

namespace cubetab::bench {

struct Change {
  std::string workload;
  /// Such as "avx2 x 4", or "best" for the fastest setting of each result, which suits unlike machines.
  std::string setting;
  double old_states_per_second = 0;
  double new_states_per_second = 0;
  double ratio = 0;
  /// Whether the difference is no more than the larger of the two spreads.
  bool within_spread = false;
};

/// For each workload of both, the settings of both and then the best. Throws InputError if they share none.
std::vector<Change> compare_results(const BenchResult& before, const BenchResult& after);

std::string changes_table(const std::vector<Change>& changes);
std::string changes_csv(const std::vector<Change>& changes);
std::string changes_json(const std::vector<Change>& changes);

}  // namespace cubetab::bench
