#include "core/describe/description.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/describe/move_list.hpp"
#include "core/describe/piece_goals.hpp"
#include "core/error.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kMaxGoals = 100'000;

/// A pattern of the puzzle's own pieces is a place to bring them to. Any other names the pieces anew: each
/// takes the label and modulus that the pattern has in its home slot.
Goal pattern_goal(const Puzzle& puzzle, const GoalPattern& goal) {
  Pattern start = puzzle.solved;
  for (std::size_t s = 0; s < start.size(); ++s) {
    std::multimap<std::size_t, std::size_t> moduli;
    for (const Piece& piece : goal.pattern[s]) moduli.emplace(piece.label, piece.modulus);
    const bool own_pieces =
        std::ranges::is_permutation(start[s], goal.pattern[s], {}, &Piece::label, &Piece::label);
    for (std::size_t slot = 0; slot < start[s].size(); ++slot) {
      Piece& piece = start[s][slot];
      if (!own_pieces) piece.label = goal.pattern[s][slot].label;
      piece.modulus = moduli.extract(moduli.lower_bound(piece.label)).mapped();
    }
  }
  return {colouring_of(puzzle, start), colouring_of(puzzle, goal.pattern), goal.origin};
}

/// Collects goals without repeats.
class GoalList {
 public:
  void add(Goal goal) {
    Colouring both = goal.colours;
    both.insert(both.end(), goal.target.begin(), goal.target.end());
    if (!known_.emplace(renumber(both), goal.origin).second) return;
    if (goals.size() == kMaxGoals)
      throw InputError("the description has more than " + std::to_string(kMaxGoals) + " goals");
    goals.push_back(std::move(goal));
  }
  std::vector<Goal> goals;

 private:
  std::set<std::pair<Colouring, std::string>> known_;
};

std::vector<Goal> followed_by_group(const std::vector<Goal>& goals,
                                    const std::vector<Permutation>& generators) {
  GoalList list;
  for (const Goal& goal : goals) list.add(goal);
  for (std::size_t i = 0; i < list.goals.size(); ++i) {
    const Goal goal = list.goals[i];
    for (const Permutation& generator : generators)
      list.add({goal.colours, compose(goal.target, generator), goal.origin});
  }
  return list.goals;
}

std::vector<Goal> on_any_face(const Puzzle& puzzle, const std::vector<Goal>& goals) {
  const std::vector<Permutation> rotations = puzzle.all_rotations();
  if (rotations.size() <= 1) {
    throw InputError("a goal on any face needs the rotations of the puzzle (at most a thousand), and " +
                     puzzle.name + " does not define them");
  }
  // Where the moves hold one piece still, as on the 2x2x2, a colour can end on any face. Elsewhere, centres
  // tie each colour to its own.
  std::set<Permutation> turns;
  for (const std::string& name : puzzle.default_moves)
    turns.insert(parse_permutation(puzzle, name, "in the move"));
  const bool colours_roam =
      puzzle.rotations_identified && std::ranges::any_of(rotations, [&](const Permutation& rotation) {
        return !turns.contains(conjugate(*turns.begin(), rotation));
      });
  GoalList list;
  for (const Goal& goal : goals) {
    for (const Permutation& colour : rotations) {
      for (const Permutation& face : rotations) {
        if (colours_roam || colour == face)
          list.add({compose(goal.colours, colour), compose(goal.target, face), goal.origin});
      }
    }
  }
  return list.goals;
}

void add_base_goals(Problem& problem, const Description& description) {
  const Puzzle& puzzle = problem.puzzle;
  const std::optional<PieceGoal> pieces = piece_goal(puzzle, description);
  if (pieces && !description.patterns.empty()) {
    throw InputError(
        "a goal pattern says itself which pieces count, so it cannot go with lists of pieces or faces");
  }
  const Colouring colours = pieces ? pieces->colours : colouring_of(puzzle, puzzle.solved);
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
    const std::string origin = "the target \"" + target + "\"";
    problem.goals.push_back(
        {colours, compose(colours, parse_permutation(puzzle, target, "in the target")), origin});
    mention("the state after \"" + target + "\"");
  }
  if (problem.goals.empty()) problem.goals.push_back({colours, colours, "the goal"});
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
  if (description.metric != "htm" && description.metric != "qtm") {
    throw InputError("unknown metric " + description.metric + ": it is htm or qtm");
  }
  if (description.moves.empty() && puzzle.default_moves.empty()) {
    throw InputError("the definition of " + puzzle.name +
                     " does not say which moves to use: name them with --moves");
  }
  Problem problem;
  problem.name = description.name;
  problem.metric = description.exact_moves ? "exact" : description.metric;
  problem.moves =
      expand_moves(puzzle, description.moves.empty() ? puzzle.default_moves : split_list(description.moves),
                   description.metric, description.exact_moves);
  problem.puzzle = std::move(puzzle);
  add_base_goals(problem, description);
  if (!description.goal_group.empty()) add_goal_group(problem, description);
  if (description.any_face) {
    problem.goals = on_any_face(problem.puzzle, problem.goals);
    problem.goal_text += ", in any colour on any face";
  }
  return problem;
}

}  // namespace cubetab
