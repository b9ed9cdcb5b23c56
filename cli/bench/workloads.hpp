// The tables that a benchmark searches, each with the digest of its right answer.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cubetab::bench {

struct Workload {
  std::string_view name;
  /// Of the catalogue, in the half-turn metric.
  std::string_view table;
  bool symmetry = true;
  /// Such a search is over so soon that a repeat runs it several times.
  bool in_cache = true;
  std::uint64_t digest = 0;
};

/// XXH3 of the counts in decimal, each followed by a comma.
std::uint64_t digest_of(std::span<const std::uint64_t> counts);

/// Throws InputError if there is none of this name.
Workload workload_named(std::string_view name);
/// `size` is tiny, default or large.
std::vector<Workload> workloads_of_size(std::string_view size);

}  // namespace cubetab::bench
