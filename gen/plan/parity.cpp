#include "gen/plan/parity.hpp"

#include <algorithm>

namespace cubetab {
namespace {

bool is_odd(Permutation permutation) {
  bool odd = false;
  for (std::size_t q = 0; q < permutation.size(); ++q) {
    for (; permutation[q] != q; odd = !odd) std::swap(permutation[q], permutation[permutation[q]]);
  }
  return odd;
}

/// Returns whether `vector` was outside the span.
bool extend(std::vector<Parities::Families>& basis, Parities::Families vector) {
  for (const Parities::Families known : basis) vector = std::min(vector, vector ^ known);
  if (vector != 0) basis.push_back(vector);
  return vector != 0;
}

}  // namespace

Permutation on_slots(const Permutation& move, const Family& family) {
  Permutation slots;
  for (std::size_t q = family.first_point; q < family.end_point(); q += family.sides) {
    slots.push_back(static_cast<Point>((move[q] - family.first_point) / family.sides));
  }
  return slots;
}

Parities::Parities(const Space& space) {
  for (const Permutation& move : space.moves) {
    Families odd = 0;
    for (std::size_t f = 0; f < space.geometry.families.size(); ++f) {
      if (is_odd(on_slots(move, space.geometry.families[f]))) odd |= only(f);
    }
    extend(basis_, odd);
  }
  for (const PieceClass& kind : piece_classes(space.geometry, space.tracked.colours)) {
    if (kind.pieces.size() > 1) extend(basis_, only(kind.family));
  }
}

std::size_t Parities::rarity(Families families, Families helpers) const {
  std::vector<Families> basis = basis_;
  for (; helpers != 0; helpers &= helpers - 1) extend(basis, helpers & -helpers);
  std::size_t result = 1;
  for (; families != 0; families &= families - 1) result *= extend(basis, families & -families) ? 2 : 1;
  return result;
}

}  // namespace cubetab
