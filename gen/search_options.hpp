// What all searches are told, and how they report.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>

#include "core/puzzle/problem.hpp"
#include "core/system/topology.hpp"
#include "kernels/dispatch.hpp"

namespace cubetab {

constexpr unsigned kMaxThreads = 4096;

/// What one level of the indexed search did, or some part of one, in lines.
struct SweepWork {
  /// Those that went through the kernel.
  std::uint64_t pulled = 0;
  /// Those that it read from memory and wrote there, if the cache keeps just what the sweep means it to.
  std::uint64_t read = 0;
  std::uint64_t written = 0;
  /// Those that it read from the pages of another NUMA node.
  std::uint64_t remote = 0;
  /// The effort of the busiest thread, if each had a core of its own and all were equally fast.
  std::uint64_t busiest = 0;
  /// Whether most moves were applied to most lines.
  bool is_dense = false;

  [[nodiscard]] std::uint64_t moved() const { return read + written; }
  [[nodiscard]] std::uint64_t effort() const { return pulled + moved(); }
  /// Adds what came after it.
  SweepWork& operator+=(const SweepWork& later) {
    pulled += later.pulled;
    read += later.read;
    written += later.written;
    remote += later.remote;
    busiest += later.busiest;
    return *this;
  }
};

/// Where the bitmaps go on a machine with several NUMA nodes.
enum class NumaPolicy : std::uint8_t {
  /// Each node sweeps pages of its own, where the search allows it. Otherwise as the next.
  kPartition,
  /// The nodes get huge pages in turn, and any thread sweeps any.
  kInterleave,
  /// The topology is not read, and nothing is placed.
  kOff,
};

constexpr std::string_view numa_name(NumaPolicy policy) {
  constexpr std::array kNames{"auto", "interleave", "off"};
  return kNames.at(static_cast<std::size_t>(policy));
}

struct SearchOptions {
  unsigned threads = 1;
  Isa isa = Isa::kPortable;
  /// The last level to find.
  std::optional<std::size_t> max_depth{};
  /// Called on the calling thread after each level, with the counts so far.
  std::function<void(const Histogram&)> on_level{};
  /// The indexed search calls it just before on_level, from level 1 on.
  std::function<void(const SweepWork&)> on_sweep{};
  /// Likewise, with the bytes that the level sent between the processes of a cluster.
  std::function<void(std::uint64_t bytes)> on_traffic{};
  /// Called on the calling thread now and then within a level, with the states that it has passed over and
  /// all that it will. At depth 0 they are parts of the work before the first level. It must not throw.
  std::function<void(std::size_t depth, double done, double total)> on_progress{};
  NumaPolicy numa = NumaPolicy::kPartition;
  /// A build that is given none reads the machine's, if its table is large enough to gain by that.
  Topology topology{};
};

}  // namespace cubetab
