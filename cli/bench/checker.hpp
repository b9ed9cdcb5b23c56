// Whether the counts of a workload are right.
//
// Most have a digest. The others must sum to the order that Schreier-Sims gives, and begin as the sorted
// search does, which shares no layout and no sweep with theirs. All later runs must then match the first.
#pragma once

#include "cli/bench/workloads.hpp"

namespace cubetab::bench {

/// XXH3 of the counts in decimal, each followed by a comma.
std::uint64_t digest_of(std::span<const std::uint64_t> counts);

class Checker {
 public:
  /// `workload` must outlive it.
  explicit Checker(const Workload& workload) : workload_(workload), digest_(workload.digest) {}

  /// What is wrong with `counts`; nothing if they are right.
  std::optional<std::string> fault_of(const Counts& counts);
  /// Once some counts have been found right.
  [[nodiscard]] std::uint64_t digest() const { return digest_.value(); }
  [[nodiscard]] std::string_view method() const {
    return workload_.digest ? "digest" : "order and first levels";
  }

 private:
  [[nodiscard]] std::optional<std::string> fault_of_first(const Counts& counts) const;

  const Workload& workload_;
  std::optional<std::uint64_t> digest_;
};

}  // namespace cubetab::bench
