// The machine that a benchmark runs on. Results get published, so nothing here names the host.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cubetab::bench {

struct Machine {
  std::string cpu;
  unsigned sockets = 0;
  unsigned cores = 0;
  unsigned hardware_threads = 0;
  unsigned numa_nodes = 0;
  std::uint64_t memory_bytes = 0;
  /// For each level that holds data, such as "L2 2 x 1.0 MiB".
  std::vector<std::string> caches;
  /// All of them together.
  std::uint64_t cache_bytes = 0;
  std::vector<std::string> isas;
  /// The kernel's setting for transparent huge pages.
  std::string huge_pages;
  std::string pinning;
};

/// Throws Error if hwloc cannot read the topology.
Machine this_machine();

}  // namespace cubetab::bench
