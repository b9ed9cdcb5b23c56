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
  /// The work for one symmetry comes in this many parts, for threads to share.
  static constexpr std::size_t kParts = 16;

  /// Nothing for a space whose states are not plain patterns, or are too few of the ways to arrange its
  /// pieces. `space` must outlive it.
  static std::optional<FixedStates> of(const Space& space);

  /// `symmetry` keeps the space. Any threads may call it at once.
  void for_each(const Permutation& symmetry, std::size_t part,
                const std::function<void(const Permutation&)>& visit) const;

 private:
  class Painter;

  /// A slot orbit in which all turns of pieces show, and the moves keep their sum.
  struct KeptSum {
    SlotOrbit slot_orbit;
    std::size_t sum;
  };

  explicit FixedStates(const Space& space);
  [[nodiscard]] std::size_t sum_of_turns_in(const Colouring& pattern, const SlotOrbit& slot_orbit) const;
  void find_kept_sums();
  /// Some state of whole pieces that shows `pattern`.
  void state_into(Permutation& state, const Colouring& pattern, std::vector<std::size_t>& used) const;

  const Space* space_;
  std::vector<PieceClass> classes_;
  // For each colour: the class of pieces that has it, on which of their sides, what the next side has, and a
  // sticker of it on each of those pieces.
  std::vector<std::size_t> class_of_;
  std::vector<std::size_t> side_of_;
  Colouring next_colour_;
  std::vector<std::vector<Point>> stickers_;
  Permutation next_side_;
  std::vector<KeptSum> kept_sums_;
  /// Nothing if the moves make every arrangement that has those sums, or if no two stickers have one colour.
  std::optional<Chain> chain_;
  bool makes_all_ = false;
};

}  // namespace cubetab
