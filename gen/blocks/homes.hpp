// Which NUMA node sweeps each of a member's pages, and where in that node's memory its blocks lie.
//
// Each node has buffers of its own, so no huge page is shared between two. Its threads touch them at once.
// Whoever writes there later, such as a thread that seeds a goal or loads a checkpoint, then moves nothing.
#pragma once

#include <memory>

#include "core/index/page_range.hpp"
#include "core/system/buffer.hpp"
#include "gen/search_options.hpp"
#include "gen/team.hpp"

namespace cubetab {

class Homes {
 public:
  struct Home {
    std::uint32_t node;
    /// Among the pages or the blocks of that node.
    std::uint32_t number;
  };

  /// Any thread sweeps any page. On several nodes, the memory is interleaved.
  Homes(PageRange pages, std::size_t blocks_per_page, const SearchOptions& options);
  /// `nodes` has one of `team` for each page.
  Homes(PageRange pages, std::size_t blocks_per_page, Team team, std::span<const std::uint16_t> nodes);

  [[nodiscard]] const Team& team() const { return team_; }
  [[nodiscard]] PageRange pages() const { return pages_; }
  [[nodiscard]] std::size_t blocks_per_page() const { return blocks_per_page_; }
  /// In rising order.
  [[nodiscard]] std::span<const std::uint32_t> pages_of(std::size_t node) const { return lists_[node]; }
  [[nodiscard]] std::size_t blocks_of(std::size_t node) const {
    return lists_[node].size() * blocks_per_page_;
  }
  [[nodiscard]] Home of_page(std::size_t page) const { return home_among(page_homes_, page - pages_.first); }
  [[nodiscard]] Home of_block(std::size_t block) const {
    return home_among(block_homes_, block - first_block_);
  }
  /// False for a page of another member too.
  [[nodiscard]] bool is_on(std::size_t node, std::size_t page) const {
    return pages_.contains(page) && of_page(page).node == node;
  }

  /// Calls `visit` for each block, on a thread of its node.
  void for_each_block(const Team& team, const std::function<void(std::size_t block)>& visit) const;
  /// Puts fresh memory where it belongs.
  void place(const std::function<std::span<std::uint8_t>(std::size_t node)>& memory_of) const;
  /// Has the threads give large memory back, which takes one thread some 5 ms for each GiB.
  void vacate(const std::function<std::span<std::uint8_t>(std::size_t node)>& memory_of) const noexcept;

  static double bytes(double pages, double blocks_per_page);

 private:
  static Home home_among(const std::vector<Home>& homes, std::size_t number) {
    return homes.empty() ? Home{.node = 0, .number = static_cast<std::uint32_t>(number)} : homes[number];
  }

  PageRange pages_;
  std::size_t blocks_per_page_;
  std::size_t first_block_;
  Team team_;
  /// Over all nodes, if memory is interleaved.
  std::optional<Team> interleavers_;
  std::vector<std::vector<std::uint32_t>> lists_;
  /// Both are empty on one node, which saves a sweep a cache miss for each block.
  std::vector<Home> page_homes_;
  std::vector<Home> block_homes_;
};

/// Spreads fresh memory over the nodes of a search that has no homes for its pages.
void interleave(const SearchOptions& options, std::span<std::uint8_t> memory);

/// Some zeros for each block, at its home. The blocks of a page lie one after the other.
template <class T>
class BlockArray {
 public:
  BlockArray() = default;
  /// `homes` must outlive it. Throws Error if the memory cannot be had.
  BlockArray(const Homes& homes, std::size_t per_block) : homes_(&homes), per_block_(per_block) {
    for (std::size_t node = 0; node < homes.team().nodes(); ++node)
      buffers_.emplace_back(homes.blocks_of(node) * per_block);
    homes.place([&](std::size_t node) { return buffers_[node].bytes(); });
  }
  BlockArray(BlockArray&&) noexcept = default;
  BlockArray& operator=(BlockArray&&) noexcept = default;
  ~BlockArray() {
    if (exists()) homes_->vacate([&](std::size_t node) { return buffers_[node].bytes(); });
  }

  [[nodiscard]] bool exists() const { return !buffers_.empty(); }
  [[nodiscard]] T* operator[](std::size_t block) const { return at(homes_->of_block(block)); }
  [[nodiscard]] T* at(Homes::Home home) const {
    return buffers_[home.node].data() + home.number * per_block_;
  }
  [[nodiscard]] std::span<T> of_node(std::size_t node) const {
    return {buffers_[node].data(), homes_->blocks_of(node) * per_block_};
  }

 private:
  const Homes* homes_ = nullptr;
  std::size_t per_block_ = 0;
  std::vector<Buffer<T>> buffers_;
};

}  // namespace cubetab
