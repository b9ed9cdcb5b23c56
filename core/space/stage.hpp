// Ranks a state one coordinate at a time, as a stabilizer chain does one point at a time. Each stage reads
// its coordinate and then undoes a state that has that value, so that what remains lies in the coordinate's
// stabilizer, where the next stage is at home.
#pragma once

#include "core/group/point_buffer.hpp"
#include "core/space/coordinate.hpp"

namespace cubetab {

struct Stage {
  Coordinate coordinate;
  /// For each value, the inverse of a state that has it.
  std::vector<Permutation> undo;
};

/// Ranks `state` through `stages` as a mixed-radix number, first stage highest, and leaves the remainder in
/// it.
std::optional<std::uint64_t> rank_by_stages(std::span<const Stage> stages, std::span<Point> state);
/// Ranks states through stages by looking only at the points that their keys have. That is several times
/// quicker than undoing each stage at all points.
class StageRanker {
 public:
  /// `stages` must outlive it.
  explicit StageRanker(std::span<const Stage> stages) : stages_(stages) {}

  /// `state` gives what the state has at a point.
  template <class State>
  std::optional<std::uint64_t> rank(State state) {
    std::uint64_t rank = 0;
    undos_.clear();
    for (const Stage& stage : stages_) {
      PointBuffer scratch(stage.coordinate.width());
      look_up(state, stage.coordinate.points(), scratch.span());
      const std::optional<std::uint32_t> value = stage.coordinate.rank_held(scratch.span());
      if (!value) return std::nullopt;
      rank = rank * stage.undo.size() + *value;
      undos_.push_back(stage.undo[*value].data());
    }
    return rank;
  }

  /// Sets `held` to what the remainder of that state has at `points`.
  template <class State>
  void look_up(State state, std::span<const Point> points, std::span<Point> held) const {
    const Point* from = points.data();
    for (auto undo = undos_.rbegin(); undo != undos_.rend(); ++undo, from = held.data()) {
      for (std::size_t i = 0; i < held.size(); ++i) held[i] = (*undo)[from[i]];
    }
    for (std::size_t i = 0; i < held.size(); ++i) held[i] = state(from[i]);
  }

  /// Whether the remainder of that state is the identity. It mostly knows after a few points.
  [[nodiscard]] bool leaves_no_remainder(std::span<const Point> state) const;

 private:
  std::span<const Stage> stages_;
  /// Those of the stages so far.
  std::vector<const Point*> undos_;
};

/// The state that ranks as `rank` with no remainder.
Permutation representative(std::span<const Stage> stages, std::uint64_t rank, std::size_t points);
/// Its inverse.
void undo_into(std::span<Point> undo, std::span<const Stage> stages, std::uint64_t rank);
/// The product of the sizes of `stages`; saturates at the largest value of the type.
std::uint64_t stage_product(std::span<const Stage> stages);

}  // namespace cubetab
