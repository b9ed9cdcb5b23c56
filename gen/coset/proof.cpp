#include "gen/coset/proof.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/notation/merge.hpp"

namespace cubetab {
namespace {

/// The sweeps should leave one cube in so many: some 60 of Kociemba's subgroup. To halve that takes as long
/// as solving the half.
constexpr double kCubesPerLeft = 3e8;
/// Beyond this many times the plan, another search is quicker than the solver.
constexpr double kMostLeftOverPlan = 40;
/// Their list must fit a line of a ledger.
constexpr double kMostLeft = 4000;
/// Of too many that are left, the solver tries so many first, in case there is no proof to be had.
constexpr std::size_t kTried = 4;
/// A sweep multiplies the solutions of a cube by this share of the growth of the subgroup's sequences, since
/// those from nearby seeds overlap. Measured on Kociemba's.
constexpr double kUsefulGrowth = 0.86;

std::optional<SolvedCube> solved_by(const Solver& solver, const Permutation& cube) {
  try {
    const Solution solution = solver.solve({.state = cube}, {}).front();
    const MoveNotation& notation = solver.notation();
    return SolvedCube{
        .scramble = format_turns(notation.puzzle(),
                                 inverse_turns(notation.puzzle(), notation.spelled_out(solution.turns))),
        .solution = solution.text(notation),
        .length = solution.length};
  } catch (const GaveUp&) {
    return std::nullopt;
  }
}

/// The solutions of `cubes`, up to the first that has none.
std::vector<SolvedCube> solve_all(const Solver& solver, const std::vector<Permutation>& cubes,
                                  const ForEach& for_each) {
  std::vector<std::optional<SolvedCube>> answers(cubes.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  // They are begun in order, so all before a failure are finished.
  for_each(cubes.size(), [&](std::size_t /*call*/) {
    if (has_failed) return;
    const std::size_t number = next++;
    answers[number] = solved_by(solver, cubes[number]);
    if (!answers[number]) has_failed = true;
  });
  std::vector<SolvedCube> solved;
  for (const std::optional<SolvedCube>& answer : answers) {
    if (!answer) break;
    solved.push_back(*answer);
  }
  return solved;
}

}  // namespace

CosetResult prove_coset(CosetSearch& search, const Permutation& state, std::size_t moves,
                        const SolverWithin& solver_within, const ForEach& for_each) {
  const auto order = static_cast<double>(search.order());
  const double planned_left = std::clamp(order / kCubesPerLeft, 0.5, kMostLeft / kMostLeftOverPlan);
  const auto most_left = static_cast<std::size_t>(kMostLeftOverPlan * planned_left);
  const double growth = std::max(
      1.0, kUsefulGrowth * Branching(search.subgroup().sweep(), CanonicalSequences::Orders::kOne).growth());

  // If a cube has so many solutions on average, and they fall at random, exp(-solutions) of all have none.
  for (double solutions = std::log(order / planned_left);; solutions *= 2) {
    const auto enough = [&](std::size_t depth) {
      const std::size_t sweeps = (moves - depth) / search.sweep_length();
      return sweeps == 0 ? order : -order * std::expm1(-solutions / std::pow(growth, sweeps));
    };
    CosetResult result = search.run(state, {.max_depth = moves, .enough = enough});
    const std::uint64_t left = search.order() - Histogram{result.counts}.states();
    if (left == 0) return result;

    const std::vector<Permutation> cubes = search.unsolved(state, left <= most_left ? most_left : kTried);
    std::vector<SolvedCube> solved;
    if (result.exact_depth < moves) solved = solve_all(solver_within(moves), cubes, for_each);
    if (solved.size() < cubes.size()) {
      result.too_far = solved_by(solver_within(std::nullopt), cubes[solved.size()]).value();
      return result;
    }
    // The guess left too many, and the few that were tried are no counterexample: list twice as much.
    if (solved.size() < left) continue;
    for (const SolvedCube& cube : solved) ++result.counts.at(cube.length);
    result.left = std::move(solved);
    return result;
  }
}

}  // namespace cubetab
