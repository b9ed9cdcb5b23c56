#include "core/notation/rotations.hpp"

#include <algorithm>
#include <set>

namespace cubetab {

std::vector<NamedRotation> named_rotations(const Puzzle& puzzle) {
  std::vector<NamedRotation> steps;
  for (std::size_t move = 0; move < puzzle.moves.size(); ++move) {
    const Permutation& rotation = puzzle.moves[move].permutation;
    if (std::ranges::count(puzzle.rotations, rotation) == 0) continue;
    for (const std::int64_t amount : {1, 2, -1})
      steps.push_back({.permutation = power(rotation, amount), .turns = {{move, amount}}});
  }
  std::vector<NamedRotation> found{{.permutation = identity(puzzle.points()), .turns = {}}};
  std::set<Permutation> seen{found.front().permutation};
  for (std::size_t next = 0; next < found.size() && found.size() < Puzzle::kMaxRotations; ++next) {
    for (const NamedRotation& step : steps) {
      NamedRotation longer{compose(found[next].permutation, step.permutation), found[next].turns};
      longer.turns.push_back(step.turns.front());
      if (seen.insert(longer.permutation).second) found.push_back(std::move(longer));
    }
  }
  return found;
}

}  // namespace cubetab
