#include "core/space/stage.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/group/point_buffer.hpp"

namespace cubetab {

std::optional<std::uint64_t> rank_by_stages(std::span<const Stage> stages, std::span<Point> state) {
  PointBuffer scratch(state.size());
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

bool StageRanker::leaves_no_remainder(std::span<const Point> state) const {
  for (std::size_t point = 0; point < state.size(); ++point) {
    std::size_t source = point;
    for (auto undo = undos_.rbegin(); undo != undos_.rend(); ++undo) source = (*undo)[source];
    if (state[source] != point) return false;
  }
  return true;
}

void undo_into(std::span<Point> undo, std::span<const Stage> stages, std::uint64_t rank) {
  std::iota(undo.begin(), undo.end(), Point{0});
  for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
    const Permutation& factor = stage->undo[rank % stage->undo.size()];
    for (Point& point : undo) point = factor[point];
    rank /= stage->undo.size();
  }
}

Permutation representative(std::span<const Stage> stages, std::uint64_t rank, std::size_t points) {
  Permutation undo(points);
  undo_into(undo, stages, rank);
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

}  // namespace cubetab
