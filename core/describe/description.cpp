#include "core/describe/description.hpp"

#include <algorithm>

#include "core/describe/any_face.hpp"
#include "core/describe/goal_list.hpp"
#include "core/describe/layer_moves.hpp"
#include "core/describe/move_list.hpp"
#include "core/describe/pattern_goal.hpp"
#include "core/describe/piece_goals.hpp"
#include "core/error.hpp"
#include "core/space/view.hpp"

namespace cubetab {
namespace {

std::vector<Goal> followed_by_group(const std::vector<Goal>& goals,
                                    const std::vector<Permutation>& generators) {
  GoalList list;
  for (const Goal& goal : goals) list.add(goal);
  for (std::size_t i = 0; i < list.goals().size(); ++i) {
    const Goal goal = list.goals()[i];
    for (const Permutation& generator : generators)
      list.add({goal.colours, compose(goal.target, generator), goal.origin});
  }
  return list.goals();
}

/// Between commas, as a list of moves is written. Of very many, only the first.
std::string names_of(std::span<const Move> moves) {
  constexpr std::size_t kMostNames = 200;
  std::string names;
  for (const Move& move : moves.first(std::min(moves.size(), kMostNames)))
    names += (names.empty() ? "" : ",") + move.name;
  return moves.size() > kMostNames ? names + " and " + std::to_string(moves.size() - kMostNames) + " more"
                                   : names;
}

void add_base_goals(Problem& problem, const Description& description) {
  const Puzzle& puzzle = problem.puzzle;
  const std::optional<PieceGoal> pieces = piece_goal(puzzle, description);
  if (pieces && !description.patterns.empty()) {
    throw InputError(
        "a goal pattern says itself which pieces count, so it cannot go with lists of pieces, faces or "
        "colours");
  }
  const Colouring colours = pieces ? pieces->colours : colouring_of(puzzle, puzzle.solved);
  const auto add_targets = [&](const Permutation& state, const std::string& origin) {
    for (const Colouring& target : pieces ? pieces->targets : std::vector(1, colours)) {
      GoalList::check_count(problem.goals.size() + 1, colours.size());
      problem.goals.push_back({colours, compose(target, state), origin});
    }
  };
  std::string alternatives;
  const auto mention = [&](const std::string& text) {
    alternatives += (alternatives.empty() ? "" : " or ") + text;
  };
  for (const GoalPattern& pattern : description.patterns)
    problem.goals.push_back(pattern_goal(puzzle, pattern));
  if (const std::size_t count = description.patterns.size(); count > 0) {
    mention(count == 1 ? "a given pattern" : "any of " + std::to_string(count) + " given patterns");
  }
  for (const std::string& target : description.targets) {
    add_targets(parse_permutation(puzzle, target, "in the target"), "the target \"" + target + "\"");
    mention("the state after \"" + target + "\"");
  }
  if (problem.goals.empty()) add_targets(identity(puzzle.points()), "the goal");
  if (!pieces) {
    problem.goal_text = alternatives.empty() ? "solved" : alternatives;
  } else {
    problem.goal_text = pieces->text + (alternatives.empty() ? "" : ", as in " + alternatives);
  }
}

void add_goal_group(Problem& problem, const Description& description) {
  std::vector<Permutation> generators;
  for (const std::string& entry : split_list(description.goal_group)) {
    generators.push_back(parse_permutation(problem.puzzle, entry, "in the goal group's move"));
  }
  const Goal& first = problem.goals.front();
  if (problem.goals.size() == 1 && first.colours == first.target && !description.any_face &&
      problem.puzzle.illegal.empty() && view_modulo(first.colours, generators)) {
    problem.goal_group = std::move(generators);
  } else {
    problem.goals = followed_by_group(problem.goals, generators);
  }
  const std::string group = "the subgroup <" + description.goal_group + ">";
  problem.goal_text = problem.goal_text == "solved" ? group : problem.goal_text + ", up to " + group;
}

}  // namespace

Problem describe(Puzzle puzzle, const Description& description) {
  if (description.moves.empty() && puzzle.default_moves.empty()) {
    throw InputError("the definition of " + puzzle.name +
                         " does not say which of its moves to use: " + names_of(puzzle.moves),
                     Remedy::kNameMoves);
  }
  Problem problem;
  problem.name = description.name;
  problem.metric = description.metric;
  const std::vector<std::string> entries =
      description.moves.empty() ? puzzle.default_moves : split_list(description.moves);
  if (!description.moves.empty()) puzzle = with_all_turned(std::move(puzzle), entries);
  problem.moves =
      with_layer_moves(puzzle, expand_moves(puzzle, entries, description.metric), description.metric);
  problem.puzzle = std::move(puzzle);
  add_base_goals(problem, description);
  if (!description.goal_group.empty()) add_goal_group(problem, description);
  if (description.any_face) {
    problem.goals = goals_on_any_face(problem);
    problem.goal_text += ", in any colour on any face";
  }
  return problem;
}

Problem recounted(Problem problem, const Metric& metric) {
  if (problem.metric.layers != Metric::Layers::kAsListed) {
    throw InputError("the file of " + problem.name + " does not say which moves the " +
                     std::string(problem.metric.title) + " added: name the other table");
  }
  std::vector<std::string> entries;
  std::set<Permutation> powers;
  for (const Move& move : problem.moves) {
    if (powers.contains(move.permutation)) continue;
    entries.push_back(move.name);
    for (Move& power : expand_moves(problem.puzzle, {move.name}, problem.metric))
      powers.insert(std::move(power.permutation));
  }
  problem.metric = metric;
  problem.moves = with_layer_moves(problem.puzzle, expand_moves(problem.puzzle, entries, metric), metric);
  return problem;
}

}  // namespace cubetab
