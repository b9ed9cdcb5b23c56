// Shows that no cube of a coset needs more than some number of moves.
//
// Each sequence that is listed early solves hundreds of cubes after a few sweeps, so the share that is left
// falls exponentially with their number. The listing ends once the sweeps are likely to leave so few that a
// solver is quicker. That is only a guess: if it leaves too many, the search runs again with more.
#pragma once

#include "gen/coset/coset_search.hpp"
#include "solver/solver.hpp"

namespace cubetab {

/// A solver of the whole group that gives up past this length, and only there. It is asked for only when it
/// is needed.
using SolverWithin = std::function<const Solver&(std::optional<std::size_t> max_length)>;

CosetResult prove_coset(CosetSearch& search, const Permutation& state, std::size_t moves,
                        const SolverWithin& solver_within, const ForEach& for_each);

}  // namespace cubetab
