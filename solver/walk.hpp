// Takes states of a table's board to its goal. A state that the moves cannot solve may end short of the goal,
// unnoticed. All throw InputError if the table does not hold the state.
#pragma once

#include "core/puzzle/canonical_sequences.hpp"
#include "solver/placer.hpp"
#include "solver/solver.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

/// Always takes the first move that brings the state closer.
Path walk(const Table& table, const Permutation& state);

/// The length of that walk, or one past the last level for a state beyond a partial table.
std::size_t distance_on_board(const Table& table, const Permutation& state);

/// The paths that `request` asks for, shortest first. None passes through the goal, or breaks `sequences`.
std::vector<Path> list_paths(const Table& table, const CanonicalSequences& sequences,
                             const Permutation& state, const SolveRequest& request);

/// The first of those that has just `length` moves, if any has.
std::optional<Path> path_of_length(const Table& table, const CanonicalSequences& sequences,
                                   const Permutation& state, std::size_t length);

}  // namespace cubetab
