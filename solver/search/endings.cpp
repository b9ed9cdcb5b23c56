#include "solver/search/endings.hpp"

#include <algorithm>

namespace cubetab {
namespace {

/// Each further probe doubles the counts, and the time that a search takes to start.
constexpr std::size_t kMostWork = 1U << 15U;

}  // namespace

Endings::Endings(const Bounds& bounds, const Branching& branching) : keepers_(branching.none() + 1) {
  const std::vector<Probe>& probes = bounds.probes();
  for (std::size_t number = 0; number < probes.size(); ++number) {
    const std::size_t end = probes[number].of_inverse ? 0 : branching.moves();
    for (std::size_t move = 0; move < branching.moves(); ++move) {
      if (probes[number].keeps_goal[move]) keepers_[end + move] |= ProbeSet{1} << number;
    }
  }
  const std::size_t of_state = bounds.has_inverse() ? probes.size() / 2 : probes.size();
  std::size_t counted = 0;
  while (counted < of_state && (branching.states() * branching.moves() << counted) < kMostWork) ++counted;
  back_.probes = counted;
  front_.first_probe = of_state;
  front_.probes = bounds.has_inverse() ? counted : 0;
  for (std::size_t state = 0; state < branching.states(); ++state) {
    fill(front_, branching.at_front(state));
    fill(back_, branching.at_back(state));
  }
}

void Endings::fill(Counts& end, std::span<const Branching::Branch> branches) const {
  for (std::size_t tight = 0; tight < std::size_t{1} << end.probes; ++tight) {
    const auto is_allowed = [&](const Branching::Branch& branch) {
      return (keepers_[branch.extension] & tight << end.first_probe) == 0;
    };
    end.counts.push_back(static_cast<std::uint16_t>(std::ranges::count_if(branches, is_allowed)));
  }
}

}  // namespace cubetab
