#include "core/puzzle.hpp"

#include <algorithm>
#include <map>

namespace cubetab {

std::size_t Puzzle::points() const {
  return sets.empty() ? 0 : sets.back().first_point + sets.back().slots * sets.back().orientations;
}

const Move* Puzzle::find_move(std::string_view move_name) const {
  const auto found =
      std::find_if(moves.begin(), moves.end(), [&](const Move& move) { return move.name == move_name; });
  return found == moves.end() ? nullptr : &*found;
}

void Puzzle::add_set(std::string set_name, std::size_t slots, std::size_t orientations) {
  sets.push_back({std::move(set_name), slots, orientations, points(), {}});
  std::vector<Piece>& pieces = solved.emplace_back();
  for (std::size_t slot = 0; slot < slots; ++slot) pieces.push_back({slot, 0, orientations});
}

Colouring colouring_of(const Puzzle& puzzle, const Pattern& pattern) {
  Colouring colours(puzzle.points());
  std::size_t used = 0;
  for (std::size_t s = 0; s < puzzle.sets.size(); ++s) {
    const PieceSet& set = puzzle.sets[s];
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> first_colour;
    for (const Piece& piece : pattern[s]) first_colour[{piece.label, piece.modulus}] = 0;
    for (auto& [kind, first] : first_colour) {
      first = used;
      used += kind.second;
    }
    for (std::size_t slot = 0; slot < set.slots; ++slot) {
      const Piece& piece = pattern[s][slot];
      const std::size_t first = first_colour[{piece.label, piece.modulus}];
      for (std::size_t side = 0; side < set.orientations; ++side) {
        colours[set.point(slot, side)] =
            static_cast<Point>(first + (piece.orientation + side) % piece.modulus);
      }
    }
  }
  return colours;
}

}  // namespace cubetab
