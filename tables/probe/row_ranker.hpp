// Finds the entries of states that are rows of bytes, in the vector unit. It takes the steps of Index, which
// is its oracle, but checks nothing: a state that the moves cannot make gets some entry of the table.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "core/index/index.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

/// There must be at most kRowPoints values, each below that. The rest of the row is 0.
Row row_of(std::span<const Point> values);

class RowRanker {
 public:
  /// Null if the board or a coordinate is too large, or a piece is held still. `index` must outlive it.
  static std::unique_ptr<const RowRanker> compile(const Index& index);

  explicit RowRanker(const Index& index) : index_(index) {}
  RowRanker(const RowRanker&) = delete;
  RowRanker& operator=(const RowRanker&) = delete;

  /// PageIndex::entry for each query, whose frame leads to the board from states of `points` points.
  void entries_of(const Kernels& kernels, std::size_t points, std::span<const RowQuery> queries,
                  std::uint64_t* entries) const;

 private:
  [[nodiscard]] std::optional<RowCoordinate> compile(const Coordinate& coordinate);

  const Index& index_;
  RowLayout layout_{};
  // What the layout points to.
  std::vector<RowStage> stages_;
  std::vector<RowFrame> symmetries_;
  std::deque<std::vector<Row>> undos_;
  std::deque<std::vector<std::uint16_t>> hashes_;
};

}  // namespace cubetab
