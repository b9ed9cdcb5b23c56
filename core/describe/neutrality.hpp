// Neutrality: the best over several ways of holding the puzzle, as a colour-neutral cuber picks the easiest
// of six crosses.
//
// A way is a rotation that costs nothing. The puzzle is turned by it, its colours take the names of the faces
// that they are now on, and the problem is solved as usual. So the moves turn with the holding, and state f
// becomes conjugate(f, rotation).
//
// A puzzle without centres has a piece that the moves hold still. There the colours are renamed all the same,
// and the puzzle is then turned to bring home the piece that has come by that one's colours.
#pragma once

#include <optional>

#include "core/notation/syntax.hpp"
#include "core/puzzle/problem.hpp"

namespace cubetab {

struct Way {
  Permutation rotation;
  /// Nothing if the puzzle has no name for it.
  std::optional<std::vector<Turn>> turns;
};

/// The list that stands for every rotation of the puzzle.
inline constexpr std::string_view kAllRotations = "all";

/// All products of the rotations in `list`, such as "x2,y". Throws InputError.
std::vector<Permutation> rotations_generated_by(const Puzzle& puzzle, const std::string& list);

/// Those with a name come first, shortest first.
std::vector<Way> with_names(const Puzzle& puzzle, std::span<const Permutation> rotations);

/// Those of `list` as ways to hold the puzzle for these problems, which are solved in turn. The usual one
/// comes first, and is the only one for an empty list. Of ways that always give the same distance, the one
/// with the shortest name stands for all. Throws InputError.
std::vector<Way> ways_to_hold(std::span<const Problem> chain, const std::string& list);

/// One problem whose distance is the least over `ways`: it has the goals of them all. Nothing if there is
/// none, as where the moves differ from way to way.
std::optional<Problem> joined_over(const Problem& problem, std::span<const Way> ways);

}  // namespace cubetab
