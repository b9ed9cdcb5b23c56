// What each move does to each stored page. After the move, the state at (page, line, bit) is at
//
//     (step.page, lines.move(step.line_map)[lines.symmetry(step.symmetry)[line]], and likewise for the bit)
//
// or at a symmetric image of that. The two factors stay apart: there are few of each, but many products.
#pragma once

#include "core/group/shared_key_set.hpp"
#include "core/index/index.hpp"
#include "core/index/page_range.hpp"
#include "core/unset_vector.hpp"

namespace cubetab {

struct Step {
  std::uint32_t page;
  std::uint32_t line_map;
  std::uint32_t bit_map;
  std::uint32_t symmetry;
};

/// The steps of some stored pages, with the distinct moves of columns that their maps stand for.
struct StepList {
  /// The moves are permutations of the board that the layout's group contains.
  StepList(const Index& index, PageRange pages, std::span<const Permutation> given_moves,
           const ForEach& for_each);

  UnsetVector<Step> steps;
  SharedKeySet line_moves;
  SharedKeySet bit_moves;
};

/// Permutations of the values of one coordinate: one for each symmetry, and one for each distinct move.
class Maps {
 public:
  Maps() = default;
  Maps(const Coordinate& coordinate, std::span<const Permutation> symmetries,
       std::span<const std::span<const Point>> column_moves, const ForEach& for_each);

  [[nodiscard]] const std::uint16_t* symmetry(std::size_t number) const { return &maps_[number * values_]; }
  [[nodiscard]] const std::uint16_t* move(std::size_t number) const { return symmetry(symmetries_ + number); }
  [[nodiscard]] std::size_t moves() const { return maps_.size() / values_ - symmetries_; }
  /// The inverse of each map.
  [[nodiscard]] Maps inverted(const ForEach& for_each) const;

 private:
  std::size_t values_ = 0;
  std::size_t symmetries_ = 0;
  UnsetVector<std::uint16_t> maps_;
};

class Steps {
 public:
  Steps(const Index& index, PageRange pages, std::span<const Permutation> moves, const ForEach& for_each);
  /// A copy that has the steps of these pages of `all` alone.
  Steps(const Steps& all, std::span<const std::uint32_t> pages);

  /// All that it has steps of lie within these.
  [[nodiscard]] PageRange pages() const { return pages_; }
  [[nodiscard]] std::size_t moves() const { return moves_; }
  [[nodiscard]] std::span<const Step> of_page(std::size_t page) const {
    const std::size_t row = rows_.empty() ? page - pages_.first : rows_[page - pages_.first];
    return std::span(steps_).subspan(row * moves_, moves_);
  }
  [[nodiscard]] std::span<const Step> all() const { return steps_; }
  [[nodiscard]] const Maps& lines() const { return lines_; }
  [[nodiscard]] const Maps& bits() const { return bits_; }

 private:
  PageRange pages_;
  std::size_t moves_;
  /// For a copy, where the steps of each page are.
  std::vector<std::uint32_t> rows_;
  UnsetVector<Step> steps_;
  Maps lines_;
  Maps bits_;
};

}  // namespace cubetab
