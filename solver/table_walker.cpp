#include "solver/table_walker.hpp"

#include <algorithm>
#include "core/input/fitting.hpp"
#include "core/space/space.hpp"

namespace cubetab {

TableWalker::TableWalker(Table table)
    : table_(std::move(table)),
      notation_(table_.problem()),
      reorienter_(table_.problem().puzzle, table_.problem().move_permutations()),
      placer_(table_.problem()),
      at_goal_(table_.problem()) {
  table_.require_distances();
}

Permutation TableWalker::on_board(const CubeInput& cube) const {
  return placer_.on_board(table_, fit(table_.problem(), reorienter_, cube).state);
}

Path TableWalker::checked_walk(const Permutation& state, const Permutation& start) const {
  Path path = walk(table_, start);
  if (!at_goal_(table_.problem().after(state, path))) throw out_of_reach(table_);
  return path;
}

bool TableWalker::may_be_reached(const Permutation& state) const {
  const Problem& problem = table_.problem();
  const std::optional<Group>& group =
      group_.now([&] { return Group::if_quick(problem.move_permutations(), state.size()); });
  // A goal group may have elements that the moves cannot make, and so may a state of the table.
  if (!group || group->contains(state) || !problem.goal_group.empty()) return true;
  return std::ranges::any_of(
      problem.goals, [&](const Goal& goal) { return may_make_pattern(problem, goal.colours, state); });
}

std::size_t TableWalker::distance(const CubeInput& cube) const {
  const TableHeader& header = table_.header();
  const Fitting fitting = fit(header.problem, reorienter_, cube);
  const Permutation start = placer_.on_board(table_, fitting.state);
  if (!header.histogram.partial || table_.probe(start) != header.encoding.farther)
    return checked_walk(fitting.state, start).size();
  if (!may_be_reached(fitting.state)) throw out_of_reach(table_);
  return header.histogram.depth() + 1;
}

std::vector<Solution> TableWalker::solve(const CubeInput& cube, const SolveRequest& request) const {
  const Problem& problem = table_.problem();
  const Fitting fitting = fit(problem, reorienter_, cube);
  const Permutation start = placer_.on_board(table_, fitting.state);
  Path shortest = checked_walk(fitting.state, start);
  const std::size_t least = shortest.size();
  std::vector<Solution> solutions;
  const auto add = [&](Path& path) {
    const std::size_t length = path.size();
    solutions.push_back({.turns = notation_.turns_of(fitting.in_hand(std::move(path))),
                         .length = length,
                         .optimal = length == least});
  };
  if (request.lists()) {
    const CanonicalSequences& sequences =
        sequences_.now([&] { return CanonicalSequences(problem, request.orders()); });
    for (Path& path : list_paths(table_, sequences, start, request)) add(path);
  } else {
    add(shortest);
  }
  return solutions;
}

}  // namespace cubetab
