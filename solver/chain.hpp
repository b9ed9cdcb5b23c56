// Solves through tables in turn, each to its own goal, as in Morwen Thistlethwaite's method of 1981. All that
// it knows of the puzzle comes from their headers.
#pragma once

#include <memory>

#include "solver/solver.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

/// For one table, a solver that is optimal and can list. For several, one that gives one solution, with its
/// turns merged across the phases. Throws InputError unless there are tables, all of one puzzle.
std::unique_ptr<const Solver> solver_of(std::vector<Table> tables);

std::vector<Problem> problems_of(std::span<const Table> tables);

/// Whether `part` has the first sets of pieces of `problem`'s puzzle, and `problem` looks at no others: the
/// 2x2x2 is the corners of a 3x3x3.
bool is_part_of(const Puzzle& part, const Problem& problem);

/// `whole`, for the states of such a part. The other pieces count as home.
std::unique_ptr<const Solver> solver_of_part(Puzzle part, std::unique_ptr<const Solver> whole);

}  // namespace cubetab
