// The rotations of a puzzle, as a sequence spells them.
#pragma once

#include "core/notation/sequence.hpp"

namespace cubetab {

struct NamedRotation {
  Permutation permutation;
  /// As few as make it, such as x y2.
  std::vector<Turn> turns;
};

/// All products of the rotations that are among the puzzle's moves, those of fewer turns first. A puzzle that
/// names none has the identity alone.
std::vector<NamedRotation> named_rotations(const Puzzle& puzzle);

}  // namespace cubetab
