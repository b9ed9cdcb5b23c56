#include "solver/whole_problem.hpp"

namespace cubetab {

Colouring whole_colours(const Problem& problem) {
  return refine(colouring_of(problem.puzzle, problem.puzzle.solved), problem.colours_that_count());
}

Problem back_to_solved(Problem problem, const Colouring& colours) {
  problem.name += " back to solved";
  problem.goals = {{.colours = colours, .target = colours, .origin = "the solved state"}};
  return problem;
}

Problem solved_by_moves_of(const Problem& part) {
  Problem whole = back_to_solved(part, colouring_of(part.puzzle, part.puzzle.solved));
  whole.name = part.name;
  whole.goal_text = "solved";
  whole.goal_group.clear();
  return whole;
}

}  // namespace cubetab
