// Hands cosets to the members of a cluster, each its next as soon as it has finished the last. The leader
// takes its share too, while a thread of its own serves the others.
#pragma once

#include "gen/blocks/communicator.hpp"
#include "gen/coset/selection.hpp"

namespace cubetab {

using SolveCoset = std::function<CosetResult(const Permutation& state)>;

/// For the leader. `next` and `done` are called on either thread, but never at once.
void deal_cosets(const Communicator& members, const Selection& next, const SolveCoset& solve,
                 const std::function<void(const CosetRecord&)>& done);
/// For the others. It returns once there are no more.
void take_cosets(const Communicator& members, const SolveCoset& solve);

}  // namespace cubetab
