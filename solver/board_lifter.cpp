#include "solver/board_lifter.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace cubetab {

Space space_of(const Table& table) {
  Space space = make_space(table.problem());
  if (space.board.kept() != table.header().board.kept())
    throw Error(table.file().path().string() + ": generate it again to make scrambles from it");
  return space;
}

BoardLifter::BoardLifter(const Table& table, const Space& space)
    : table_(table), space_(space), solver_(space), board_first_(space.board.kept()) {
  const Problem& problem = table.problem();
  for (const Point point : identity(problem.puzzle.points())) {
    if (!space.board.place_of(point)) board_first_.push_back(point);
  }
  std::vector<Permutation> moves;
  for (const Move& move : problem.moves) moves.push_back(conjugate(move.permutation, board_first_));
  group_ = Group(moves, board_first_.size());
}

Permutation BoardLifter::lift(const Permutation& state) {
  const Colouring& colours = space_.tracked.colours;
  // A table may have exchanged identical pieces in a way that the moves cannot.
  const std::optional<Permutation> on_board = solver_.element({colours, compose(colours, state), {}});
  if (!on_board) table_.file().damaged("it holds a state that its moves cannot make");

  // Some element of the group undoes that state on the board, and so is the least that `minimize` can choose.
  Permutation undo = identity(board_first_.size());
  std::ranges::copy(inverse(*on_board), undo.begin());
  Permutation least = undo;
  group_.minimize(least);
  return conjugate(compose(inverse(undo), least), inverse(board_first_));
}

}  // namespace cubetab
