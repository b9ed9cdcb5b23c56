// The NUMA nodes of a machine, from hwloc. It is a library of its own, so that a solver need not load hwloc.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/system/cpu_set.hpp"

struct hwloc_topology;

namespace cubetab {

struct NumaNode {
  /// As the system counts them.
  unsigned number;
  CpuSet cpus;
  std::uint64_t memory_bytes = 0;
};

struct Topology {
  /// Those that are the nearest to some processor, so none is in two. An empty list stands for one node.
  std::vector<NumaNode> nodes{};
  /// Threads are bound only on a real machine. On a made-up one, all else goes as it would there.
  bool is_real = true;
};

using Hwloc = std::unique_ptr<hwloc_topology, void (*)(hwloc_topology*)>;

/// Reading the caches and cores of a large machine takes far longer than reading its nodes.
enum class Detail : std::uint8_t { kNodes, kEverything };

/// This machine, or the one that hwloc's variables of the environment describe; or else `synthetic`, such as
/// "pack:2 numa:4 core:16 pu:2". Throws Error.
Hwloc load_hwloc(Detail detail, const std::string& synthetic = "");

Topology topology_of(const Hwloc& machine);

}  // namespace cubetab
