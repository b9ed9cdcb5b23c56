// The search of a space that has lines. The states seen are a bitmap, and a line of up to 128 of them moves
// at once: the method by which Rokicki, Kociemba, Davidson and Dethridge swept the cosets that gave God's
// number, here for any layout.
//
// A level is found in one of three ways, all with the same result: the first ones from lists of their states,
// the dense ones batch by batch, and any other patch by patch.
#pragma once

#include <stop_token>

#include "gen/blocks/bitmap_search.hpp"
#include "gen/indexed/arrivals.hpp"
#include "gen/indexed/batch_sweep.hpp"
#include "gen/indexed/patch_sweep.hpp"
#include "gen/indexed/state_lists.hpp"

namespace cubetab {

/// What an indexed search works with, beside its tables. All of it must outlive the search.
struct IndexedSetting {
  enum class Way : std::uint8_t {
    kQuickest,
    /// The same for a search that is seeded at every level, which would have to list all its states anew.
    kNoLists,
    kPatches,
    kBatches,
  };

  /// Never null. The tables have the steps of this member's pages.
  const Communicator* members = &alone();
  LevelSink* sink = nullptr;
  /// It stands in for the second bitmap, of a search in one process.
  LevelStore* store = nullptr;
  /// Where batches are not possible, asking for them gives patches.
  Way way = Way::kQuickest;
};

class IndexedSearch final : public BitmapSearch {
 public:
  /// `tables` may serve any number of searches at once; it and `options` must outlive this one.
  IndexedSearch(const SweepTables& tables, const SearchOptions& options, IndexedSetting setting = {});

  /// For a search without lists. If its next level will be dense anyway, the caller may set bits of the
  /// current bitmap by itself until then, and gets each node's part of the other as memory. Otherwise it gets
  /// none.
  [[nodiscard]] std::vector<std::span<Line>> open_for_seeds();
  /// The caller has so set this many states. Any threads may call it at once.
  void count_seeds(std::uint64_t states) { seeded_ += states; }
  void seed(std::span<const Address> addresses) override;
  std::optional<std::uint64_t> step(const std::stop_token& stop) override;
  [[nodiscard]] std::uint64_t count() const override { return count_ + setting_.members->sum(seeded_); }
  /// Forgets all states, and keeps the memory.
  void reset();

  [[nodiscard]] const Line* seen(std::size_t block, std::vector<Line>& /*scratch*/) const override {
    return bitmaps_.current(block);
  }
  void load(std::size_t block, const Line* seen) override { bitmaps_.load(block, seen); }
  void resume_from(const Histogram& histogram) override;

  [[nodiscard]] const std::shared_ptr<const Homes>& homes() const { return tables_.shared_homes(); }
  [[nodiscard]] const SeenBitmaps& bitmaps() const { return bitmaps_; }

 private:
  using Way = IndexedSetting::Way;

  void for_each_block(const std::function<void(std::size_t)>& visit) const;
  /// Whether the last level changed so many lines that the next is dense.
  [[nodiscard]] bool was_dense() const;
  [[nodiscard]] bool starts_with_lists() const;
  /// Whether to find the next level from lists. It makes them if need be.
  bool prepare_lists();
  /// The same for batches.
  bool prepare_batches(const IndexedLevel& level);
  /// Nothing if the level is given up.
  std::optional<SweepResult> sweep(const IndexedLevel& level);
  void report(SweepWork work) const;

  const SearchOptions& options_;
  IndexedSetting setting_;
  PlacedTables tables_;
  SeenBitmaps bitmaps_;
  PatchSweepers sweepers_;
  /// Nothing for a process by itself.
  std::optional<Arrivals> arrivals_;
  /// The last level, if it is listed.
  std::optional<StateLists> lists_;
  /// Lists end for good once a level is too large for them.
  bool may_list_;
  std::optional<BatchSweep> batches_;
  bool may_batch_;
  std::size_t depth_ = 0;
  /// Of all members, up to the last step; and what this member has been given since.
  std::uint64_t count_ = 0;
  std::atomic<std::uint64_t> seeded_ = 0;
};

}  // namespace cubetab
