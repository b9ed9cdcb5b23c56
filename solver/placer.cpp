#include "solver/placer.hpp"

#include <map>

namespace cubetab {

InputError out_of_reach(const Problem& problem) {
  return InputError{"the moves of " + problem.name + " cannot take this state to its goal"};
}

Permutation on_board(const Table& table, std::span<const Point> state) {
  std::optional<Permutation> restricted = table.header().board.restrict(state);
  if (!restricted) throw out_of_reach(table);
  return std::move(*restricted);
}

Placer::Placer(const Problem& problem)
    : splitter_(problem), colours_(problem.colours_that_count()), is_spread_(colours_.size()) {
  std::map<Point, Point> first_orbit;
  for (std::size_t point = 0; point < colours_.size(); ++point) {
    const Point orbit = splitter_.orbit()[point];
    if (first_orbit.try_emplace(colours_[point], orbit).first->second != orbit)
      is_spread_[colours_[point]] = true;
  }
}

bool Placer::has_stray_colour(const Permutation& state) const {
  const Colouring& orbit = splitter_.orbit();
  for (std::size_t point = 0; point < state.size(); ++point) {
    if (orbit[state[point]] != orbit[point] && !is_spread_[colours_[state[point]]]) return true;
  }
  return false;
}

std::optional<Permutation> Placer::try_on_board(const Table& table, const Permutation& state) const {
  if (!is_legal(table.problem().puzzle, state)) return std::nullopt;
  const Board& board = table.header().board;
  if (splitter_.is_arranged(state)) return board.restrict(state);
  if (has_stray_colour(state)) return std::nullopt;
  const std::optional<Permutation> rearranged = splitter_.rearranged(state, colours_);
  return rearranged ? board.restrict(*rearranged) : std::nullopt;
}

Permutation Placer::on_board(const Table& table, const Permutation& state) const {
  if (std::optional<Permutation> placed = try_on_board(table, state)) return std::move(*placed);
  if (is_legal(table.problem().puzzle, state)) throw out_of_reach(table);
  throw InputError("this state is illegal in " + table.problem().puzzle.name);
}

}  // namespace cubetab
