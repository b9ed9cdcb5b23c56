#include "core/describe/any_face.hpp"

#include <algorithm>
#include <set>

#include "core/describe/goal_list.hpp"
#include "core/describe/move_list.hpp"
#include "core/error.hpp"
#include "core/space/symmetry.hpp"

namespace cubetab {
namespace {

std::set<Permutation> on_every_side(const std::set<Permutation>& moves,
                                    std::span<const Permutation> rotations) {
  std::set<Permutation> all;
  for (const Permutation& move : moves) {
    for (const Permutation& rotation : rotations) all.insert(conjugate(move, rotation));
  }
  return all;
}

/// The `rotations` in which `moves` can leave the puzzle solved.
std::set<Permutation> rotations_made(const Puzzle& puzzle, const std::set<Permutation>& moves,
                                     std::span<const Permutation> rotations) {
  Problem turning;
  turning.puzzle = puzzle;
  for (const Permutation& move : moves) turning.moves.push_back({{}, move});
  const Colouring solved = colouring_of(puzzle, puzzle.solved);
  for (const Permutation& rotation : rotations)
    turning.goals.push_back({solved, compose(solved, rotation), std::to_string(turning.goals.size())});
  std::set<Permutation> made;
  for (const std::string& number : reachable_origins(turning)) made.insert(rotations[std::stoul(number)]);
  return made;
}

/// The rotations by which the colours can end away from their own faces. On the 3x3x3 the centres tie each to
/// its face. Nothing does where the turns of all sides can rotate the whole puzzle, as on the 2x2x2; or where
/// the usual moves hold one piece still and stand for the turns of the other sides, as on the skewb. The
/// turns of a dino make half of its rotations.
std::set<Permutation> roaming_of_colours(const Problem& problem, std::span<const Permutation> rotations) {
  const Puzzle& puzzle = problem.puzzle;
  std::set<Permutation> moves;
  for (const std::string& name : puzzle.default_moves)
    moves.insert(parse_permutation(puzzle, name, "in the move"));
  if (puzzle.rotations_identified && on_every_side(moves, rotations) != moves)
    return {rotations.begin(), rotations.end()};
  for (const Move& move : problem.moves) moves.insert(move.permutation);
  return rotations_made(puzzle, on_every_side(moves, rotations), rotations);
}

std::vector<GoalFrame> all_frames(const Problem& problem) {
  const std::vector<Permutation> rotations = problem.puzzle.all_rotations();
  if (rotations.size() <= 1) {
    throw InputError("a goal on any face needs the rotations of the puzzle (at most a thousand), and " +
                     problem.puzzle.name + " does not define them");
  }
  const std::set<Permutation> roaming = roaming_of_colours(problem, rotations);
  std::vector<GoalFrame> frames;
  for (const Permutation& colour : rotations) {
    for (const Permutation& face : rotations) {
      if (roaming.contains(compose(inverse(colour), face))) frames.push_back({colour, face});
    }
  }
  return frames;
}

Goal in_frame(const Goal& goal, const GoalFrame& frame) {
  return {compose(goal.colours, frame.colour), compose(goal.target, frame.face), goal.origin};
}

}  // namespace

std::vector<Goal> goals_on_any_face(const Problem& problem) {
  const std::vector<GoalFrame> frames = all_frames(problem);
  GoalList list;
  for (const Goal& goal : problem.goals) {
    for (const GoalFrame& frame : frames) list.add(in_frame(goal, frame));
  }
  return list.goals();
}

std::vector<GoalFrame> frames_of_any_face(const Problem& plain) {
  std::vector<GoalFrame> frames;
  GoalList list;
  for (GoalFrame& frame : all_frames(plain)) {
    const std::size_t known = list.goals().size();
    for (const Goal& goal : plain.goals) list.add(in_frame(goal, frame));
    // The list knows nothing of a goal group.
    if (list.goals().size() > known || !plain.goal_group.empty()) frames.push_back(std::move(frame));
  }
  return frames;
}

bool is_best_of_frames(const Problem& plain) {
  const std::vector<Permutation> moves = plain.move_permutations();
  const auto keeps_moves = [&](const Permutation& rotation) {
    return action_on(moves, rotation).has_value();
  };
  if (!plain.puzzle.illegal.empty() || !std::ranges::all_of(plain.puzzle.rotations, keeps_moves))
    return false;
  // A table leaves out the goals that the solved state cannot reach, and a frame might reach them.
  try {
    return make_space(plain).goals.size() == plain.goals.size();
  } catch (const InputError&) {
    return false;
  }
}

bool is_best_of_ways(const Problem& plain) {
  return is_best_of_frames(plain) && std::ranges::all_of(all_frames(plain), [](const GoalFrame& frame) {
           return frame.colour == frame.face;
         });
}

}  // namespace cubetab
