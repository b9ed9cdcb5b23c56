#include "core/system/limits.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace cubetab {
namespace {

using std::filesystem::path;

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
/// Version 1 of cgroups says that there is none by a number above this.
constexpr std::uint64_t kNoCgroupLimit = std::uint64_t{1} << 62U;
constexpr std::uint64_t kKibibyte = 1024;
/// What the C library usually maps for a thread's stack, and reserves for its heap.
constexpr std::uint64_t kStackBytes = std::uint64_t{8} << 20U;
constexpr std::uint64_t kHeapBytes = std::uint64_t{64} << 20U;

/// The number after `key` on the first line of a file that starts so. Nothing if a word stands there, such as
/// "max" or "unlimited", or a negative number.
std::optional<std::uint64_t> read_number(const path& name, std::string_view key = {}) {
  std::ifstream file(name);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(key)) continue;
    std::int64_t value = 0;
    const bool is_number = std::istringstream(line.substr(key.size())) >> value && value >= 0;
    return is_number ? std::optional<std::uint64_t>(value) : std::nullopt;
  }
  return std::nullopt;
}

std::uint64_t less(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

struct Cgroup {
  path folder;
  bool is_version_2;
};

/// Those that hold this process and have `controller`, with all that enclose them.
std::vector<Cgroup> enclosing_cgroups(const path& root, const std::string& controller) {
  std::vector<Cgroup> cgroups;
  std::ifstream list(root / "proc/self/cgroup");
  for (std::string number, controllers, name;
       std::getline(list, number, ':') && std::getline(list, controllers, ':') && std::getline(list, name);) {
    const bool is_version_2 = controllers.empty();
    if (!is_version_2 && ("," + controllers + ",").find("," + controller + ",") == std::string::npos)
      continue;
    const path mount = root / "sys/fs/cgroup" / (is_version_2 ? "" : controller);
    for (path group = path(name).relative_path();; group = group.parent_path()) {
      cgroups.push_back({.folder = mount / group, .is_version_2 = is_version_2});
      if (group.empty()) break;
    }
  }
  return cgroups;
}

std::uint64_t memory_left_in(const Cgroup& cgroup) {
  const auto number = [&](const char* file) { return read_number(cgroup.folder / file); };
  // Past memory.high a process is not killed, but it crawls.
  const std::uint64_t limit = cgroup.is_version_2 ? std::min(number("memory.max").value_or(kUnlimited),
                                                             number("memory.high").value_or(kUnlimited))
                                                  : number("memory.limit_in_bytes").value_or(kUnlimited);
  if (limit >= kNoCgroupLimit) return kUnlimited;
  std::uint64_t used = number(cgroup.is_version_2 ? "memory.current" : "memory.usage_in_bytes").value_or(0);
  // The kernel gives the cache of files back on demand.
  for (const std::string cache : {"inactive_file ", "active_file "}) {
    const std::string key = cgroup.is_version_2 ? cache : "total_" + cache;
    used = less(used, read_number(cgroup.folder / "memory.stat", key).value_or(0));
  }
  return less(limit, used);
}

/// `limit` and `usage` are keys of /proc/self/limits and /proc/self/status.
std::uint64_t left_by_ulimit(const path& root, const char* limit, const char* usage, std::uint64_t to_come) {
  const std::optional<std::uint64_t> bytes = read_number(root / "proc/self/limits", limit);
  if (!bytes) return kUnlimited;
  const std::uint64_t left =
      less(*bytes, kKibibyte * read_number(root / "proc/self/status", usage).value_or(0));
  // A small table starts few of the threads, and those that find no room for a heap share another's.
  return left - std::min(to_come, left / 2);
}

/// In cores; nothing if it has no limit.
std::optional<double> quota_of(const Cgroup& cgroup) {
  double quota = 0;
  double period = 0;
  if (cgroup.is_version_2) {
    std::ifstream(cgroup.folder / "cpu.max") >> quota >> period;
  } else {
    std::ifstream(cgroup.folder / "cpu.cfs_quota_us") >> quota;
    std::ifstream(cgroup.folder / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

}  // namespace

std::uint64_t available_memory(unsigned threads, Sharing sharing, const path& root) {
  const std::optional<std::uint64_t> kibibytes = read_number(root / "proc/meminfo", "MemAvailable:");
  std::uint64_t shared = kibibytes ? *kibibytes * kKibibyte : kUnlimited;
  for (const Cgroup& cgroup : enclosing_cgroups(root, "memory"))
    shared = std::min(shared, memory_left_in(cgroup));
  // The threads that sweep stay while others write a checkpoint.
  const std::uint64_t others = 2 * std::uint64_t{threads - 1};
  return std::min({shared / sharing.machine,
                   left_by_ulimit(root, "Max address space", "VmSize:", others * (kStackBytes + kHeapBytes)),
                   left_by_ulimit(root, "Max data size", "VmData:", others * kStackBytes)});
}

unsigned usable_cores(unsigned cores, Sharing sharing, const path& root) {
  unsigned usable = cores / sharing.processors;
  for (const Cgroup& cgroup : enclosing_cgroups(root, "cpu")) {
    if (const std::optional<double> quota = quota_of(cgroup))
      usable = static_cast<unsigned>(std::min<double>(usable, std::ceil(*quota / sharing.machine)));
  }
  return std::max(1U, usable);
}

}  // namespace cubetab
