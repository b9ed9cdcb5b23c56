// Runs a benchmark. Each repeat goes through every setting once, so that a drift of the machine shows in the
// spread and not in the speed-up.
#pragma once

#include <functional>

#include "cli/bench/result.hpp"
#include "cli/bench/workloads.hpp"

namespace cubetab::bench {

struct BenchPlan {
  /// These run at every thread count.
  std::vector<Workload> workloads;
  /// This runs at the highest, and at as many lower ones as let a repeat end within `repeat_seconds`.
  std::optional<Workload> rung{};
  double repeat_seconds = 0;
  /// Rising from 1.
  std::vector<unsigned> threads{1};
  /// The last runs at every thread count, and the others at the highest.
  std::vector<Isa> isas{Isa::kPortable};
  /// Whether the slower instruction sets also run the workloads that are not small.
  bool all_isas_everywhere = false;
  unsigned repeats = 1;
  /// In a repeat, a setting is run again until it has taken so long; and the one that gives the score.
  double least_seconds = 0;
  double least_score_seconds = 0;
  std::uint64_t bandwidth_buffer_bytes = 0;
  std::uint64_t memory = ~std::uint64_t{0};
  NumaPolicy numa = NumaPolicy::kPartition;
  Topology topology{};
  std::function<void(const std::string&)> on_progress{};
};

/// The powers of two, the cores of a socket and those of the machine, up to and with `most`.
std::vector<unsigned> thread_sweep(unsigned most, const Machine& machine);

/// The score is that of the highest rung among all workloads. Throws Error if the counts of a run are wrong,
/// or before any run if a workload lacks memory.
BenchResult run_benchmark(const BenchPlan& plan, const Machine& machine);

}  // namespace cubetab::bench
