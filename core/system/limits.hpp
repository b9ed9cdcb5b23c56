// How much of the machine this process can expect to get. `root` is where /proc and /sys are found, and
// cgroups may be of version 1 or 2.
#pragma once

#include <cstdint>
#include <filesystem>

namespace cubetab {

/// How many processes of one job, this one among them, are on its machine and on its very processors.
struct Sharing {
  unsigned machine = 1;
  unsigned processors = 1;
};

/// The least of what `ulimit` leaves, and of this process's share of what the system has available and what
/// each enclosing cgroup has left. `threads` will be started, each of which takes some address space.
std::uint64_t available_memory(unsigned threads, Sharing sharing = {},
                               const std::filesystem::path& root = "/");

/// This process's share of `cores`, and of the time that each enclosing cgroup allows. It is at least 1.
unsigned usable_cores(unsigned cores, Sharing sharing = {}, const std::filesystem::path& root = "/");

}  // namespace cubetab
