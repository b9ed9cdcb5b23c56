// Solves a cube in each of several ways of holding it (core/describe/neutrality.hpp), and gives the best.
#pragma once

#include <memory>

#include "core/describe/neutrality.hpp"
#include "solver/solver.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

/// As solver_of, over the ways that `list` generates. A way in which the moves cannot solve the cube is left
/// out. Where the puzzle has no name for a rotation, the solution is renamed for the puzzle as it was held.
/// Solving throws InputError if the puzzle has no names for those moves either.
std::unique_ptr<const Solver> neutral_solver_of(std::vector<Table> tables, const std::string& list);

}  // namespace cubetab
