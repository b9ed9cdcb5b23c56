// Which moves can still come at either end of a solution.
//
// A bound is *tight* if it equals the moves that are left. The solution then cannot end in a move that keeps
// that table's goal, since one move fewer would reach it. For a bound of the inverse, it cannot begin so. On
// the cube, three tight axes leave no last move: that is Michiel de Bondt's trick, and the rest is from Tomas
// Rokicki's nxopt.
#pragma once

#include "solver/search/bounds.hpp"
#include "solver/search/branching.hpp"

namespace cubetab {

class Endings {
 public:
  using ProbeSet = Bounds::ProbeSet;

  Endings(const Bounds& bounds, const Branching& branching);

  /// The probes that forbid it when they are tight. It leaves their bounds as they are.
  [[nodiscard]] ProbeSet keepers(Extension extension) const { return keepers_[extension]; }

  // How many branches of this state of the automaton no tight probe forbids, or a few more.
  [[nodiscard]] std::size_t at_front(std::size_t state, ProbeSet tight) const {
    return front_.count(state, tight);
  }
  [[nodiscard]] std::size_t at_back(std::size_t state, ProbeSet tight) const {
    return back_.count(state, tight);
  }

 private:
  /// The counts of one end, for each set of some probes that follow each other.
  struct Counts {
    [[nodiscard]] std::size_t count(std::size_t state, ProbeSet tight) const {
      return counts[state << probes | (tight >> first_probe & ((1U << probes) - 1))];
    }

    std::size_t first_probe = 0;
    std::size_t probes = 0;
    std::vector<std::uint16_t> counts;
  };

  void fill(Counts& end, std::span<const Branching::Branch> branches) const;

  std::vector<ProbeSet> keepers_;
  Counts front_;
  Counts back_;
};

}  // namespace cubetab
