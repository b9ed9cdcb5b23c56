// Finds the entries of states that are rows of bytes, in the vector unit. Index is its oracle. It checks
// nothing: a state that the moves cannot make gets some entry of the table.
//
// Index ranks a page stage by stage, and twice if a symmetry must be applied. Here one perfect hash takes the
// pattern that all stages see to the stored page and the symmetry. The remainder is never formed: each stored
// page lists the points of the state that its line and its bit are read from.
#pragma once

#include <memory>

#include "core/index/index.hpp"
#include "kernels/kernels.hpp"
#include "tables/probe/page_hash.hpp"

namespace cubetab {

class RowRanker {
 public:
  /// How the table sees the states of some larger board.
  class Frame {
   public:
    /// Point q of the table's board is point `points[q]` of that one. The ranker must outlive it.
    Frame(const RowRanker& ranker, std::span<const Point> points);
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    [[nodiscard]] const RowFrame& rows() const { return rows_; }

   private:
    std::vector<RowPattern> patterns_;
    std::vector<RowImage> images_;
    RowFrame rows_;
  };

  /// What it gives for a state: the number of its entry, or one that `address_of` takes apart.
  enum class Numbers : std::uint8_t { kEntries, kAddresses };
  static Address address_of(std::uint64_t number) {
    return {.page = static_cast<std::uint32_t>(number >> 32U),
            .line = static_cast<std::uint16_t>(number >> 16U),
            .bit = static_cast<std::uint16_t>(number)};
  }

  /// Null if the board, the pages or a coordinate are too large, or a piece is held still. `moves` are the
  /// table's. `index` must outlive it.
  static std::unique_ptr<const RowRanker> compile(const Index& index, std::span<const Permutation> moves,
                                                  Numbers numbers = Numbers::kEntries);

  RowRanker(const Index& index, PageHash pages);
  RowRanker(const RowRanker&) = delete;
  RowRanker& operator=(const RowRanker&) = delete;

  /// For each query an entry of its state, or of an image of that. The states have `points` points.
  void entries_of(const Kernels& kernels, std::size_t points, std::span<const RowQuery> queries,
                  std::uint64_t* entries) const {
    kernels.locate({.out = entries,
                    .in = queries.data(),
                    .count = queries.size(),
                    .points = points,
                    .layout = &layout_});
  }

 private:
  [[nodiscard]] bool compile_lines(const PairOrbits& pairs, Numbers numbers);

  const Index& index_;
  PageHash pages_;
  /// As in RowImage.
  Colouring line_and_bit_colours_;
  RowLayout layout_{};
  // What the layout points to.
  std::vector<RowHash> classes_;
  PerfectHash line_;
  PerfectHash bit_;
  std::vector<std::uint32_t> column_sets_;
  std::vector<RowKey> columns_;
};

}  // namespace cubetab
