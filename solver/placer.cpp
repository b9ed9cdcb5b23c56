#include "solver/placer.hpp"

namespace cubetab {

InputError out_of_reach(const Problem& problem) {
  return InputError{"the moves of " + problem.name + " cannot take this state to its goal"};
}

Permutation on_board(const Table& table, std::span<const Point> state) {
  std::optional<Permutation> restricted = table.header().board.restrict(state);
  if (!restricted) throw out_of_reach(table);
  return std::move(*restricted);
}

std::optional<Permutation> Placer::try_on_board(const Table& table, const Permutation& state) const {
  if (!is_legal(table.problem().puzzle, state)) return std::nullopt;
  const Board& board = table.header().board;
  if (splitter_.is_arranged(state)) return board.restrict(state);
  const std::optional<Permutation> rearranged = splitter_.rearranged(state, colours_);
  return rearranged ? board.restrict(*rearranged) : std::nullopt;
}

Permutation Placer::on_board(const Table& table, const Permutation& state) const {
  if (std::optional<Permutation> placed = try_on_board(table, state)) return std::move(*placed);
  if (is_legal(table.problem().puzzle, state)) throw out_of_reach(table);
  throw InputError("this state is illegal in " + table.problem().puzzle.name);
}

}  // namespace cubetab
