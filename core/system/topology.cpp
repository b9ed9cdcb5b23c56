#include "core/system/topology.hpp"

#include <hwloc.h>

#include <algorithm>

#include "core/error.hpp"

namespace cubetab {

Hwloc load_hwloc(Detail detail, const std::string& synthetic) {
  hwloc_topology_t topology = nullptr;
  if (hwloc_topology_init(&topology) != 0) throw Error("hwloc cannot start");
  Hwloc machine(topology, hwloc_topology_destroy);
  if (!synthetic.empty() && hwloc_topology_set_synthetic(topology, synthetic.c_str()) != 0)
    throw InputError("hwloc cannot make a machine of \"" + synthetic + "\"");
  if (detail == Detail::kNodes) {
    hwloc_topology_set_all_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_NONE);
    // A node has the processors of the object that holds it, so hwloc must be able to make one.
    hwloc_topology_set_type_filter(topology, HWLOC_OBJ_GROUP, HWLOC_TYPE_FILTER_KEEP_STRUCTURE);
    // Otherwise it moves the calling thread to each processor in turn.
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING);
  }
  if (hwloc_topology_load(topology) != 0) throw Error("hwloc cannot read this machine's topology");
  return machine;
}

Topology topology_of(const Hwloc& machine) {
  std::vector<NumaNode> all;
  for (hwloc_obj_t object = hwloc_get_obj_by_type(machine.get(), HWLOC_OBJ_NUMANODE, 0); object != nullptr;
       object = object->next_cousin) {
    CpuSet cpus;
    for (int cpu = hwloc_bitmap_first(object->cpuset); cpu >= 0; cpu = hwloc_bitmap_next(object->cpuset, cpu))
      cpus.add(static_cast<std::size_t>(cpu));
    all.push_back(
        {.number = object->os_index, .cpus = cpus, .memory_bytes = object->attr->numanode.local_memory});
  }
  // A second kind of memory, such as HBM or CXL, is listed with the processors of one or more other nodes.
  std::ranges::stable_sort(all, {}, [](const NumaNode& node) { return node.cpus.count(); });
  Topology topology{.is_real = hwloc_topology_is_thissystem(machine.get()) != 0};
  CpuSet taken;
  for (const NumaNode& node : all) {
    if (node.cpus.empty() || !(node.cpus & taken).empty()) continue;
    taken |= node.cpus;
    topology.nodes.push_back(node);
  }
  std::ranges::sort(topology.nodes, {}, &NumaNode::number);
  return topology;
}

}  // namespace cubetab
