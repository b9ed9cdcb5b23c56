// Keeps each state whole, as a row of bytes, and ranks it afresh for each probe. So it can grow a solution at
// both ends and probe the inverse, which no step of a table follows.
#pragma once

#include "solver/search/tracker.hpp"

namespace cubetab {

class RowTracker final : public Tracker {
 public:
  /// `bounds` must have a row board, and outlive it.
  explicit RowTracker(const Bounds& bounds);

  void set_origins(std::span<const Permutation> states) override;
  /// The same from another tracker's rows, for bounds without the inverse.
  void set_origins(std::span<const Row> states) { levels_.front().assign(states.begin(), states.end()); }
  void advance(std::size_t depth, std::span<const Node> children) override;
  void locate(std::size_t depth, const PruningTable& table, std::span<const Query> queries,
              std::uint64_t* entries) override;

  [[nodiscard]] const Row& state(std::size_t depth, std::size_t node) const {
    return levels_[depth][node * sides_];
  }

 private:
  /// What an extension does to a state, or to its inverse.
  struct Factor {
    Row row;
    /// 0 if it comes first in the product, or else 1. Of a bool GCC would make an unpredictable branch.
    std::size_t place;
  };

  [[nodiscard]] RowProduct product(const Row* parents, std::size_t parent, Extension extension,
                                   std::size_t side) const {
    const Factor& factor = factors_[extension * sides_ + side];
    const std::array<const Row*, 2> both{&factor.row, parents + parent * sides_ + side};
    return {.first = both[factor.place], .second = both[1 - factor.place]};
  }

  const Board& board_;
  const Kernels& kernels_;
  /// The rows of a node: its state, and perhaps the inverse.
  std::size_t sides_;
  /// For each extension and side.
  std::vector<Factor> factors_;
  // For each probe.
  std::vector<const RowFrame*> frames_;
  std::vector<std::uint8_t> probe_sides_;

  std::vector<std::vector<Row>> levels_{1};
  std::vector<RowProduct> products_;
  std::vector<RowQuery> queries_;
};

}  // namespace cubetab
