// From a state of a table, which says nothing of the pieces off its board, to one of the whole puzzle that
// the table's moves make.
#pragma once

#include "core/space/goal_states.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

class BoardLifter {
 public:
  /// `space` is that of the table. Both must outlive it.
  BoardLifter(const Table& table, const Space& space);

  /// The same state for the same pattern.
  [[nodiscard]] Permutation lift(const Permutation& state);

 private:
  const Table& table_;
  const Space& space_;
  GoalSolver solver_;
  /// The group of the table's moves, with the points in this order.
  Permutation board_first_;
  Group group_;
};

/// The space of `table`. Throws Error if that has another board than its file.
Space space_of(const Table& table);

}  // namespace cubetab
