#include "solver/competition.hpp"

#include <algorithm>

#include "core/notation/merge.hpp"
#include "solver/chain.hpp"
#include "solver/state_scrambler.hpp"

namespace cubetab {

CompetitionScrambler::CompetitionScrambler(std::vector<Table> usual, CompetitionRules rules)
    : rules_(std::move(rules)),
      walker_(usual.front()),
      sequences_(usual.front().problem(), CanonicalSequences::Orders::kOne) {
  if (usual.size() > 1) chain_ = solver_of(std::move(usual));
}

bool CompetitionScrambler::allows(const Permutation& state) const {
  if (!chain_) return walker_.distance({.state = state}) >= rules_.least_distance;
  const Problem& problem = walker_.table().problem();
  const Permutation settled = Reorienter(problem.puzzle, problem.move_permutations()).settle(state);
  return !is_identity(settled) && std::ranges::count(problem.moves, settled, &Move::permutation) == 0;
}

std::vector<Turn> CompetitionScrambler::scramble(const Permutation& state, SplitMix& random) const {
  if (chain_) return scramble_by_solver(*chain_, state);
  const Puzzle& puzzle = walker_.puzzle();
  const Permutation start = walker_.on_board({.state = state});
  std::optional<Path> path = path_of_length(walker_.table(), sequences_, start, rules_.length);
  // Hardly a state lacks a solution of just that length, and to draw another would make them uneven.
  for (std::size_t length = rules_.length + 1; !path; ++length)
    path = path_of_length(walker_.table(), sequences_, start, length);
  std::vector<Turn> turns = scramble_of_solution(puzzle, state, walker_.notation().plain_turns_of(*path));
  for (const std::string& tip : rules_.tips) {
    const Turn turn{.move = parse_sequence(puzzle, tip).front().move,
                    .amount = static_cast<std::int64_t>(random() % 3) - 1};
    if (turn.amount != 0) turns.push_back(turn);
  }
  return turns;
}

}  // namespace cubetab
