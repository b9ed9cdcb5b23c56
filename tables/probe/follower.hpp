// Follows moves from cursor to cursor through the same steps as the sweep, so a walk or a search ranks once.
//
// A cursor holds the address of an image of its state, and in place of its symmetry the frame of that image.
// So a move of the real state is first turned into the move that the image makes, and the step then adds its
// own frame to the cursor's.
#pragma once

#include <memory>

#include "core/index/frames.hpp"
#include "core/prefetch.hpp"

namespace cubetab {

class Index;
class PageIndex;
class RankedIndex;
class RankedSteps;
class Steps;
struct Layout;

class Follower {
 public:
  // `moves` are on the board. Both throw Error if the index does not fit them.
  Follower(const Index& index, std::span<const Permutation> moves, const ForEach& for_each);
  /// `index` must outlive it. It has no maps to look up, so a move takes some hundred nanoseconds.
  Follower(const RankedIndex& index, std::span<const Permutation> moves, const ForEach& for_each);

  [[nodiscard]] const Frames& frames() const { return frames_; }

  [[nodiscard]] Cursor follow(Cursor from, std::size_t move) const {
    if (!has_lines()) [[unlikely]]
      return follow_ranked(from, move);
    const PageMap map = page_map(from.address.page, frames_.move_seen(from.symmetry, move));
    return {.address = map(from.address.line, from.address.bit),
            .symmetry = frames_.product(from.symmetry, map.frame)};
  }

  /// What a move of their images does to all cursors of one page.
  struct PageMap {
    std::uint32_t page;
    std::uint8_t frame;
    const std::uint16_t* line_symmetry;
    const std::uint16_t* line_map;
    const std::uint16_t* bit_symmetry;
    const std::uint16_t* bit_map;

    [[nodiscard]] Address operator()(std::uint16_t line, std::uint16_t bit) const {
      return {.page = page, .line = line_map[line_symmetry[line]], .bit = bit_map[bit_symmetry[bit]]};
    }
  };
  [[nodiscard]] bool has_lines() const { return ranked_index_ == nullptr; }
  /// For a table that has.
  [[nodiscard]] PageMap page_map(std::uint32_t page, std::size_t move_seen) const {
    const Hop& hop = hops_[page * moves_ + move_seen];
    const std::uint16_t* const maps = maps_.data();
    return {.page = hop.page,
            .frame = hop.frame,
            .line_symmetry = maps + hop.symmetry_map,
            .line_map = maps + hop.line_map,
            .bit_symmetry = maps + hop.symmetry_map + lines_,
            .bit_map = maps + hop.bit_map};
  }

  /// For a search that is about to follow many moves from this page.
  void prefetch_steps(std::uint32_t page) const {
    constexpr std::size_t kHopsPerCacheLine = 64 / sizeof(Hop);
    for (std::size_t move = 0; move < moves_ && !hops_.empty(); move += kHopsPerCacheLine)
      prefetch_memory(&hops_[page * moves_ + move]);
  }

 private:
  /// A step, with its maps as places in `maps_`, which saves the follower four multiplications.
  struct Hop {
    std::uint32_t page;
    std::uint32_t line_map;
    std::uint32_t bit_map;
    /// That of the lines, which that of the bits follows.
    std::uint32_t symmetry_map;
    std::uint8_t frame;
  };

  Follower(const PageIndex& index, std::span<const Permutation> moves);
  void add_hops(const Steps& steps, const Layout& layout);

  [[nodiscard, gnu::cold]] Cursor follow_ranked(Cursor from, std::size_t move) const;

  std::size_t moves_;
  Frames frames_;
  /// For each move, the rotation that follows it.
  std::vector<std::uint8_t> rotations_;

  std::size_t lines_ = 0;
  /// For each page and move.
  std::vector<Hop> hops_;
  std::vector<std::uint16_t> maps_;

  const RankedIndex* ranked_index_ = nullptr;
  std::shared_ptr<const RankedSteps> ranked_steps_;
};

}  // namespace cubetab
