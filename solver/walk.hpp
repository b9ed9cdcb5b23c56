// Takes states of a table's board to its goal. A state that the moves cannot solve may end short of the goal,
// unnoticed. Both throw InputError if the table does not hold the state.
#pragma once

#include "core/sequence_rules.hpp"
#include "core/solution.hpp"
#include "tables/table.hpp"

namespace cubetab {

/// A state of the whole puzzle, on the board of `table`.
Permutation on_board(const Table& table, std::span<const Point> state);

/// Always takes the first move that brings the state closer.
Path walk(const Table& table, Permutation state);

/// The paths that `request` asks for, shortest first. None passes through the goal, or breaks `rules`.
std::vector<Path> list_paths(const Table& table, const SequenceRules& rules, const Permutation& state,
                             const Request& request);

}  // namespace cubetab
