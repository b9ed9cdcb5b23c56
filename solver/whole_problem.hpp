// Problems whose goal is the solved state, made from those that have another.
#pragma once

#include "core/puzzle/problem.hpp"

namespace cubetab {

/// All that the puzzle shows, and that the goals of `problem` tell apart.
Colouring whole_colours(const Problem& problem);

/// The same problem, with the solved pattern of `colours` as its goal.
Problem back_to_solved(Problem problem, const Colouring& colours);

/// The whole puzzle to its solved state, by the moves of `part`, and under its name.
Problem solved_by_moves_of(const Problem& part);

}  // namespace cubetab
