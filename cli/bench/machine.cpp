#include "cli/bench/machine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwloc.h>
#include <omp.h>
#include <sys/utsname.h>
#include <build_facts.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <set>
#include <utility>

#include "core/units.hpp"
#include "kernels/dispatch.hpp"

namespace cubetab::bench {
namespace {

unsigned count_of(hwloc_topology_t topology, hwloc_obj_type_t type) {
  return static_cast<unsigned>(std::max(0, hwloc_get_nbobjs_by_type(topology, type)));
}

std::string cpu_model(hwloc_topology_t topology) {
  for (hwloc_obj_t object :
       {hwloc_get_obj_by_type(topology, HWLOC_OBJ_PACKAGE, 0), hwloc_get_root_obj(topology)}) {
    if (object == nullptr) continue;
    if (const char* model = hwloc_obj_get_info_by_name(object, "CPUModel")) return model;
    // Arm processors give numbers and no name.
    const char* maker = hwloc_obj_get_info_by_name(object, "CPUImplementer");
    const char* part = hwloc_obj_get_info_by_name(object, "CPUPart");
    if (maker != nullptr && part != nullptr) return std::string("implementer ") + maker + ", part " + part;
  }
  return "unknown";
}

void add_caches(hwloc_topology_t topology, hwloc_obj_type_t level, Machine& machine) {
  // Cores of different kinds have caches of different sizes.
  std::map<std::uint64_t, unsigned> count_by_size;
  for (unsigned number = 0; number < count_of(topology, level); ++number) {
    ++count_by_size[hwloc_get_obj_by_type(topology, level, number)->attr->cache.size];
  }
  for (const auto& [bytes, count] : count_by_size) {
    machine.caches.push_back("L" + std::to_string(level - HWLOC_OBJ_L1CACHE + 1) + " " +
                             std::to_string(count) + " x " + in_bytes(static_cast<double>(bytes)));
    machine.cache_bytes += count * bytes;
  }
}

std::string huge_page_setting() {
  std::ifstream file("/sys/kernel/mm/transparent_hugepage/enabled");
  for (std::string word; file >> word;) {
    if (word.starts_with('[')) return word.substr(1, word.size() - 2);
  }
  return "unavailable";
}

std::string pinning() {
  const std::string places = " over " + std::to_string(omp_get_num_places()) + " places";
  switch (omp_get_proc_bind()) {
    case omp_proc_bind_false:
      return "none";
    case omp_proc_bind_true:
      return "bound" + places;
    case omp_proc_bind_close:
      return "close" + places;
    case omp_proc_bind_spread:
      return "spread" + places;
    default:
      return "all in one place";
  }
}

std::string synthetic_form(hwloc_topology_t topology) {
  std::array<char, 1024> text{};
  const int length = hwloc_topology_export_synthetic(topology, text.data(), text.size(),
                                                     HWLOC_TOPOLOGY_EXPORT_SYNTHETIC_FLAG_NO_ATTRS);
  return length > 0 ? text.data() : "";
}

std::string kernel_name() {
  utsname names{};
  return uname(&names) == 0 ? fmt::format("{} {} {}", names.sysname, names.release, names.machine)
                            : "unknown";
}

}  // namespace

std::string governors(const std::filesystem::path& root) {
  std::set<std::string> names;
  std::error_code missing;
  for (const auto& policy :
       std::filesystem::directory_iterator(root / "sys/devices/system/cpu/cpufreq", missing)) {
    if (std::string name; std::ifstream(policy.path() / "scaling_governor") >> name) names.insert(name);
  }
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

// A line is a mapping, and ends as in "N0=512 N1=256 kernelpagesize_kB=4".
std::map<unsigned, std::uint64_t> resident_bytes_by_node(const std::filesystem::path& root) {
  std::map<unsigned, std::uint64_t> bytes;
  std::map<unsigned, std::uint64_t> pages;
  std::ifstream file(root / "proc/self/numa_maps");
  for (std::string word; file >> word;) {
    unsigned node = 0;
    unsigned long long number = 0;
    if (std::sscanf(word.c_str(), "N%u=%llu", &node, &number) == 2) pages[node] = number;
    if (std::sscanf(word.c_str(), "kernelpagesize_kB=%llu", &number) != 1) continue;
    for (const auto& [place, count] : std::exchange(pages, {})) bytes[place] += count * number * 1024;
  }
  return bytes;
}

Machine describe_machine(const Hwloc& hwloc) {
  hwloc_topology* const topology = hwloc.get();
  Machine machine;
  machine.cpu = cpu_model(topology);
  machine.sockets = count_of(topology, HWLOC_OBJ_PACKAGE);
  machine.cores = count_of(topology, HWLOC_OBJ_CORE);
  machine.hardware_threads = count_of(topology, HWLOC_OBJ_PU);
  machine.numa_nodes = count_of(topology, HWLOC_OBJ_NUMANODE);
  machine.memory_bytes = hwloc_get_root_obj(topology)->total_memory;
  for (const hwloc_obj_type_t level :
       {HWLOC_OBJ_L1CACHE, HWLOC_OBJ_L2CACHE, HWLOC_OBJ_L3CACHE, HWLOC_OBJ_L4CACHE}) {
    add_caches(topology, level, machine);
  }
  for (const Isa isa : supported_isas()) machine.isas.emplace_back(isa_name(isa));
  machine.huge_pages = huge_page_setting();
  machine.pinning = pinning();
  machine.topology = synthetic_form(topology);
  machine.is_synthetic = hwloc_topology_is_thissystem(topology) == 0;
  machine.kernel = kernel_name();
  machine.governor = governors();
  machine.compiler = kCompiler;
  machine.flags = kCompilerFlags;
  return machine;
}

}  // namespace cubetab::bench
