// The states that a symmetry takes to themselves, found without passing over the others. They are about the
// square root of all.
//
// The colour at one point of such a pattern decides the colours at the other sides of its piece, and at the
// points that the symmetry takes it to. So a pattern is painted a cycle of pieces at a time, and then tested
// for whether the moves make it.
#pragma once

#include <functional>

#include "core/space/orbit.hpp"
#include "core/space/space.hpp"

namespace cubetab {

class FixedStates {
 public:
  /// Nothing for a space whose states are not plain patterns, or are too few of the ways to arrange its
  /// pieces. `space` must outlive it.
  static std::optional<FixedStates> of(const Space& space);

  /// `symmetry` keeps the space. Any threads may call it at once.
  void for_each(const Permutation& symmetry, const std::function<void(const Permutation&)>& visit) const;

 private:
  class Painter;

  explicit FixedStates(const Space& space);
  /// Some state of whole pieces that shows `pattern`.
  void state_into(Permutation& state, const Colouring& pattern, std::vector<std::size_t>& used) const;
  [[nodiscard]] bool is_reached(const Permutation& state) const;

  const Space* space_;
  std::vector<PieceClass> classes_;
  // For each colour: the class of pieces that has it, what the next side has, and a sticker of it on each of
  // those pieces.
  std::vector<std::size_t> class_of_;
  Colouring next_colour_;
  std::vector<std::vector<Point>> stickers_;
  Permutation next_side_;
  /// Nothing if the moves make every arrangement, or if no two stickers have one colour.
  std::optional<Chain> chain_;
  bool makes_all_ = false;
};

}  // namespace cubetab
