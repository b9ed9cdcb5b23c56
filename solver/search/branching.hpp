// How a node of a search grows: by the next move of the solution, or by its last.
//
// If S is the state and m the last move of a solution, the rest solves m * S. So where the solved state is
// the only goal, a solution can be built from both ends, each of which keeps to canonical sequences.
#pragma once

#include "core/puzzle/sequence_automaton.hpp"

namespace cubetab {

/// With M moves: m for the next move m, M + m for the last move m, and 2 M for no move.
using Extension = std::uint16_t;

class Branching {
 public:
  static constexpr std::size_t kMaxMoves = 1000;
  static constexpr std::uint16_t kStart = SequenceAutomaton::kStart;

  struct Branch {
    Extension extension;
    /// The state of the automaton of its end.
    std::uint16_t next;
    std::uint8_t cost;
    /// Whether it is one move away from each earlier branch back to one for which this is false, as the turns
    /// of one face are from each other.
    bool is_sibling;
  };

  /// Without `costs`, each move costs 1. Throws InputError for too many moves.
  Branching(const Problem& problem, CanonicalSequences::Orders orders,
            std::span<const std::uint8_t> costs = {});

  [[nodiscard]] std::size_t moves() const { return moves_; }
  [[nodiscard]] std::size_t states() const { return front_.size(); }
  [[nodiscard]] Extension none() const { return static_cast<Extension>(2 * moves_); }
  [[nodiscard]] std::span<const Branch> at_front(std::size_t state) const { return front_[state]; }
  /// Moves without inverses get no automaton here, and no search grows at this end.
  [[nodiscard]] std::span<const Branch> at_back(std::size_t state) const { return back_[state]; }

  /// About how many times as many sequences each move more makes.
  [[nodiscard]] double growth() const { return growth_; }

  /// The solution that these make, in the order in which they were chosen.
  [[nodiscard]] Path path_of(std::span<const Extension> extensions) const;

 private:
  std::size_t moves_;
  std::vector<std::vector<Branch>> front_;
  std::vector<std::vector<Branch>> back_;
  double growth_ = 1;
};

/// For each of `moves`, the number of its inverse, which must be among them.
Path inverse_moves(std::span<const Permutation> moves);

}  // namespace cubetab
