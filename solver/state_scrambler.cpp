#include "solver/state_scrambler.hpp"

#include <algorithm>
#include <iterator>

#include "core/notation/merge.hpp"
#include "core/notation/rotations.hpp"
#include "solver/chain.hpp"
#include "solver/two_phase.hpp"
#include "solver/walk.hpp"
#include "solver/whole_problem.hpp"

namespace cubetab {
namespace {

Problem pattern_back_to_solved(const Problem& problem, const Colouring& colours) {
  Problem back = back_to_solved(problem, colours);
  back.goal_group.clear();
  return back;
}

}  // namespace

std::unique_ptr<const Solver> two_phase_scrambler(const Problem& problem, const TableSource& source) {
  const std::optional<TwoPhaseTables> tables =
      source.two_phase_tables(problem.puzzle, problem.metric == kQuarterTurns ? kQuarterTurns : kHalfTurns);
  if (!tables) throw InputError("the two-phase solver takes the 3x3x3, and not " + problem.puzzle.name);
  return std::make_unique<TwoPhaseSolver>(*tables, SearchLimits{}, source.hardware());
}

std::optional<std::vector<Turn>> rotation_turns(const Puzzle& puzzle,
                                                const std::function<bool(const Permutation&)>& wanted) {
  for (NamedRotation& rotation : named_rotations(puzzle)) {
    if (wanted(rotation.permutation)) return std::move(rotation.turns);
  }
  return std::nullopt;
}

std::vector<Turn> scramble_of_solution(const Puzzle& puzzle, const Permutation& state,
                                       const std::vector<Turn>& solution) {
  // Slices and rotations move the centres, and a solver leaves those where they are.
  const Permutation held = compose(state, permutation_of(puzzle, solution));
  std::vector<Turn> turns;
  if (!is_identity(held))
    turns = rotation_turns(puzzle, [&](const Permutation& rotation) { return rotation == held; }).value();
  std::ranges::copy(inverse_turns(puzzle, solution), std::back_inserter(turns));
  return turns;
}

std::vector<Turn> scramble_by_solver(const Solver& solver, const Permutation& state) {
  return scramble_of_solution(solver.puzzle(), state, solver.solve({.state = state}, {}).front().turns);
}

bool StateScrambler::can_scramble(const Problem& problem, const Colouring& colours,
                                  const TableSource& source) {
  return source.is_small(pattern_back_to_solved(problem, colours), TableSource::kWhole) ||
         !source.usual_tables(problem.puzzle).empty();
}

StateScrambler::StateScrambler(const Problem& problem, const Colouring& colours, const TableSource& source)
    : notation_(problem) {
  const Problem back = pattern_back_to_solved(problem, colours);
  if (source.is_small(back, TableSource::kWhole)) {
    table_ = source.scratch_table(back, TableSource::kWhole);
    return;
  }
  std::vector<Table> usual = source.usual_tables(problem.puzzle);
  if (usual.empty()) {
    throw InputError("no scramble can be made for these states of " + problem.puzzle.name +
                     ": it has no solver, and the pieces that must be scrambled are too many to search");
  }
  solver_ = solver_of(std::move(usual));
}

std::vector<Turn> StateScrambler::scramble(const Permutation& state) const {
  if (!table_) return scramble_by_solver(*solver_, state);
  const Path path = walk(*table_, on_board(*table_, state));
  return inverse_turns(notation_.puzzle(), notation_.plain_turns_of(path));
}

}  // namespace cubetab
