// The canonical sequences of some moves as an automaton, for a search that must visit as few as it can. Of
// all orders in which commuting moves can come, it accepts the first. On the cube a sequence then has
// about 13.35 ways to go on, and not 18.
//
// A state is the set of moves that must not come next: those that would merge with an earlier move, or belong
// before one, which they can reach through moves that commute with them.
#pragma once

#include "core/puzzle/canonical_sequences.hpp"

namespace cubetab {

class SequenceAutomaton {
 public:
  static constexpr std::uint16_t kStart = 0;
  struct Edge {
    std::uint16_t move;
    std::uint16_t next;
  };

  /// With one order for `rules`, it also keeps only the first of two moves with one square: U U, not U' U'.
  explicit SequenceAutomaton(const CanonicalSequences& rules);

  [[nodiscard]] std::size_t states() const { return edges_.size(); }
  /// In increasing order of move.
  [[nodiscard]] std::span<const Edge> edges(std::size_t state) const { return edges_[state]; }

 private:
  std::vector<std::vector<Edge>> edges_;
};

}  // namespace cubetab
