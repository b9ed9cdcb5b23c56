// What the two indexes of bitmaps share: finding the stored page of a state, and the entry of an address.
// Index numbers the states of a page by lines, and RankedIndex by ranks.
#pragma once

#include <bit>
#include <functional>
#include <memory>

#include "core/index/address.hpp"
#include "core/index/page_range.hpp"
#include "core/index/paging.hpp"
#include "core/index/summary.hpp"

namespace cubetab {

/// How a bitmap is cut up. A line of a block has room for 128 states, and `stride` entries in a file.
struct BlockShape {
  std::size_t blocks_per_page;
  std::size_t lines;
  std::size_t stride;
};

class PageIndex {
 public:
  PageIndex(const PageIndex&) = delete;
  PageIndex& operator=(const PageIndex&) = delete;
  virtual ~PageIndex() = default;

  [[nodiscard]] const Paging& paging() const { return *paging_; }
  [[nodiscard]] const BlockShape& shape() const { return shape_; }
  [[nodiscard]] std::size_t stored_pages() const { return stored_pages_; }
  [[nodiscard]] PageRange all_pages() const { return {.first = 0, .end = stored_pages_}; }
  [[nodiscard]] std::size_t blocks() const { return stored_pages_ * shape_.blocks_per_page; }
  [[nodiscard]] std::uint64_t entries() const {
    return std::uint64_t{blocks()} * shape_.lines * shape_.stride;
  }
  /// Entries run through blocks, then lines, then the offsets of a line.
  [[nodiscard]] std::uint64_t entry(Address address) const {
    return address.page * page_entries_ + address.line * shape_.stride + bit_entries_[address.bit];
  }
  [[nodiscard]] virtual IndexSummary summary() const = 0;
  /// Each of its parts is the largest that an address has.
  [[nodiscard]] Address last_address() const;
  /// How many of the first bits of a line of this block have entries that may be states.
  [[nodiscard]] virtual std::size_t used_bits(std::size_t block) const = 0;

  /// A state that the moves cannot reach may get nothing, or the cursor of another.
  [[nodiscard]] virtual std::optional<Cursor> cursor_of(std::span<const Point> state) const = 0;
  [[nodiscard]] std::optional<Address> locate(std::span<const Point> state) const {
    const std::optional<Cursor> cursor = cursor_of(state);
    return cursor ? std::optional(cursor->address) : std::nullopt;
  }

  /// Appends the address of `inner * state` for each of some states `inner` of the solved state's page, at a
  /// few look-ups each. `state` must lie in the stored page `page`, with this `remainder`.
  using Translator = std::function<void(const Permutation& state, std::uint32_t page,
                                        const Permutation& remainder, std::vector<Address>& addresses)>;
  [[nodiscard]] virtual Translator translator(std::span<const Permutation> inner) const = 0;

  /// Follows `state` by the rotation that brings the held piece home, if there is one, and returns its
  /// number. Nothing if that piece is where no rotation brings it.
  std::optional<std::uint8_t> hold(std::span<Point> state) const;
  /// Each of `moves`, so followed. They are what moves do to states that are held.
  [[nodiscard]] std::vector<Permutation> held(std::span<const Permutation> moves) const;

  struct Placement {
    std::uint32_t page;
    std::uint8_t symmetry;
  };
  /// Finds the stored page of a state that is held, and the `remainder` of the state's image in that page, in
  /// the plain way.
  [[nodiscard]] std::optional<Placement> place(std::span<const Point> state,
                                               std::span<Point> remainder) const;
  /// The same, but the remainder is left to `ranker`, which has the paging's stages, and to the state's
  /// `image`.
  [[nodiscard]] std::optional<Placement> place(std::span<const Point> state, StageRanker& ranker) const;
  [[nodiscard]] Conjugated image(std::size_t symmetry, std::span<const Point> state) const {
    return {state.data(), paging_->symmetries[symmetry].data(), inverse_symmetries_[symmetry].data()};
  }
  /// Conjugates `state` by one of the symmetries.
  void apply_symmetry(std::size_t symmetry, std::span<const Point> state, std::span<Point> image) const {
    conjugate_into(image, state, paging_->symmetries[symmetry], inverse_symmetries_[symmetry]);
  }

  // `rank` is that of a page, by the stages.
  /// The symmetry that takes it to a stored page.
  [[nodiscard]] std::uint8_t symmetry_of_page(std::uint64_t rank) const {
    return ranks_.empty() ? 0 : paging_->page_symmetry[rank];
  }
  /// Its number among the stored pages, of which it must be one.
  [[nodiscard]] std::uint32_t stored_number(std::uint64_t rank) const {
    if (ranks_.empty()) return static_cast<std::uint32_t>(rank);
    const PageRun& run = runs_[rank / kPagesPerRun];
    return run.stored_before +
           static_cast<std::uint32_t>(std::popcount(run.stored & ((1U << rank % kPagesPerRun) - 1)));
  }
  [[nodiscard]] std::uint64_t rank_of_page(std::size_t stored_page) const {
    return ranks_.empty() ? stored_page : ranks_[stored_page];
  }
  /// The state in a stored page with no remainder.
  [[nodiscard]] Permutation page_state(std::size_t stored_page) const;
  /// For each page that a stored page stands for, the first symmetry that leads to it.
  [[nodiscard]] std::vector<std::uint8_t> class_symmetries(std::size_t stored_page) const;

  /// Their number.
  [[nodiscard]] std::size_t class_size(std::size_t stored_page) const {
    return paging_->class_sizes.empty() ? class_symmetries(stored_page).size()
                                        : paging_->class_sizes[stored_page];
  }

 protected:
  /// An address has `bits` bits. Those past the stride lie in the next blocks.
  PageIndex(std::shared_ptr<const Paging> paging, BlockShape shape, std::size_t bits);

 private:
  static constexpr std::uint32_t kPagesPerRun = 32;
  struct PageRun {
    std::uint32_t stored_before = 0;
    /// A bit for each page.
    std::uint32_t stored = 0;
  };

  std::shared_ptr<const Paging> paging_;
  BlockShape shape_;
  /// Those of what Address::page counts.
  std::uint64_t page_entries_;
  /// The entry of each bit of the first line.
  std::vector<std::uint32_t> bit_entries_;
  std::size_t stored_pages_;
  std::vector<Permutation> inverse_symmetries_;
  /// The ranks of the stored pages in increasing order; empty if all are stored.
  std::vector<std::uint32_t> ranks_;
  std::vector<PageRun> runs_;
};

}  // namespace cubetab
