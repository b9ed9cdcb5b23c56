// What the hashes of a RowRanker share: which points to read, and their keys.
#pragma once

#include "core/group/permutation.hpp"
#include "kernels/rows.hpp"

namespace cubetab {

/// A hash takes about 6 bytes and 150 ns to build for each.
constexpr std::uint64_t kMaxHashedKeys = 1U << 24U;

/// There must be at most kRowPoints values, each below that. The rest of the row is 0.
Row row_of(std::span<const Point> values);
/// The same for a key.
RowKey key_of(std::span<const Point> values);
/// The spare bytes of a key repeat its first point.
std::vector<Point> padded(std::vector<Point> points, std::size_t size);

/// Knows which points need not be read, since another shows what lies there, as on the sides of one piece.
class PairOrbits {
 public:
  PairOrbits(std::span<const Permutation> moves, std::size_t points);

  /// The places in `points` of those whose colour no earlier one decides.
  [[nodiscard]] std::vector<Point> telling(std::span<const Point> points, const Colouring& colours) const;

 private:
  [[nodiscard]] bool decides(Point first, Point second, const Colouring& colours) const;

  std::size_t points_;
  /// For each ordered pair of points.
  Colouring orbit_;
};

}  // namespace cubetab
