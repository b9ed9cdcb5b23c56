// A puzzle that is solved however it is held can end in any of several colour schemes. The one to aim for is
// set by the pieces that the moves never touch: the centres of a 3x3x3, or the fixed corner of a 2x2x2. Where
// even the usual moves touch all, as on a dino, the colours stay if those moves could bring each sticker
// home. Otherwise it is the scheme, of those in which they could, that has the most stickers at home.
#pragma once

#include "core/puzzle/puzzle.hpp"

namespace cubetab {

class Reorienter {
 public:
  Reorienter(const Puzzle& puzzle, std::span<const Permutation> moves);

  /// The same puzzle in the same hands, with its colours renamed so that those pieces are home. A sequence
  /// that solves it leaves the real puzzle solved as well, though perhaps turned as a whole.
  [[nodiscard]] Permutation settle(const Permutation& state) const;
  /// The rotation that renames them; null if they keep their names. It reads side 0 of each slot alone.
  [[nodiscard]] const Permutation* renaming(std::span<const Point> state) const;
  /// How to hold `state`, which is settled, once the inverse of `rotation` has renamed its colours. That is
  /// `rotation` itself where centres go along with it, and otherwise the one that brings those pieces home.
  [[nodiscard]] const Permutation& holding(std::span<const Point> state, const Permutation& rotation) const;
  /// True only if no product of `moves` has its colours renamed.
  [[nodiscard]] bool keeps_names(std::span<const Permutation> moves) const;

 private:
  struct Anchor {
    Point point;
    std::size_t weight;
  };
  [[nodiscard]] const Permutation* renaming_into_orbits(std::span<const Point> state) const;

  std::vector<Permutation> rotations_;
  std::vector<Anchor> anchors_;
  std::size_t total_weight_ = 0;
  /// The orbits of the usual moves, and side 0 of each slot. Both are empty unless those touch all pieces.
  Colouring orbit_;
  std::vector<Point> first_sides_;
};

}  // namespace cubetab
