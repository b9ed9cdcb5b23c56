// The cosets of a run, one after the other. Their order and their sequences depend on no table's layout, so a
// ledger can know them by their numbers.
#pragma once

#include "gen/coset/coset_graph.hpp"
#include "gen/coset/result.hpp"
#include "gen/coset/subgroup.hpp"

namespace cubetab {

struct CosetTask {
  /// It has no result yet.
  CosetRecord record;
  Permutation state;
};

/// Nothing once there are no more.
using Selection = std::function<std::optional<CosetTask>()>;
/// Whether the coset with this number is to be given.
using Wanted = std::function<bool(std::uint64_t number)>;

Selection listed_cosets(std::vector<CosetTask> tasks, Wanted wanted);

// The subgroup and the graph must outlive the selection.

/// Uniform and independent. A seed gives the same first cosets whatever the count.
Selection random_cosets(const Subgroup& subgroup, const CosetGraph& graph, std::uint64_t count,
                        std::uint64_t seed, Wanted wanted);
/// One of each class under the symmetries of the group that keep the subgroup, weighted by its size.
Selection all_cosets(const Subgroup& subgroup, const CosetGraph& graph, Wanted wanted);

}  // namespace cubetab
