// The pages of a table: parts of its space that a move takes whole to other such parts. Both searches of
// bitmaps have them, and differ in how they number the states of a page.
//
// The page is ranked in stages. Each stage ranks its coordinate, then undoes the representative of that
// value, so that what remains lies in the page of the solved state. With symmetries, only one page of each
// class is stored, and the other pages are looked up through it. All permutations are of the board's points.
#pragma once

#include "core/for_each.hpp"
#include "core/space/stage.hpp"

namespace cubetab {

constexpr std::uint64_t kMaxPages = std::uint64_t{1} << 31U;

struct Paging {
  std::size_t points = 0;
  /// For a space that is taken modulo rotation: where one piece is, and the rotation that brings it home.
  /// That rotation follows each state before it is ranked, and changes no distance.
  std::optional<Stage> holding;
  std::vector<Stage> stages;
  /// Generators of the states in the solved state's page.
  std::vector<Permutation> page_group;
  /// The identity comes first.
  std::vector<Permutation> symmetries;
  /// For each page, the symmetry whose conjugation takes it to a stored page; 0 for the stored pages.
  /// Empty if the identity is the only symmetry.
  std::vector<std::uint8_t> page_symmetry;
  /// For each stored page, the pages in its class. Classifying finds them on the way; a file does not hold
  /// them.
  std::vector<std::uint8_t> class_sizes;

  [[nodiscard]] std::uint64_t pages() const { return stage_product(stages); }
  [[nodiscard]] std::size_t rotations() const { return holding ? holding->undo.size() : 1; }
};

/// Fills in `page_symmetry`, storing the least page of each class.
void classify_pages(Paging& paging, const ForEach& for_each);

template <class Paged>
Paged classified(Paged paged, const ForEach& for_each) {
  classify_pages(paged, for_each);
  return paged;
}

/// The ranks of the stored pages, in rising order; none if the pages are not classified.
std::vector<std::uint32_t> stored_ranks(const Paging& paging);

}  // namespace cubetab
