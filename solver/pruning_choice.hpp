// Chooses tables to prune the search for a goal. Each looks at some of the goal's pieces and forgets the
// rest: the pattern databases of Culberson and Schaeffer (1998).
#pragma once

#include "core/space/space.hpp"

namespace cubetab {

class PruningChoice {
 public:
  /// All goals of `problem` must have the same colours, and it must have no goal group.
  explicit PruningChoice(Problem problem);

  /// Problems of at most `states` each. Between them and their rotations they see every piece, if a few can.
  [[nodiscard]] std::vector<Problem> tables_of_size(double states) const;

 private:
  /// For each class of pieces, whether a table sees it.
  using Selection = std::vector<bool>;

  [[nodiscard]] Colouring board_colours(const Selection& selection) const;
  [[nodiscard]] Selection select(const Selection& covered, double states) const;
  [[nodiscard]] Problem problem_of(const Selection& selection) const;

  Problem problem_;
  Space space_;
  /// The problem's, with finer colours that the board's stand for.
  std::vector<Goal> goals_;
  std::vector<PieceClass> classes_;
  /// For each class, those that the problem's rotations carry it to.
  std::vector<std::vector<std::size_t>> images_;
};

}  // namespace cubetab
