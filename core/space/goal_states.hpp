// Finds states that meet goals. Those of one goal are a coset of the group that keeps its colours.
#pragma once

#include <functional>
#include <map>

#include "core/space/orbit.hpp"
#include "core/space/space.hpp"

namespace cubetab {

/// The tracked states that meet a goal: representative(stages, rank) * state, for each rank of the stages.
struct GoalStates {
  std::vector<Stage> stages;
  /// The first stages, which tell the pages apart. The rest lie within a page.
  std::size_t page_stages = 0;
  Permutation state;
};

class GoalSolver {
 public:
  /// `space` must outlive it. Only its slot orbits, its group and its tracked view are used.
  explicit GoalSolver(const Space& space) : space_(space) {}

  /// False only if no element of the group meets `goal`.
  bool may_reach(const Goal& goal);
  /// An element of the group that meets `goal`. Nothing if there is none, or it cannot be found.
  std::optional<Permutation> element(const Goal& goal);
  /// Nothing if no state meets it. The tracked view refines `page`, which may be empty for a single page.
  /// Throws InputError if they cannot be listed.
  std::optional<GoalStates> states(const Goal& goal, const Colouring& page = {});
  /// The group's chain for `colours`, which is kept. Null if it cannot be made.
  const Chain* chain_of(const Colouring& colours);

 private:
  static std::optional<Permutation> solve(const Goal& goal, const Chain& chain);

  const Space& space_;
  std::map<Colouring, std::optional<Chain>> chains_;
};

/// Visits each goal state at least once, as a permutation that has its pattern. Bans are not applied.
void for_each_goal_state(const Space& space, const std::function<void(const Permutation&)>& visit);
/// The number of those visits, found without making them.
double count_goal_states(const Space& space);

}  // namespace cubetab
