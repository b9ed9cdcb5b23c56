// The tables of a sweep as its threads see them: each NUMA node has its pages, and its own copy of their
// steps and of all maps. On one node, or with interleaved memory, nothing is copied.
#pragma once

#include "gen/blocks/homes.hpp"
#include "gen/indexed/sweep_tables.hpp"

namespace cubetab {

class PlacedTables {
 public:
  /// `tables` must outlive it. `policy` stands in for that of `options`.
  PlacedTables(const SweepTables& tables, const SearchOptions& options, NumaPolicy policy);

  /// With the steps of all this member's pages.
  [[nodiscard]] const SweepTables& whole() const { return whole_; }
  [[nodiscard]] const SweepTables& of(std::size_t node) const {
    return copies_.empty() ? whole_ : *copies_[node];
  }
  [[nodiscard]] const Homes& homes() const { return *homes_; }
  [[nodiscard]] const std::shared_ptr<const Homes>& shared_homes() const { return homes_; }
  [[nodiscard]] const Team& team() const { return homes_->team(); }
  /// The number of pages that one of this member's stands for.
  [[nodiscard]] std::uint64_t weight(std::size_t page) const {
    return weights_[page - homes_->pages().first];
  }

 private:
  const SweepTables& whole_;
  std::shared_ptr<const Homes> homes_;
  std::vector<std::unique_ptr<const SweepTables>> copies_;
  std::vector<std::uint8_t> weights_;
};

}  // namespace cubetab
