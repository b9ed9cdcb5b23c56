// Solves all cubes of a coset at once, as Rokicki, Kociemba, Davidson and Dethridge did to prove God's number
// (2010). A bitmap over the subgroup has a bit for each. At each depth, one level of the indexed search
// extends the solutions so far by the subgroup's moves, and a Lister adds those that end in another move.
//
// With both, a level is exact. The sweep alone is far cheaper, and gives upper bounds.
#pragma once

#include "gen/build/table_builder.hpp"
#include "gen/coset/lister.hpp"
#include "gen/coset/result.hpp"
#include "gen/coset/subgroup.hpp"
#include "gen/indexed/search.hpp"

namespace cubetab {

/// The subgroup's search, planned. Throws if it has no bitmap of lines, or that and the table of cosets do
/// not fit the memory.
TableBuilder plan_sweep(const Subgroup& subgroup, BuildOptions options);

/// It keeps its tables and bitmaps from one coset to the next.
class CosetSearch {
 public:
  struct Plan {
    /// The listing ends at this depth, or at the first that has a sequence.
    std::optional<std::size_t> exact_depth{};
    std::optional<std::size_t> max_depth{};
    /// If it is set, the listing also ends within a depth, once it has about so many solutions with those
    /// before.
    std::function<double(std::size_t depth)> enough{};
  };
  /// It gets the share of that depth's listing that is done.
  using OnProgress = std::function<void(std::size_t depth, double listed, std::uint64_t solved)>;

  /// `sweep` is from plan_sweep. The subgroup and the graph must outlive it.
  CosetSearch(const Subgroup& subgroup, const CosetGraph& graph, TableBuilder sweep, std::size_t longest_tail,
              OnProgress on_progress = {});

  [[nodiscard]] const Subgroup& subgroup() const { return subgroup_; }
  [[nodiscard]] std::uint64_t order() const { return order_; }
  /// The most moves that one sweep adds to a solution.
  std::size_t sweep_length();

  /// The coset of `state`, which the moves can make.
  CosetResult run(const Permutation& state, const Plan& plan);
  /// Up to `most` cubes of that coset that the last run left, and always the same.
  [[nodiscard]] std::vector<Permutation> unsolved(const Permutation& state, std::size_t most) const;

 private:
  void sweep(bool must_find);
  /// Returns false if it ended at `enough`.
  bool list(const Permutation& state, std::size_t depth, double enough);

  const Subgroup& subgroup_;
  const CosetGraph& graph_;
  TableBuilder builder_;
  SearchOptions options_;
  std::uint64_t order_;
  Index index_;
  SweepTables tables_;
  IndexedSearch search_;
  TwinMoves twins_;
  MakeTracer make_tracer_;
  Lister lister_;
  OnProgress on_progress_;
  std::optional<std::size_t> sweep_length_;
};

}  // namespace cubetab
