// Takes a state to its stored page and the symmetry that leads there, in one step. A page is known by what
// all its stages see of the state, so nothing need be undone between them.
#pragma once

#include "core/index/page_index.hpp"
#include "tables/probe/perfect_hash.hpp"
#include "tables/probe/row_keys.hpp"

namespace cubetab {

struct PageHash {
  /// As RowPattern, on the table's board.
  struct Pattern {
    Colouring colours;
    std::vector<Point> points;
  };

  /// Nothing if the keys are too many or too long.
  static std::optional<PageHash> of(const PageIndex& index, const PairOrbits& pairs);

  // As in RowFrame and RowLayout.
  std::vector<Pattern> patterns;
  std::vector<PerfectHash> classes;
  PerfectHash page;
};

}  // namespace cubetab
