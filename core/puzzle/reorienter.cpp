#include "core/puzzle/reorienter.hpp"

#include <algorithm>

namespace cubetab {
namespace {

bool is_fixed_by(std::span<const Permutation> moves, Point point) {
  return std::ranges::all_of(moves, [&](const Permutation& move) { return move[point] == point; });
}

}  // namespace

Reorienter::Reorienter(const Puzzle& puzzle, std::span<const Permutation> moves) {
  if (!puzzle.rotations_identified) return;
  rotations_ = puzzle.all_rotations();
  std::vector<Point> first_sides;
  for (const PieceSet& set : puzzle.sets) {
    for (std::size_t slot = 0; slot < set.slots; ++slot) {
      const Point point = set.point(slot, 0);
      // A centre outweighs all other pieces, which a scramble may have moved though the table's moves do not.
      if (is_fixed_by(moves, point)) {
        anchors_.push_back({point, set.orientations == 1 ? puzzle.points() : 1});
        total_weight_ += anchors_.back().weight;
      }
      first_sides.push_back(point);
    }
  }
  if (!anchors_.empty()) return;
  std::vector<Permutation> usual;
  for (const std::string& name : puzzle.default_moves) {
    if (const Move* move = puzzle.find_move(name)) usual.push_back(move->permutation);
  }
  if (std::ranges::any_of(first_sides, [&](Point point) { return is_fixed_by(usual, point); })) return;
  orbit_ = orbits(usual, puzzle.points());
  first_sides_ = std::move(first_sides);
}

const Permutation* Reorienter::renaming_into_orbits(std::span<const Point> state) const {
  const Permutation* best = nullptr;
  std::ptrdiff_t most_at_home = -1;
  for (const Permutation& rotation : rotations_) {
    const auto is_in_orbit = [&](Point point) { return orbit_[rotation[state[point]]] == orbit_[point]; };
    if (!std::ranges::all_of(first_sides_, is_in_orbit)) continue;
    if (&rotation == rotations_.data()) return nullptr;
    const std::ptrdiff_t at_home =
        std::ranges::count_if(first_sides_, [&](Point point) { return rotation[state[point]] == point; });
    if (at_home <= most_at_home) continue;
    most_at_home = at_home;
    best = &rotation;
  }
  return best;
}

const Permutation* Reorienter::renaming(std::span<const Point> state) const {
  if (anchors_.empty()) return renaming_into_orbits(state);
  const Permutation* best = nullptr;
  std::size_t best_weight = 0;
  for (const Permutation& rotation : rotations_) {
    std::size_t weight = 0;
    for (const Anchor& anchor : anchors_)
      weight += rotation[state[anchor.point]] == anchor.point ? anchor.weight : 0;
    if (weight <= best_weight) continue;
    best = &rotation;
    best_weight = weight;
    if (weight == total_weight_) break;
  }
  return best == rotations_.data() ? nullptr : best;
}

const Permutation& Reorienter::holding(std::span<const Point> state, const Permutation& rotation) const {
  const auto weight_at_home = [&](const Permutation& held) {
    std::size_t weight = 0;
    for (const Anchor& anchor : anchors_)
      weight += state[held[anchor.point]] == rotation[anchor.point] ? anchor.weight : 0;
    return weight;
  };
  const Permutation* best = &rotation;
  std::size_t best_weight = weight_at_home(rotation);
  for (auto held = rotations_.begin(); held != rotations_.end() && best_weight < total_weight_; ++held) {
    const std::size_t weight = weight_at_home(*held);
    if (weight <= best_weight) continue;
    best = &*held;
    best_weight = weight;
  }
  return *best;
}

bool Reorienter::keeps_names(std::span<const Permutation> moves) const {
  const auto keeps_orbits = [&](const Permutation& move) { return compose(orbit_, move) == orbit_; };
  return std::ranges::all_of(anchors_,
                             [&](const Anchor& anchor) { return is_fixed_by(moves, anchor.point); }) &&
         (orbit_.empty() || std::ranges::all_of(moves, keeps_orbits));
}

Permutation Reorienter::settle(const Permutation& state) const {
  const Permutation* rotation = renaming(state);
  return rotation == nullptr ? state : compose(*rotation, state);
}

}  // namespace cubetab
