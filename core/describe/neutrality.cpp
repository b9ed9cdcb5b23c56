#include "core/describe/neutrality.hpp"

#include <algorithm>
#include <set>

#include "core/describe/goal_list.hpp"
#include "core/describe/move_list.hpp"
#include "core/error.hpp"
#include "core/notation/rotations.hpp"
#include "core/space/symmetry.hpp"

namespace cubetab {
namespace {

/// The same problem with a goal of colours alone, if its goal group is all that keeps some colours.
std::optional<Problem> without_goal_group(const Problem& problem) {
  if (problem.goal_group.empty()) return problem;
  Problem plain = problem;
  Goal& goal = plain.goals.front();
  const View view = view_modulo(goal.colours, problem.goal_group).value();
  goal.colours = goal.target = compose(orbits(view.relabellings, view.colour_count()), view.colours);
  plain.goal_group.clear();
  const Space cosets = make_space(problem);
  const Space patterns = make_space(plain);
  const bool is_same = cosets.exact && patterns.exact && cosets.states == patterns.states;
  return is_same ? std::optional(std::move(plain)) : std::nullopt;
}

}  // namespace

std::vector<Permutation> rotations_generated_by(const Puzzle& puzzle, const std::string& list) {
  std::vector<Permutation> all = puzzle.all_rotations();
  if (all.size() <= 1) {
    throw InputError("neutrality needs the rotations of the puzzle (at most a thousand), and " + puzzle.name +
                     " does not define them");
  }
  if (list == kAllRotations) return all;
  std::vector<Permutation> generators;
  for (const std::string& entry : split_list(list)) {
    generators.push_back(parse_permutation(puzzle, entry, "in the rotation"));
    if (std::ranges::count(all, generators.back()) == 0)
      throw InputError("\"" + entry + "\" is no rotation of " + puzzle.name);
  }
  return closure(generators, puzzle.points(), all.size());
}

std::vector<Way> with_names(const Puzzle& puzzle, std::span<const Permutation> rotations) {
  std::set<Permutation> unnamed(rotations.begin(), rotations.end());
  std::vector<Way> ways;
  for (NamedRotation& named : named_rotations(puzzle)) {
    if (unnamed.erase(named.permutation) != 0)
      ways.push_back({.rotation = std::move(named.permutation), .turns = std::move(named.turns)});
  }
  for (const Permutation& rotation : unnamed) ways.push_back({.rotation = rotation, .turns = std::nullopt});
  return ways;
}

std::vector<Way> ways_to_hold(std::span<const Problem> chain, const std::string& list) {
  const Puzzle& puzzle = chain.front().puzzle;
  if (list.empty()) return {{.rotation = identity(puzzle.points()), .turns = std::vector<Turn>()}};
  const std::vector<Permutation> rotations = rotations_generated_by(puzzle, list);
  // What a later table of a chain does depends on which solution the first one took.
  std::vector<Permutation> symmetries;
  for (const Permutation& rotation : rotations) {
    if (chain.size() == 1 && is_symmetry(chain.front(), rotation)) symmetries.push_back(rotation);
  }
  std::vector<Way> ways;
  std::set<Permutation> stood_for;
  for (Way& way : with_names(puzzle, rotations)) {
    if (stood_for.contains(way.rotation)) continue;
    for (const Permutation& symmetry : symmetries) stood_for.insert(compose(way.rotation, symmetry));
    ways.push_back(std::move(way));
  }
  return ways;
}

std::optional<Problem> joined_over(const Problem& problem, std::span<const Way> ways) {
  if (ways.size() == 1) return problem;
  const std::vector<Permutation> moves = problem.move_permutations();
  const auto keeps_moves = [&](const Way& way) { return action_on(moves, way.rotation).has_value(); };
  if (!problem.puzzle.illegal.empty() || !std::ranges::all_of(ways, keeps_moves)) return std::nullopt;
  std::optional<Problem> joined = without_goal_group(problem);
  if (!joined) return std::nullopt;
  GoalList list;
  for (const Way& way : ways) {
    const Permutation back = inverse(way.rotation);
    for (const Goal& goal : joined->goals)
      list.add({compose(goal.colours, back), compose(goal.target, back), goal.origin});
  }
  joined->goals = list.goals();
  return joined;
}

}  // namespace cubetab
