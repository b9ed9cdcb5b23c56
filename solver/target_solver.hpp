// Lets a solver of the whole puzzle take it to other states than the solved one.
#pragma once

#include <memory>

#include "solver/solver.hpp"

namespace cubetab {

/// Whether `problem` has the moves of `whole`, and each of its goals is one state of the puzzle.
bool differs_by_targets(const Problem& problem, const Problem& whole);

/// For such a problem. It gives the shortest of the solutions that `whole` finds, one for each goal, and no
/// list.
std::unique_ptr<const Solver> solver_to_targets(const Problem& problem, std::unique_ptr<const Solver> whole);

}  // namespace cubetab
