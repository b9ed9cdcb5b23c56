// Runs a benchmark. Each repeat goes through every setting once, so that a drift of the machine shows in the
// spread and not in the speed-up.
#pragma once

#include <functional>

#include "cli/bench/result.hpp"
#include "cli/bench/workloads.hpp"
#include "kernels/dispatch.hpp"

namespace cubetab::bench {

struct BenchPlan {
  std::vector<Workload> workloads;
  /// Rising from 1.
  std::vector<unsigned> threads{1};
  /// The last runs at every thread count, and the others at the highest.
  std::vector<Isa> isas{Isa::kPortable};
  /// Whether the slower instruction sets also run the workloads beyond the cache.
  bool all_isas_everywhere = false;
  unsigned repeats = 1;
  std::uint64_t bandwidth_buffer_bytes = 0;
  std::uint64_t memory = ~std::uint64_t{0};
  std::function<void(const std::string&)> on_progress;
};

/// The powers of two, the cores of a socket and those of the machine, up to and with `most`.
std::vector<unsigned> thread_sweep(unsigned most, const Machine& machine);

/// Throws Error if a run does not match its digest, or before any run if a workload lacks memory.
BenchResult run_benchmark(const BenchPlan& plan, const Machine& machine);

}  // namespace cubetab::bench
