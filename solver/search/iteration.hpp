// One iteration of IDA* on all idle cores. What it returns does not depend on their number.
#pragma once

#include <stop_token>

#include "core/system/crew.hpp"
#include "core/system/deadline.hpp"
#include "solver/search/subtrees.hpp"

namespace cubetab {

struct Iteration {
  struct Result {
    /// In the order of the subtrees.
    std::vector<Path> solutions;
    /// As PrunedSearch::work counts it, and the goal tests with it.
    double work = 0;
    /// Whether any path passed the first probes.
    bool has_searched = false;
    bool is_out_of_time = false;
  };

  /// Searches until it has enough solutions. `work` is a guess, by which the subtrees are shared out.
  [[nodiscard]] Result run(Subtrees& subtrees, double work, const Crew::Shift& shift) const;

  const Bounds& bounds;
  const Branching& branching;
  PrunedSearch::Ends ends;
  const Permutation& state;
  /// The goal test: the solutions that a path stands for, if any. Any threads may call it at once.
  std::function<std::vector<Path>(const Path&)> solutions_of;
  std::size_t wanted;
  Deadline deadline;
  /// It ends the search as the deadline does.
  std::stop_token stop;
};

}  // namespace cubetab
