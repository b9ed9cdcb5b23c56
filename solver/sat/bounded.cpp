#include "solver/sat/bounded.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/input/net.hpp"
#include "core/notation/characters.hpp"
#include "core/space/goal_test.hpp"
#include "core/space/space.hpp"
#include "solver/limits.hpp"
#include "solver/sat/cnf.hpp"
#include "solver/sat/sat.hpp"
#include "solver/sat/smt.hpp"

namespace cubetab {
namespace {

/// The cube in the frame of `problem`. Throws InputError if no length would do, which no formula could prove.
Fitting fit_solvable(const Problem& problem, const CubeInput& cube) {
  Fitting fitting = fit(problem, Reorienter(problem.puzzle, problem.move_permutations()), cube);
  if (!problem.goal_group.empty()) return fitting;
  // From the solved state, the moves must be able to do what takes this pattern to the goal.
  Problem relative = problem;
  relative.goals.resize(1);
  relative.goals.front().colours = compose(problem.goals.front().colours, fitting.state);
  if (problem.goals.size() == 1 && reachable_origins(relative).empty())
    throw InputError("the moves cannot take this state to the goal");
  return fitting;
}

/// Whether `path` meets the goal only at its end, with no turns that merge. Throws if it does not end there.
bool is_proper(const Problem& problem, const CanonicalSequences& sequences, Permutation state,
               const Path& path) {
  const GoalTest at_goal(problem);
  bool proper = true;
  for (std::size_t place = 0; place < path.size(); ++place) {
    proper = proper && !at_goal(state) && sequences.may_follow(std::span(path).first(place), path[place]);
    state = compose(state, problem.moves[path[place]].permutation);
  }
  if (!at_goal(state))
    throw Error("the solver gave moves that do not reach the goal: " + path_text(problem, path));
  return proper;
}

std::string proved(const MoveNotation& notation, const std::vector<Solution>& solutions, std::size_t length,
                   bool from_zero) {
  if (!solutions.empty()) return solutions_so_far(solutions.size(), notation.text(solutions.front().turns));
  return proof_of_least_length(from_zero ? length : 0);
}

}  // namespace

BoundedSolver::BoundedSolver(Problem problem, BoundedOptions options)
    : problem_(std::move(problem)), options_(std::move(options)), notation_(problem_) {}

Problem BoundedSolver::problem_for(const CubeInput& cube) const {
  if (!options_.for_partial_cubes || cube.candidates.empty()) return problem_;
  Description description = *options_.for_partial_cubes;
  const std::string stickers = net_stickers(puzzle(), cube);
  for (const char face : kFaceLetters) {
    if (std::ssize(kFaceLetters) * std::ranges::count(stickers, face) == std::ssize(stickers))
      description.faces.emplace_back(1, face);
  }
  if (description.faces.empty()) throw InputError("too few stickers are given: no colour has all of its own");
  return describe(puzzle(), description);
}

std::vector<Solution> BoundedSolver::solve(const CubeInput& cube, const SolveRequest& request) const {
  const Problem problem = problem_for(cube);
  const Fitting fitting = fit_solvable(problem, cube);
  const CanonicalSequences sequences(problem, request.orders());
  const PlanningInstance instance =
      make_planning_instance(problem, fitting.state, options_.encoding, sequences);
  const std::unique_ptr<Decider> decider =
      options_.logic == Logic::kSat ? make_sat_decider(instance) : make_smt_decider(instance);
  const Deadline deadline = deadline_in(options_.seconds);
  const bool from_zero = !options_.length;

  std::vector<Solution> solutions;
  std::size_t last = options_.length.value_or(kMaxBoundedLength);
  for (std::size_t length = options_.length.value_or(0); length <= last && solutions.size() < request.count;
       ++length) {
    for (Path path; solutions.size() < request.count;) {
      const Decider::Verdict verdict = decider->next_path(length, deadline, path);
      if (verdict == Decider::Verdict::kImpossible) break;
      if (verdict == Decider::Verdict::kOutOfTime)
        throw time_ran_out(length, proved(notation_, solutions, length, from_zero));
      if (!is_proper(problem, sequences, fitting.state, path)) continue;
      if (solutions.empty()) last = std::min(last, length + request.slack);
      solutions.push_back(
          {.turns = notation_.turns_of(fitting.in_hand(path)),
           .length = length,
           .optimal = from_zero && (solutions.empty() || length == solutions.front().length)});
    }
    if (solutions.empty() && request.on_empty_length) request.on_empty_length(length);
  }
  if (solutions.empty())
    throw GaveUp("proved: no solution has " + std::to_string(last) +
                 (from_zero ? " moves or fewer" : " moves exactly"));
  return solutions;
}

std::string BoundedSolver::formula(const CubeInput& cube, CanonicalSequences::Orders orders) const {
  const Problem problem = problem_for(cube);
  const Fitting fitting = fit_solvable(problem, cube);
  PlanningInstance instance =
      make_planning_instance(problem, fitting.state, options_.encoding, CanonicalSequences(problem, orders));
  for (std::size_t move = 0; move < problem.moves.size(); ++move)
    instance.move_names[move] = parse::printable(problem.moves[fitting.in_hand({move}).front()].name);
  const std::size_t length = options_.length.value();
  return options_.logic == Logic::kSat ? dimacs(instance, length) : smt_script(instance, length);
}

}  // namespace cubetab
