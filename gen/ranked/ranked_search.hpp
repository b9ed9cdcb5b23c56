// The search of a ranked space, in two bits a state. A move permutes the ranks of a page one by one, so it is
// far slower than lines, but it needs no structure beyond a ranking.
//
// While the last level is small its states are pushed, and a level costs no more than the blocks that it has
// states in. Once it is large, each unseen state looks for a neighbour that is seen, and mostly finds one at
// once. This is the direction-optimizing search of Beamer, Asanović and Patterson (2012), over the two-bit
// arrays of Korf (2008). It runs in one process.
#pragma once

#include <memory>
#include <mutex>

#include "gen/blocks/bitmap_search.hpp"
#include "gen/ranked/rank_sweeper.hpp"
#include "gen/ranked/slice_sweeper.hpp"
#include "gen/search_options.hpp"

namespace cubetab {

class RankedSearch final : public BitmapSearch {
 public:
  enum class Direction : std::uint8_t { kCheaper, kPush, kPull, kSlices };

  /// All must outlive it. `sink` may be null. The direction changes no result. Where slices do not suit,
  /// asking for them pulls.
  RankedSearch(const RankedTables& tables, const SearchOptions& options, LevelSink* sink,
               Direction direction = Direction::kCheaper);
  /// Beside the tables.
  static double bytes(double pages, const BlockShape& shape);

  void seed(std::span<const Address> addresses) override;
  std::optional<std::uint64_t> step(const std::stop_token& stop) override;
  [[nodiscard]] std::uint64_t count() const override { return count_; }

  [[nodiscard]] const Line* seen(std::size_t block, std::vector<Line>& scratch) const override;
  void load(std::size_t block, const Line* seen) override;
  void resume_from(const Histogram& histogram) override;

 private:
  [[nodiscard]] std::size_t slice_groups() const {
    return (frontiers_.size() + SliceSweeper::kPages - 1) / SliceSweeper::kPages;
  }
  [[nodiscard]] Direction next_direction() const;
  /// Sets the next level in `other_`, unless a stop is requested.
  void sweep(Direction direction, const std::stop_token& stop);
  /// Calls visit(number, thread) for each number below `count`, on all threads if `work` is worth waking
  /// them.
  template <class Visit>
  void share_out(std::size_t count, double work, Visit visit) const;
  /// Brings a block of the other bitmap level with `seen_`, and returns the states that it has beyond.
  std::uint32_t settle(std::size_t block);
  void add_to_frontier(std::size_t block, std::uint64_t entries);

  const RankedTables& tables_;
  const SearchOptions& options_;
  LevelSink* sink_;
  Direction direction_;
  const Kernels& kernels_;
  BlockShape shape_;
  /// RankedLevel says what they hold. The padding of a page is set in both.
  Buffer<Line> seen_;
  Buffer<Line> other_;
  std::vector<std::unique_ptr<RankSweeper>> sweepers_;
  bool may_slice_;
  // These are made for the first level that needs them.
  std::optional<RankMaps> rank_maps_;
  std::vector<std::unique_ptr<SliceSweeper>> slicers_;

  // The last level: its blocks, a flag for each of those, its entries in each page, and in all.
  std::vector<std::uint32_t> frontier_blocks_;
  std::vector<std::uint8_t> touched_;
  std::vector<std::uint64_t> frontiers_;
  std::uint64_t frontier_entries_ = 0;
  /// Guards those while threads give seeds.
  std::mutex seeding_;

  std::uint64_t open_entries_;
  /// How many unseen states a state of the level before hit. States of one level lie together, so that is
  /// far fewer than their moves.
  double branching_;
  std::size_t depth_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace cubetab
