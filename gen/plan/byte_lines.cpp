#include "gen/plan/byte_lines.hpp"

#include <algorithm>

namespace cubetab {
namespace {

constexpr std::size_t kTreeLeaves = 4;
/// The choices grow with the cube of the slot orbits.
constexpr std::size_t kMostTreeOrbits = 4;

/// The first `count` classes of a slot orbit that are single pieces, and not yet `used`.
std::vector<std::size_t> take_pieces(const PieceClasses& classes, std::size_t slot_orbit, std::size_t count,
                                     ClassSet& used) {
  std::vector<std::size_t> taken;
  for (const std::size_t number : classes.members_of(classes.classes_of_orbit(slot_orbit) & ~used)) {
    if (taken.size() == count || classes.all()[number].pieces.size() != 1) continue;
    taken.push_back(number);
    used.set(number);
  }
  return taken;
}

/// Forgets the swaps of the two halves under each node of a binary tree over `leaves`.
Factor tree_over(const PieceClasses& classes, const std::vector<std::size_t>& leaves) {
  Factor factor{.forget = leaves.size() == 2 ? Forget::kOrder : Forget::kPairing,
                .slot_orbit = classes.all()[leaves.front()].slot_orbit};
  for (const std::size_t leaf : leaves) factor.classes.set(leaf);
  for (std::size_t half = 1; half < leaves.size(); half *= 2) {
    for (std::size_t first = 0; first < leaves.size(); first += 2 * half) {
      Permutation& swap = factor.swaps.emplace_back(identity(classes.all().size()));
      for (std::size_t leaf = first; leaf < first + half; ++leaf)
        std::swap(swap[leaves[leaf]], swap[leaves[leaf + half]]);
      factor.bits *= 2;
    }
  }
  return factor;
}

std::optional<LineChoice> choice_from(const PieceClasses& classes, std::array<std::size_t, 3> slot_orbits) {
  LineChoice choice;
  ClassSet used;
  for (const std::size_t slot_orbit : slot_orbits) {
    const std::size_t count = choice.factors.size() < 2 ? kTreeLeaves : 2;
    const std::vector<std::size_t> leaves = take_pieces(classes, slot_orbit, count, used);
    if (leaves.size() < count) return std::nullopt;
    choice.factors.push_back(tree_over(classes, leaves));
  }
  return choice;
}

}  // namespace

std::vector<LineChoice> byte_line_choices(const SlotOrbits& slot_orbits, const PieceClasses& classes) {
  const std::size_t count = std::min(slot_orbits.list.size(), kMostTreeOrbits);
  std::vector<LineChoice> choices;
  for (std::size_t first = 0; first < count; ++first) {
    for (std::size_t second = first; second < count; ++second) {
      for (std::size_t pair = 0; pair < count; ++pair) {
        if (auto choice = choice_from(classes, {first, second, pair})) choices.push_back(std::move(*choice));
      }
    }
  }
  return choices;
}

}  // namespace cubetab
