// Adds up any function of the states of a table, on all threads.
#pragma once

#include <atomic>

#include "core/for_each.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

inline void add_atomically(const Counts& sums, Counts& totals) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (sums[i] != 0) std::atomic_ref(totals[i]) += sums[i];
  }
}

/// `add(state, distance, weight, sums)` adds one state of the scan, which stands for `weight`, to `size`
/// counts.
template <class Add>
Counts sum_over_states(const Scan& scan, const ForEach& for_each, std::size_t size, Add add) {
  Counts totals(size);
  for_each(scan.parts, [&](std::size_t part) {
    Counts sums(size);
    scan.list(part, [&](const Permutation& state, std::size_t distance, std::size_t weight) {
      add(state, distance, weight, sums);
    });
    add_atomically(sums, totals);
  });
  return totals;
}

}  // namespace cubetab
