#include "tables/condition.hpp"

#include "core/builtin/registry.hpp"
#include "core/describe/description.hpp"

namespace cubetab {

Problem condition_of_table(const Puzzle& puzzle, const TableFolder& folder, const std::string& name) {
  Problem condition = folder.resolve_one(name, {}).problem;
  const Puzzle& own = condition.puzzle;
  if (own.sets != puzzle.sets || !(same_puzzle(own, puzzle) || same_builtin(own, puzzle))) {
    throw InputError("the goal of " + condition.name + " cannot be given: it is for " +
                     (own.name == puzzle.name ? "another definition of " + own.name
                                              : own.name + ", not for " + puzzle.name));
  }
  return condition;
}

Problem condition_of_pieces(const Puzzle& puzzle, const std::string& pieces) {
  // The moves do not matter, and a puzzle need not have usual ones.
  Puzzle with_moves = puzzle;
  with_moves.default_moves = {puzzle.moves.front().name};
  return describe(std::move(with_moves), {.name = pieces, .metric = kMovesAsGiven, .pieces = {pieces}});
}

}  // namespace cubetab
