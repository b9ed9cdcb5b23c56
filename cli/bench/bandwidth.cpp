#include "cli/bench/bandwidth.hpp"

#include <omp.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>

#include "core/error.hpp"
#include "core/system/buffer.hpp"
#include "gen/pinning.hpp"
#include "kernels/cpu.hpp"

namespace cubetab::bench {
namespace {

/// One huge page, so that no page is shared between threads.
constexpr std::size_t kChunkWords = (std::size_t{2} << 20U) / sizeof(std::uint64_t);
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

}  // namespace

double read_bandwidth(std::size_t bytes, unsigned threads) {
  const std::size_t chunks =
      std::max<std::size_t>(1, bytes / sizeof(std::uint64_t) / kChunkWords / threads) * threads;
  const std::uint64_t words = chunks * kChunkWords;
  const Buffer<std::uint64_t> buffer(words);
  std::uint64_t* const data = buffer.data();
  const auto sum = widest_sum();
  const Confinement in_place(first_place());
  // No two pages are alike, so a hypervisor cannot merge them.
#pragma omp parallel for num_threads(threads) schedule(static)
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
    std::iota(data + chunk * kChunkWords, data + (chunk + 1) * kChunkWords, chunk * kChunkWords);
  }
  double best = 0;
  for (int pass = 0; pass < kPasses; ++pass) {
    std::uint64_t total = 0;
    const double start = omp_get_wtime();
#pragma omp parallel for num_threads(threads) schedule(static) reduction(+ : total)
    for (std::size_t chunk = 0; chunk < chunks; ++chunk) total += sum(data + chunk * kChunkWords);
    best = std::max(best, static_cast<double>(words * sizeof(std::uint64_t)) / (omp_get_wtime() - start));
    if (total != words / 2 * (words - 1))
      throw Error("memory did not read back as written: this machine is faulty");
  }
  return best;
}

}  // namespace cubetab::bench
