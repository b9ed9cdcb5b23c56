#include "solver/aims.hpp"

#include <algorithm>
#include <map>

namespace cubetab {
namespace {

/// Each element of a goal group is a search of its own, up to this many. A larger group merges colours.
constexpr std::size_t kMaxShifts = 48;

Problem with_goals(Problem problem, std::vector<Goal> goals) {
  problem.goals = std::move(goals);
  problem.goal_group.clear();
  problem.puzzle.illegal.clear();
  return problem;
}

Goal solved_goal(const Colouring& colours) {
  return {.colours = colours, .target = colours, .origin = "the solved state"};
}

}  // namespace

Aim::Aim(const Problem& real, std::vector<Goal> goals, std::vector<Permutation> shifts)
    : problem_(with_goals(real, std::move(goals))),
      colours_(problem_.goals.front().colours),
      is_whole_(is_permutation(colours_)),
      shifts_(std::move(shifts)),
      splitter_(problem_),
      space_(make_space(with_goals(real, {solved_goal(colours_)}))) {}

std::vector<Aim> Aim::all_of(const Problem& problem) {
  const std::size_t points = problem.puzzle.points();
  if (problem.goals.size() > 1 || !problem.goal_group.empty() ||
      problem.goals.front().colours != problem.goals.front().target)
    static_cast<void>(make_space(problem));

  std::map<Colouring, std::vector<Goal>> by_colours;
  std::vector<Permutation> shifts;
  for (const Goal& goal : problem.goals) {
    const std::optional<Permutation> state = matching(goal.colours, goal.target);
    if (state && is_permutation(renumber(goal.colours))) {
      shifts.push_back(inverse(*state));
    } else {
      by_colours[goal.colours].push_back(goal);
    }
  }
  if (!shifts.empty() && !problem.goal_group.empty())
    shifts = closure(problem.goal_group, points, kMaxShifts);

  std::vector<Aim> aims;
  if (!shifts.empty()) {
    aims.push_back({problem, {solved_goal(identity(points))}, std::move(shifts)});
  } else if (!problem.goal_group.empty()) {
    Aim aim(problem, problem.goals, {identity(points)});
    const View view = view_modulo(aim.colours_, problem.goal_group).value();
    aim.problem_.goals = {
        solved_goal(renumber(compose(orbits(view.relabellings, view.colour_count()), view.colours)))};
    aim.is_whole_ = false;
    return {aim};
  }
  for (auto& [colours, goals] : by_colours) {
    for (Goal& goal : goals) goal.origin = goals.front().origin;
    if (!reachable_origins(with_goals(problem, goals)).empty())
      aims.push_back({problem, std::move(goals), {identity(points)}});
  }
  return aims;
}

std::vector<Permutation> Aim::starts(const Permutation& state) const {
  std::vector<Permutation> starts;
  for (const Permutation& shift : shifts_) {
    std::optional<Permutation> start = splitter_.rearranged(compose(shift, state), colours_);
    const std::optional<Permutation> on_board = start ? space_.board.restrict(*start) : std::nullopt;
    if (!on_board) continue;
    if ((space_.group && space_.group->contains(*on_board)) || may_make_pattern(problem_, colours_, *start))
      starts.push_back(std::move(*start));
  }
  return starts;
}

}  // namespace cubetab
