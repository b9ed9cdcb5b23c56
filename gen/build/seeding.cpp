#include "gen/build/seeding.hpp"

#include <array>
#include <set>

#include "core/space/goal_states.hpp"

namespace cubetab {
namespace {

/// A task of a thread moves about so many states.
constexpr std::uint64_t kSeedsPerTask = 65536;
/// The most states that are ranked to be moved as a whole. That takes a fiftieth of a second.
constexpr std::uint64_t kMaxInnerStates = 32768;
/// Moving them has a price too, so a set is no larger than this many times the number of sets.
constexpr std::uint64_t kInnerPerOuter = 16;

Colouring page_colours(const Paging& paging) {
  Colouring colours(paging.points);
  for (const Stage& stage : paging.stages) colours = refine(colours, stage.coordinate.view().colours);
  return colours;
}

/// How many of the stages of `goal` lead from set to set. The rest lie within one.
std::size_t outer_stages(const GoalStates& goal) {
  const std::span<const Stage> stages = goal.stages;
  std::size_t outer = stages.size();
  for (; outer > goal.page_stages; --outer) {
    const std::uint64_t inner = stage_product(stages.subspan(outer - 1));
    if (inner > kMaxInnerStates || inner / kInnerPerOuter > stage_product(stages.first(outer - 1))) break;
  }
  return outer;
}

void seed_goal(const GoalStates& goal, const PageIndex& index, BitmapSearch& search,
               const ForEach& for_each) {
  const std::size_t points = goal.state.size();
  if (goal.stages.empty()) return search.seed(std::array{index.locate(goal.state).value()});
  const std::span<const Stage> outer = std::span(goal.stages).first(outer_stages(goal));
  const std::span<const Stage> inner = std::span(goal.stages).subspan(outer.size());
  std::vector<Permutation> set(stage_product(inner));
  for_each(set.size(), [&](std::size_t rank) { set[rank] = representative(inner, rank, points); });
  const PageIndex::Translator translate = index.translator(set);

  const std::uint64_t sets = stage_product(outer);
  // Placing a set takes as long as moving some dozens of states.
  const std::uint64_t sets_per_task = kSeedsPerTask / (set.size() + 64) + 1;
  for_each((sets + sets_per_task - 1) / sets_per_task, [&](std::size_t task) {
    Permutation remainder(points);
    std::vector<Address> addresses;
    for (std::uint64_t rank = task * sets_per_task; rank < std::min(sets, (task + 1) * sets_per_task);
         ++rank) {
      const Permutation state = compose(representative(outer, rank, points), goal.state);
      const PageIndex::Placement placement = index.place(state, remainder).value();
      // The symmetries keep the set of goals, so the image of a page that is not stored comes by itself.
      if (placement.symmetry == 0) translate(state, placement.page, remainder, addresses);
    }
    search.seed(addresses);
  });
}

}  // namespace

void seed_goals(const Space& space, const PageIndex& index, BitmapSearch& search, const ForEach& for_each) {
  const Colouring page = page_colours(index.paging());
  GoalSolver solver(space);
  // Goals that differ only off the board are the same here.
  std::set<Colouring> known;
  for (const Goal& goal : space.goals) {
    Colouring both = goal.colours;
    both.insert(both.end(), goal.target.begin(), goal.target.end());
    if (!known.insert(renumber(both)).second) continue;
    const std::optional<GoalStates> states = solver.states(goal, page);
    if (!states) continue;
    seed_goal(*states, index, search, for_each);
    if (!states->stages.empty() && search.count() == space.states.narrow()) break;
  }
}

}  // namespace cubetab
