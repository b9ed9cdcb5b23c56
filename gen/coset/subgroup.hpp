// A subgroup H of a puzzle's group, and the two tables that its cosets are searched with.
//
// The coset of a sequence r is the cubes h * r. A solution s of one has r * s = inverse(h). So the sequences
// that take r into H are the solutions of all of them at once, and where each lands says which cube it
// solves.
#pragma once

#include "core/describe/description.hpp"
#include "core/group/group.hpp"

namespace cubetab {

/// Kociemba's, as a list of moves of the 3x3x3.
constexpr std::string_view kUsualSubgroup = "U,D,L2,R2,F2,B2";

class Subgroup {
 public:
  /// `words` has the moves and the metric, and no goal. `generators` are sequences between commas. Throws
  /// InputError unless the states are a group, and these generate a subgroup of it with more than one.
  Subgroup(const Puzzle& puzzle, Description words, const std::string& generators);

  [[nodiscard]] const std::string& generators() const { return generators_; }
  /// The group itself, to the solved state.
  [[nodiscard]] const Problem& whole() const { return whole_; }
  /// The same to the subgroup. Its states are the cosets.
  [[nodiscard]] const Problem& cosets() const { return cosets_; }
  /// The subgroup alone. A level of its search follows each element found so far by each of `sweep_moves`.
  [[nodiscard]] const Problem& sweep() const { return sweep_; }
  [[nodiscard]] const std::vector<Permutation>& sweep_moves() const { return sweep_moves_; }
  /// Whether those are just the moves that lie in the subgroup. Where they do not generate it, as the quarter
  /// turns U and D do not Kociemba's, the generators are added, and a sweep takes several moves.
  [[nodiscard]] bool sweeps_by_moves() const { return sweeps_by_moves_; }
  /// Whether a sweep finds each solution that ends in this move.
  [[nodiscard]] bool is_swept(std::size_t move) const { return sweeps_by_moves_ && is_inside_[move]; }

  [[nodiscard]] const Count& order() const { return order_; }
  [[nodiscard]] const Count& index() const { return index_; }

  /// Whether the moves make a state that looks like this one.
  [[nodiscard]] bool is_state(const Permutation& state) const;
  /// For each symmetry of the whole group that keeps the subgroup, what it makes of each move.
  [[nodiscard]] std::vector<Permutation> symmetries() const;

 private:
  /// What `state` does to the colours. Nothing if it parts stickers that look alike.
  [[nodiscard]] std::optional<Permutation> action_of(const Permutation& state) const;
  [[nodiscard]] Group group_of(std::span<const Permutation> states) const;
  void choose_sweep(const std::vector<Permutation>& generators);

  std::string generators_;
  Problem whole_;
  Problem cosets_;
  Problem sweep_;
  Colouring colours_;
  // Both act on the colours, so states that look alike are one element.
  Group group_;
  Group subgroup_;
  std::vector<bool> is_inside_;
  std::vector<Permutation> sweep_moves_;
  bool sweeps_by_moves_ = true;
  Count order_;
  Count index_;
};

}  // namespace cubetab
