#include "solver/neutral.hpp"

#include <algorithm>
#include <exception>
#include <map>

#include "core/error.hpp"
#include "core/puzzle/reorienter.hpp"
#include "solver/chain.hpp"

namespace cubetab {
namespace {

/// `cube` with its colours renamed, and then turned as a whole.
CubeInput held_after(const CubeInput& cube, const Permutation& renaming, const Permutation& rotation) {
  CubeInput held{.state = compose(renaming, compose(cube.state, rotation))};
  if (!cube.told_apart.empty()) held.told_apart = compose(cube.told_apart, inverse(renaming));
  if (cube.candidates.empty()) return held;
  for (const Point point : rotation) held.candidates.push_back(compose(renaming, cube.candidates[point]));
  return held;
}

/// The turn of the puzzle that does what `move` does after `rotation`. Nothing if there is none.
std::optional<Turn> turn_in_hand(const Puzzle& puzzle, const Move& move, const Permutation& rotation) {
  const Permutation wanted = conjugate(move.permutation, inverse(rotation));
  for (const std::int64_t amount : {1, -1}) {
    const auto found = std::ranges::find(puzzle.moves, power(wanted, amount), &Move::permutation);
    if (found != puzzle.moves.end())
      return Turn{.move = static_cast<std::size_t>(found - puzzle.moves.begin()), .amount = amount};
  }
  return std::nullopt;
}

class NeutralSolver final : public Solver {
 public:
  NeutralSolver(std::vector<Table> tables, const std::string& list)
      : problems_(problems_of(tables)),
        plain_(solver_of(std::move(tables))),
        reorienter_(problems_.front().puzzle, problems_.front().move_permutations()),
        ways_(ways_to_hold(problems_, list)) {
    const Problem& problem = problems_.front();
    for (const Way& way : with_names(problem.puzzle, problem.puzzle.all_rotations()))
      holdings_[way.rotation] = {.turns = way.turns, .in_hand = way.turns ? InHand() : renamed_moves(way)};
  }

  [[nodiscard]] const MoveNotation& notation() const override { return plain_->notation(); }
  [[nodiscard]] Effort effort() const override { return plain_->effort(); }

  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override {
    std::vector<Attempt> attempts = attempt_all(cube, request.with_phases);
    const std::size_t least = attempts.front().first.length;
    const std::size_t longest = least + request.slack;
    std::vector<Solution> solutions;
    for (Attempt& attempt : attempts) {
      if (!request.lists()) {
        solutions.push_back(spelled(std::move(attempt.first), *attempt.holding));
        if (!request.each_way) break;
      } else if (attempt.first.length <= longest) {
        const SolveRequest rest{.count = request.count, .slack = longest - attempt.first.length};
        for (Solution& solution : plain_->solve(attempt.cube, rest))
          solutions.push_back(spelled(std::move(solution), *attempt.holding));
        std::ranges::stable_sort(solutions, {}, &Solution::length);
        solutions.resize(std::min(solutions.size(), request.count));
      }
    }
    for (Solution& solution : solutions) solution.optimal = solution.optimal && solution.length == least;
    return solutions;
  }

 private:
  using InHand = std::map<std::size_t, std::optional<Turn>>;
  struct Holding {
    /// Nothing if the puzzle has no name for the rotation.
    std::optional<std::vector<Turn>> turns;
    /// If it has none: what each move of the puzzle that a solution may have is called instead.
    InHand in_hand;
  };
  struct Attempt {
    const Holding* holding;
    CubeInput cube;
    Solution first;
  };

  [[nodiscard]] InHand renamed_moves(const Way& way) const {
    const Puzzle& puzzle = notation().puzzle();
    InHand renamed;
    for (const Problem& problem : problems_) {
      for (const Move& move : problem.moves) {
        for (const Turn& turn : parse_sequence(puzzle, move.name))
          renamed.emplace(turn.move, turn_in_hand(puzzle, puzzle.moves[turn.move], way.rotation));
      }
    }
    return renamed;
  }

  /// The plain solver would try another face, and a way that is left out might have been the best.
  void require_enough_stickers(const CubeInput& held) const {
    if (held.candidates.empty() && held.told_apart.empty()) return;
    const Permutation* renaming = reorienter_.renaming(held.state);
    const Problem& problem = problems_.front();
    for (const Goal& goal : problem.goals) {
      if (held.determines(renaming == nullptr ? goal.colours : compose(goal.colours, *renaming))) continue;
      throw InputError("too little is given to tell how far this cube is from the goal of " + problem.name +
                       " in every way of holding it");
    }
  }

  /// Shortest first, and at least one.
  [[nodiscard]] std::vector<Attempt> attempt_all(const CubeInput& cube, bool with_phases) const {
    std::vector<Attempt> attempts;
    std::exception_ptr first_failure;
    const Permutation settled = reorienter_.settle(cube.state);
    const Permutation settling = compose(settled, inverse(cube.state));
    for (const Way& way : ways_) {
      const Permutation& rotation = reorienter_.holding(settled, way.rotation);
      CubeInput held = held_after(cube, compose(inverse(way.rotation), settling), rotation);
      require_enough_stickers(held);
      try {
        Solution first = std::move(plain_->solve(held, {.with_phases = with_phases}).front());
        attempts.push_back(
            {.holding = &holdings_.at(rotation), .cube = std::move(held), .first = std::move(first)});
      } catch (const InputError&) {
        if (!first_failure) first_failure = std::current_exception();
      }
    }
    if (attempts.empty()) std::rethrow_exception(first_failure);
    std::ranges::stable_sort(attempts, {}, [](const Attempt& attempt) { return attempt.first.length; });
    return attempts;
  }

  [[nodiscard]] Solution spelled(Solution solution, const Holding& holding) const {
    if (holding.turns) {
      solution.rotation = *holding.turns;
      return solution;
    }
    const auto rename = [&](std::vector<Turn>& turns) {
      turns = notation().spelled_out(turns);
      for (Turn& turn : turns) {
        const std::optional<Turn>& renamed = holding.in_hand.at(turn.move);
        if (!renamed) {
          throw InputError(notation().puzzle().name +
                           " has no name for the rotation that this cube needs, nor for what that makes of " +
                           notation().puzzle().moves[turn.move].name);
        }
        turn = {.move = renamed->move, .amount = renamed->amount * turn.amount};
      }
    };
    rename(solution.turns);
    for (Solution::Phase& phase : solution.phases) rename(phase.turns);
    return solution;
  }

  std::vector<Problem> problems_;
  std::unique_ptr<const Solver> plain_;
  Reorienter reorienter_;
  std::vector<Way> ways_;
  /// For each rotation that a solution may start with.
  std::map<Permutation, Holding> holdings_;
};

}  // namespace

std::unique_ptr<const Solver> neutral_solver_of(std::vector<Table> tables, const std::string& list) {
  if (list.empty()) return solver_of(std::move(tables));
  return std::make_unique<NeutralSolver>(std::move(tables), list);
}

}  // namespace cubetab
