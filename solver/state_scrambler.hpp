// Turns states of the whole puzzle into sequences that make them from the solved one, as far as some colours
// show. A table of those colours gives a shortest sequence if it is small, and otherwise the puzzle's usual
// solver gives a longer one.
#pragma once

#include <memory>

#include "solver/solver.hpp"
#include "solver/table_source.hpp"

namespace cubetab {

class StateScrambler {
 public:
  static bool can_scramble(const Problem& problem, const Colouring& colours, const TableSource& source);
  /// For states that the moves of `problem` make. Throws InputError if there is no way to scramble them.
  StateScrambler(const Problem& problem, const Colouring& colours, const TableSource& source);
  /// By a solver of the whole puzzle.
  StateScrambler(const Problem& problem, std::unique_ptr<const Solver> solver)
      : notation_(problem), solver_(std::move(solver)) {}

  /// In the puzzle's own turns.
  [[nodiscard]] std::vector<Turn> scramble(const Permutation& state) const;

 private:
  MoveNotation notation_;
  // It has one of these two.
  std::optional<Table> table_;
  std::unique_ptr<const Solver> solver_;
};

/// It counts quarter turns if `problem` does. Throws InputError for a puzzle that the method does not solve.
std::unique_ptr<const Solver> two_phase_scrambler(const Problem& problem, const TableSource& source);

/// The shortest sequence of the puzzle's named rotations whose state is `wanted`, if any is.
std::optional<std::vector<Turn>> rotation_turns(const Puzzle& puzzle,
                                                const std::function<bool(const Permutation&)>& wanted);

/// A sequence that makes all of `state`, from one that solves it however it ends up held.
std::vector<Turn> scramble_of_solution(const Puzzle& puzzle, const Permutation& state,
                                       const std::vector<Turn>& solution);
/// The same from a solver of the whole puzzle.
std::vector<Turn> scramble_by_solver(const Solver& solver, const Permutation& state);

}  // namespace cubetab
