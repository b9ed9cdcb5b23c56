#include "solver/competition.hpp"

#include "core/notation/merge.hpp"
#include "solver/state_scrambler.hpp"
#include "solver/two_phase.hpp"

namespace cubetab {

CompetitionScrambler::CompetitionScrambler(const Puzzle& puzzle, const TableSource& source,
                                           CompetitionRules rules)
    : rules_(std::move(rules)) {
  if (const std::optional<TwoPhaseTables> tables = source.two_phase_tables(puzzle, kHalfTurns)) {
    two_phase_ = std::make_unique<TwoPhaseSolver>(*tables, SearchLimits{}, source.hardware());
  } else {
    walker_.emplace(source.usual_tables(puzzle).at(0));
  }
}

bool CompetitionScrambler::allows(const Permutation& state) const {
  // Near the solved state, the two-phase solver is optimal.
  const std::size_t length =
      walker_ ? walker_->distance({.state = state}) : two_phase_->solve({.state = state}, {}).front().length;
  return length >= rules_.least_distance;
}

std::vector<Turn> CompetitionScrambler::scramble(const Permutation& state, SplitMix& random) const {
  if (!walker_) return scramble_by_solver(*two_phase_, state);
  const Puzzle& puzzle = walker_->puzzle();
  const CanonicalSequences sequences(walker_->table().problem(), CanonicalSequences::Orders::kOne);
  const Permutation start = walker_->on_board({.state = state});
  std::optional<Path> path = path_of_length(walker_->table(), sequences, start, rules_.length);
  // Hardly a state lacks a solution of just that length, and to draw another would make them uneven.
  for (std::size_t length = rules_.length + 1; !path; ++length)
    path = path_of_length(walker_->table(), sequences, start, length);
  std::vector<Turn> turns = scramble_of_solution(puzzle, state, walker_->notation().plain_turns_of(*path));
  for (const std::string& tip : rules_.tips) {
    const Turn turn{.move = parse_sequence(puzzle, tip).front().move,
                    .amount = static_cast<std::int64_t>(random() % 3) - 1};
    if (turn.amount != 0) turns.push_back(turn);
  }
  return turns;
}

}  // namespace cubetab
