// The two searches of Herbert Kociemba's method (1992). The first takes a cube into a subgroup, and the
// second solves it by that subgroup's moves.
#pragma once

#include "solver/search/pruned_search.hpp"
#include "solver/search/row_tracker.hpp"
#include "solver/table_source.hpp"

namespace cubetab {

/// What all threads share.
struct Phases {
  /// Throws InputError if the tables do not suit.
  Phases(const TwoPhaseTables& tables, Hardware hardware);

  /// Whether `path` ends, or starts, in what the second phase could do.
  [[nodiscard]] bool ends_in_subgroup(const Path& path) const;
  [[nodiscard]] bool starts_in_subgroup(const Path& path) const;

  /// For each move of the second phase, the moves of the first that make it: two for a half turn, if quarter
  /// turns are counted.
  std::vector<Path> spellings;
  Bounds first_bounds;
  Bounds second_bounds;
  Branching first_branching;
  Branching second_branching;
  CanonicalSequences sequences;
};

/// One thread's search through both.
class PhaseSearch {
 public:
  struct Callbacks {
    /// Only solutions that are shorter than this are wanted. It may fall at any time.
    std::function<std::size_t()> too_long;
    std::function<void(std::size_t origin, const Path& solution)> found;
    std::function<bool()> stopped;
  };

  /// `phases` must outlive it.
  PhaseSearch(const Phases& phases, std::span<const Permutation> origins);

  /// Finds solutions whose first phase starts at one of `roots`, and has `length` moves with its lead. A lead
  /// may have last moves of the solution, and the second phase then comes before those.
  void run(std::span<const Root> roots, std::size_t length, const Callbacks& callbacks);

 private:
  /// A way into the subgroup.
  struct Arrival {
    std::size_t origin;
    Path before;
    Path after;
  };

  void arrive(PrunedSearch::Leaf leaf, const Root& root);
  /// Runs the second phase from all arrivals together, and forgets them.
  void finish(std::size_t length, const Callbacks& callbacks);
  [[nodiscard]] Path solution_at(PrunedSearch::Leaf leaf, const Arrival& arrival) const;

  const Phases& phases_;
  RowTracker first_tracker_;
  RowTracker second_tracker_;
  PrunedSearch first_;
  PrunedSearch second_;
  std::vector<Arrival> arrivals_;
  std::vector<Row> arrived_states_;
  std::vector<Root> second_roots_;
};

}  // namespace cubetab
