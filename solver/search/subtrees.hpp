// Cuts the search from one state into subtrees by its first moves, which threads can take in turn.
#pragma once

#include <set>

#include "solver/search/pruned_search.hpp"

namespace cubetab {

class Subtrees {
 public:
  /// Both must outlive it. It starts with the whole tree. `symmetries` keep the state, the moves and the
  /// goal; of the subtrees that they make alike it keeps one, which is enough for one shortest solution.
  Subtrees(const Branching& branching, std::span<const Permutation> moves,
           std::vector<Permutation> symmetries);

  [[nodiscard]] std::size_t size() const { return roots_.size(); }
  /// Readies them for paths of this length, and cuts them smaller if that promises so much `work`.
  void prepare(std::size_t length, double work);
  /// Puts those first that were hardest to prune. They lie nearest to the goal, and are likeliest to reach
  /// it.
  void put_largest_first();

  [[nodiscard]] std::span<const Root> roots() const { return roots_; }
  /// Any threads may record different subtrees at once.
  void record_sizes(std::size_t first, std::span<const std::uint64_t> sizes);

 private:
  void split();
  /// Whether no earlier lead makes the same state, or an image of it.
  bool is_new_class(const Root& root);

  const Branching& branching_;
  std::span<const Permutation> moves_;
  std::vector<Permutation> symmetries_;
  std::set<Permutation> classes_;
  std::vector<Root> roots_{1};
  /// The nodes of each at the last length, for each branch that it began with.
  std::vector<double> densities_{0.0};
};

}  // namespace cubetab
