#include "solver/chain.hpp"

#include "core/error.hpp"
#include "core/parse/merge.hpp"
#include "solver/walk.hpp"

namespace cubetab {
namespace {

std::vector<Permutation> all_moves(const std::vector<Table>& tables) {
  std::vector<Permutation> moves;
  for (const Table& table : tables) {
    if (table.problem().puzzle.sets != tables.front().problem().puzzle.sets) {
      throw InputError(table.problem().name + " and " + tables.front().problem().name +
                       " are tables of different puzzles");
    }
    for (const Move& move : table.problem().moves) moves.push_back(move.permutation);
  }
  return moves;
}

}  // namespace

TableChain::TableChain(std::vector<Table> tables)
    : tables_(std::move(tables)), holding_(puzzle(), all_moves(tables_)), at_goal_(tables_.back().problem()) {
  if (tables_.size() == 1) return;
  for (const Table& table : tables_) {
    std::vector<std::vector<Turn>>& turns = turns_.emplace_back();
    for (const Move& move : table.problem().moves) turns.push_back(parse_sequence(puzzle(), move.name));
  }
}

Solution TableChain::solve(const Permutation& state) const {
  Solution solution;
  Permutation here = holding_.settle(state);
  std::vector<Turn> merged;
  for (std::size_t stage = 0; stage < tables_.size(); ++stage) {
    std::string& text = solution.stages.emplace_back();
    for (const std::size_t number : walk(tables_[stage], here)) {
      const Move& move = tables_[stage].problem().moves[number];
      here = compose(here, move.permutation);
      text += (text.empty() ? "" : " ") + move.name;
      ++solution.length;
      if (turns_.empty()) continue;
      for (const Turn& turn : turns_[stage][number]) append_merged(puzzle(), merged, turn);
    }
  }
  if (!at_goal_(here)) {
    throw InputError("the moves of " + tables_.back().problem().name + " cannot take this state to its goal");
  }
  solution.optimal = tables_.size() == 1;
  solution.moves = solution.optimal ? solution.stages.front() : format_turns(puzzle(), merged);
  if (!solution.optimal) solution.length = merged.size();
  return solution;
}

}  // namespace cubetab
