// Turns states of a table into sequences that make them from the solved puzzle.
//
// A scramble is the inverse of a way to the solved state. The table itself gives that way only if the solved
// state is its one goal state. Otherwise a second table does, with the same states and moves and that goal.
// If the second would be large and the puzzle is built in, the puzzle's usual solver stands in for it. On any
// other puzzle, a table that holds a few levels of a large space leads to some goal state, and only the way
// from the solved state to that one is left to find.
#pragma once

#include "solver/board_lifter.hpp"
#include "solver/chain.hpp"
#include "solver/table_source.hpp"

namespace cubetab {

class Scrambler {
 public:
  /// Whether it will ask its source for tables.
  static bool needs_more_tables(const Table& table);

  /// Both must outlive it.
  Scrambler(const Table& table, const TableSource& source);

  /// `state` is on the table's board, and the turns are the puzzle's own. The sequence passes through an
  /// illegal state only if every one does.
  [[nodiscard]] std::vector<Turn> scramble(const Permutation& state);

 private:
  [[nodiscard]] std::vector<Turn> scramble_through_goal(const Permutation& state);
  [[nodiscard]] std::vector<Turn> turns_to_goal_state(const Permutation& goal);
  [[nodiscard]] const Table& table_that_holds(const Permutation& state);
  /// The turns that undo `path`.
  [[nodiscard]] std::vector<Turn> undoing(const Path& path) const;

  const Table& table_;
  const TableSource& source_;
  MoveNotation notation_;
  // These are empty if the table's goal is the solved state.
  std::optional<Space> space_;
  std::optional<Table> legal_ways_;
  std::optional<Table> all_ways_;
  bool through_goal_ = false;
  /// The first levels around the solved state, as many as have been needed to meet a goal state.
  std::optional<Table> near_ways_;
  /// The usual solver needs all the pieces.
  std::unique_ptr<const Solver> usual_;
  std::optional<BoardLifter> lifter_;
};

}  // namespace cubetab
