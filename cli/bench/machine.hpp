// The machine and the build that a benchmark runs on. Results get published, so nothing here names the host.
#pragma once

#include <filesystem>
#include <map>

#include "core/system/topology.hpp"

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

  // Results of release 1.0 have none of these.
  /// As hwloc takes it for a synthetic machine; empty if its parts are not all alike.
  std::string topology;
  /// Whether it is such a machine, and not the one that ran.
  bool is_synthetic = false;
  std::string kernel;
  /// Of the processors' clocks.
  std::string governor;
  std::string compiler;
  std::string flags;
};

Machine describe_machine(const Hwloc& hwloc);

// `root` is where /proc and /sys are found.
/// All that some processor has; or "none", as on most virtual machines.
std::string governors(const std::filesystem::path& root = "/");
/// The memory of this process on each NUMA node, as the kernel counts it.
std::map<unsigned, std::uint64_t> resident_bytes_by_node(const std::filesystem::path& root = "/");

}  // namespace cubetab::bench
