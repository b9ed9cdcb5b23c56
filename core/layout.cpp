#include "core/layout.hpp"

#include <limits>

#include "core/scratch.hpp"

namespace cubetab {

std::optional<std::uint64_t> sift(std::span<const Stage> stages, std::span<Point> state) {
  Scratch scratch(state.size());
  const std::span<Point> before = scratch.span();
  std::uint64_t rank = 0;
  for (const Stage& stage : stages) {
    const std::optional<std::uint32_t> value = stage.coordinate.rank(state);
    if (!value) return std::nullopt;
    rank = rank * stage.undo.size() + *value;
    std::copy(state.begin(), state.end(), before.begin());
    compose_into(state, before, stage.undo[*value]);
  }
  return rank;
}

Permutation representative(std::span<const Stage> stages, std::uint64_t rank, std::size_t points) {
  Permutation undo = identity(points);
  for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
    const Permutation& factor = stage->undo[rank % stage->undo.size()];
    for (Point& point : undo) point = factor[point];
    rank /= stage->undo.size();
  }
  return inverse(undo);
}

std::uint64_t stage_product(std::span<const Stage> stages) {
  std::uint64_t product = 1;
  for (const Stage& stage : stages) {
    if (__builtin_mul_overflow(product, stage.undo.size(), &product)) {
      return std::numeric_limits<std::uint64_t>::max();
    }
  }
  return product;
}

Layout classified(Layout layout) {
  if (layout.symmetries.size() == 1) return layout;
  constexpr std::uint8_t kUnclassified = 0xff;
  layout.page_symmetry.assign(layout.pages(), kUnclassified);
  std::vector<Permutation> inverses;
  for (const Permutation& symmetry : layout.symmetries) inverses.push_back(inverse(symmetry));
  Permutation image(layout.points);
  for (std::uint64_t page = 0; page < layout.page_symmetry.size(); ++page) {
    if (layout.page_symmetry[page] != kUnclassified) continue;
    const Permutation state = representative(layout.stages, page, layout.points);
    for (std::size_t s = 0; s < layout.symmetries.size(); ++s) {
      conjugate_into(image, state, inverses[s], layout.symmetries[s]);
      std::uint8_t& twin = layout.page_symmetry[sift(layout.stages, image).value()];
      if (twin == kUnclassified) twin = static_cast<std::uint8_t>(s);
    }
  }
  return layout;
}

}  // namespace cubetab
