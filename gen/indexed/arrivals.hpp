// The first part of a level in a cluster: the steps whose sources other members own. As a round of their
// blocks arrives, each is pulled into all pages that read it. The member's own sweep then goes on from there.
#pragma once

#include "gen/blocks/block_exchange.hpp"
#include "gen/indexed/level.hpp"
#include "gen/indexed/patch_sweeper.hpp"

namespace cubetab {

class Arrivals {
 public:
  /// `members` and `bitmaps` must outlive it.
  Arrivals(const Communicator& members, const PlacedTables& tables, const SeenBitmaps& bitmaps);
  /// At most, for this many steps of a member.
  static double bytes(double steps) { return steps * sizeof(Reader); }

  /// It leaves the counting to the sweep that follows. All members must call it, even once one wants to stop.
  SweepResult pull(const IndexedLevel& level, PatchSweepers& sweepers);
  /// By this member, in the last level.
  [[nodiscard]] std::uint64_t sent_bytes() const { return exchange_.sent_bytes(); }

 private:
  /// A step of one of this member's pages, and where in its round the source is.
  struct Reader {
    std::uint32_t page;
    std::uint32_t move;
    std::uint32_t place;
  };
  using Readers = std::span<const Reader>;

  /// They are all of one page.
  SweepWork pull_page(const IndexedLevel& level, const SweepTables& tables, PatchSweeper& sweeper,
                      Readers readers) const;

  BlockExchange exchange_;
  /// For each node and round, in the order of their pages.
  std::vector<std::vector<std::vector<Reader>>> readers_;
};

}  // namespace cubetab
