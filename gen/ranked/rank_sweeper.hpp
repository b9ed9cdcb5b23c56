// Finds the next level from one block of a ranked search, in either direction.
#pragma once

#include <functional>

#include "gen/ranked/rank_lister.hpp"
#include "gen/ranked/ranked_level.hpp"
#include "gen/ranked/ranked_tables.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

/// One thread's working space.
class RankSweeper {
 public:
  /// `tables` must outlive it.
  explicit RankSweeper(const RankedTables& tables);

  /// Sets all unseen states that a move takes into the last level's part of `block`.
  void push(const RankedLevel& level, std::size_t block);
  /// Sets the unseen states of `block` that a move takes to a state seen. The search of each ends at the
  /// first.
  void pull(const RankedLevel& level, std::size_t block);

  using TakeRanks = std::function<void(std::size_t page, std::span<const std::uint64_t> ranks)>;
  /// Gives `take` all states of the wanted pages that a move takes to one of `states`, which are of `block`.
  void undo_moves(std::size_t block, const Line* states,
                  const std::function<bool(std::size_t page)>& is_wanted, const TakeRanks& take);
  /// Where `table` takes each rank of a page that is one block.
  std::vector<std::uint16_t> rank_map(const std::uint64_t* table);

  /// The blocks that it was the first to touch. The caller empties it.
  std::vector<std::uint32_t> touched;

 private:
  /// Takes its page in hand.
  void begin(std::size_t block);
  /// Lists the ranks of `marks_`, which are those of `block`.
  void list(std::size_t block);
  /// That of a step from the page in hand. It lasts until the next call.
  const std::uint64_t* table_of(const RankedTables::Direction& direction, std::size_t move,
                                RankedSteps::Step step);
  const Permutation& page_state();
  [[nodiscard]] bool is_own_image(std::size_t page) const {
    return tables_.weight(page) < tables_.index().paging().symmetries.size();
  }
  /// Calls `visit` with the table of a backward step. A page that is its own symmetric image holds each image
  /// of a state, and all must be set, so a step into one has several tables.
  template <class Visit>
  void for_each_image(std::size_t move, RankedSteps::Step step, Visit visit);
  /// Sets `ranks_` to where a table takes the items.
  template <class Count>
  void move_items(const std::uint64_t* table, std::size_t first, std::size_t count, Count chunks);
  /// Calls `visit` with where it takes them, some at a time.
  template <class Visit>
  void move_all_items(const std::uint64_t* table, Visit visit);
  void push_items(const RankedLevel& level, const std::uint64_t* table, std::uint32_t page);
  /// Drops the items that `table` takes to a bit of `bitmap`.
  void drop_items(const std::uint64_t* table, const std::uint64_t* bitmap);
  /// Pushes `marks_` to the same ranks of `block`.
  void push_marks(const RankedLevel& level, std::size_t block);

  const RankedTables& tables_;
  const Chunks& chunks_;
  std::size_t blocks_per_page_;
  std::size_t block_words_;
  RankLister lister_;
  std::vector<std::uint64_t> marks_;
  std::vector<std::uint64_t> items_;
  std::size_t count_ = 0;
  std::vector<std::uint64_t> ranks_;
  std::vector<std::size_t> order_;
  Digits::Map map_;
  std::vector<std::uint64_t> table_;
  /// A packed word, where those are too long for registers.
  std::vector<std::uint64_t> image_;
  /// The page in hand, and its state once that is needed.
  std::size_t page_ = 0;
  std::optional<Permutation> page_state_;
};

}  // namespace cubetab
