// A table, read as lower bounds of the distance to its goal. Any threads may use one at once.
#pragma once

#include <mutex>

#include "tables/probe/addressed_entries.hpp"
#include "tables/probe/row_ranker.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

/// What a solver may use of the machine. Neither changes an answer.
struct Hardware {
  unsigned threads = 1;
  const Kernels* kernels;
};

class PruningTable {
 public:
  static constexpr std::size_t kMaxBound = 255;

  /// Why `table` cannot prune, if it cannot.
  static std::optional<std::string> fault_of(const Table& table);
  /// Throws InputError for such a table. A search reads it only for nodes that have at most `reach` moves
  /// left.
  PruningTable(Table table, unsigned threads, std::size_t reach = kMaxBound);

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const AddressedEntries& entries() const { return *table_.addressed(); }
  /// Null if its states do not fit a row.
  [[nodiscard]] const RowRanker* ranker() const { return ranker_.get(); }

  /// With more moves left than this, a node gains nothing from the table.
  [[nodiscard]] std::size_t reach() const { return reach_; }
  /// Up to this distance, a table of bounds says 0.
  [[nodiscard]] std::size_t base() const { return table_.header().encoding.base; }
  /// The share of its states whose bound is at most `distance`.
  [[nodiscard]] double share_within(std::size_t distance) const {
    return shares_[std::min(distance, shares_.size() - 1)];
  }

  /// The bound of each of these entries. Their misses of the cache overlap.
  void read(std::span<const std::uint64_t> entries, std::uint8_t* bounds) const;
  /// Expands the whole table into huge pages. Reading does so by itself once it has touched enough frames.
  void load() const;

 private:
  Table table_;
  unsigned threads_;
  std::unique_ptr<const RowRanker> ranker_;
  std::size_t reach_ = 0;
  std::array<std::uint8_t, kMaxBound + 1> bounds_{};
  std::vector<double> shares_;
  mutable std::once_flag loaded_;
};

using PruningTables = std::vector<std::shared_ptr<const PruningTable>>;

}  // namespace cubetab
