#include "cli/bench/bandwidth.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <optional>

#include "core/error.hpp"
#include "core/system/buffer.hpp"
#include "kernels/cpu.hpp"

namespace cubetab::bench {
namespace {

/// One huge page, so that no page is shared between threads.
constexpr std::size_t kChunkWords = kHugePage / sizeof(std::uint64_t);
/// One stream alone does not keep enough misses in flight, and would flatter the sweep.
constexpr std::size_t kStreams = 4;
constexpr std::size_t kStreamWords = kChunkWords / kStreams;
constexpr int kPasses = 3;

using Words2 [[gnu::vector_size(16)]] = std::uint64_t;

template <class Vector>
[[gnu::always_inline]] inline std::uint64_t sum_chunk(const std::uint64_t* chunk) {
  constexpr std::size_t kWords = sizeof(Vector) / sizeof(std::uint64_t);
  Vector sum{};
  for (std::size_t at = 0; at < kStreamWords; at += kWords) {
#pragma GCC unroll 4
    for (std::size_t stream = 0; stream < kStreams; ++stream) {
      Vector loaded;
      std::memcpy(&loaded, chunk + stream * kStreamWords + at, sizeof loaded);
      sum += loaded;
    }
  }
  std::uint64_t total = 0;
  for (std::size_t word = 0; word < kWords; ++word) total += sum[word];
  return total;
}

std::uint64_t sum_baseline(const std::uint64_t* chunk) {
  return sum_chunk<Words2>(chunk);
}

#if defined(__x86_64__)
using Words4 [[gnu::vector_size(32)]] = std::uint64_t;
using Words8 [[gnu::vector_size(64)]] = std::uint64_t;

[[gnu::target("avx2")]] std::uint64_t sum_avx2(const std::uint64_t* chunk) {
  return sum_chunk<Words4>(chunk);
}

[[gnu::target("avx512f")]] std::uint64_t sum_avx512(const std::uint64_t* chunk) {
  return sum_chunk<Words8>(chunk);
}
#endif

auto widest_sum() {
#if defined(__x86_64__)
  if (this_cpu().avx512f && this_cpu().os_saves_zmm) return sum_avx512;
  if (this_cpu().avx2 && this_cpu().os_saves_ymm) return sum_avx2;
#endif
  return sum_baseline;
}

/// Consecutive numbers, so that no two pages are alike and a hypervisor cannot merge them. A `node` stands
/// for its threads, and nothing for all threads.
class Numbers {
 public:
  Numbers(std::size_t bytes, const Team& team, std::optional<std::size_t> node)
      : team_(team),
        chunks_(std::max<std::size_t>(1, bytes / kHugePage / threads_of(node)) * threads_of(node)),
        words_(chunks_ * kChunkWords) {
    for_each_chunk(node, [](std::uint64_t* chunk, std::size_t number) {
      std::iota(chunk, chunk + kChunkWords, number * kChunkWords);
    });
  }

  [[nodiscard]] double bytes_per_second(std::optional<std::size_t> node) const {
    const std::uint64_t words = chunks_ * kChunkWords;
    const auto sum = widest_sum();
    double best = 0;
    for (int pass = 0; pass < kPasses; ++pass) {
      std::atomic<std::uint64_t> total = 0;
      const double start = omp_get_wtime();
      for_each_chunk(node, [&](const std::uint64_t* chunk, std::size_t /*number*/) { total += sum(chunk); });
      best = std::max(best, static_cast<double>(chunks_ * kHugePage) / (omp_get_wtime() - start));
      if (total != words / 2 * (words - 1))
        throw Error("memory did not read back as written: this machine is faulty");
    }
    return best;
  }

 private:
  [[nodiscard]] std::size_t threads_of(std::optional<std::size_t> node) const {
    return node ? team_.threads_of(*node) : team_.threads();
  }

  /// A thread always gets the same chunks.
  void for_each_chunk(std::optional<std::size_t> node,
                      const std::function<void(std::uint64_t*, std::size_t)>& visit) const {
    team_.run([&](Team::Seat seat) {
      if (node && seat.node != node) return;
      const std::size_t own = node ? seat.number : seat.thread;
      for (std::size_t chunk = chunks_ * own / threads_of(node);
           chunk < chunks_ * (own + 1) / threads_of(node); ++chunk)
        visit(words_.data() + chunk * kChunkWords, chunk);
    });
  }

  const Team& team_;
  std::size_t chunks_;
  Buffer<std::uint64_t> words_;
};

}  // namespace

double read_bandwidth(std::size_t bytes, const Team& team) {
  return Numbers(bytes, team, std::nullopt).bytes_per_second(std::nullopt);
}

std::vector<std::vector<double>> bandwidths_between_nodes(std::size_t bytes, const Team& team) {
  std::vector<std::vector<double>> speeds(team.nodes());
  for (std::size_t home = 0; home < team.nodes(); ++home) {
    const Numbers numbers(bytes, team, home);
    for (std::size_t reader = 0; reader < team.nodes(); ++reader)
      speeds[reader].push_back(numbers.bytes_per_second(reader));
  }
  return speeds;
}

}  // namespace cubetab::bench
