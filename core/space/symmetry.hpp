// The symmetries of a space: the ways to carry the board onto itself that keep the set of moves and the set
// of goals. Conjugation by one changes no distance.
//
// They are found from the moves, so they include each rotation and mirror that qualifies, whether or not a
// definition lists it.
#pragma once

#include "core/space/space.hpp"

namespace cubetab {

/// Some of the symmetries of a SymmetryGroup, as a bit for each.
using SymmetrySet = std::uint64_t;

constexpr bool is_within(SymmetrySet part, SymmetrySet whole) {
  return (part & ~whole) == 0;
}

class SymmetryGroup {
 public:
  static constexpr std::size_t kMaxOrder = 64;

  /// The identity alone.
  explicit SymmetryGroup(std::size_t points);
  /// All symmetries of `space`, or a subgroup if there are more than kMaxOrder.
  explicit SymmetryGroup(const Space& space);

  /// The identity comes first.
  [[nodiscard]] const std::vector<Permutation>& elements() const { return elements_; }
  /// Whether a symmetry was left out to keep to kMaxOrder.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }
  /// Largest first.
  [[nodiscard]] const std::vector<SymmetrySet>& subgroups() const { return subgroups_; }
  /// The numbers of a few symmetries that no smaller one of the subgroups has.
  [[nodiscard]] std::vector<std::size_t> generators(SymmetrySet subgroup) const;
  /// The largest subgroup of `among` that keeps `view`.
  [[nodiscard]] SymmetrySet keeping(const View& view, SymmetrySet among) const;
  /// Forgets all subgroups but those of `subgroup`. The elements keep their numbers.
  void restrict_to(SymmetrySet subgroup);

 private:
  void list_subgroups(const std::vector<Permutation>& actions);

  std::vector<Permutation> elements_;
  std::vector<SymmetrySet> subgroups_;
  bool is_cut_short_ = false;
};

/// For each of `moves`, the number of its conjugate by `symmetry`. Nothing if one of those is no move.
std::optional<Permutation> action_on(std::span<const Permutation> moves, const Permutation& symmetry);

/// True only if conjugation by `rotation`, a permutation of the whole puzzle, changes no distance.
bool is_symmetry(const Problem& problem, const Permutation& rotation);

/// The numbers of the symmetries in `set`.
std::vector<std::size_t> members(SymmetrySet set);

}  // namespace cubetab
