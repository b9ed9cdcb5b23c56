// What regulation 4b3 of the World Cube Association, and its scrambling program, ask of a scramble.
#pragma once

#include <string>
#include <vector>

namespace cubetab {

struct CompetitionRules {
  /// The state is at least this far from solved.
  std::size_t least_distance = 0;
  /// Every scramble has this many turns, so that none gives away an easy state; 0 for any number.
  std::size_t length = 0;
  /// Moves of pieces with three sides that the puzzle leaves out. Each follows, by a random amount.
  std::vector<std::string> tips{};
};

}  // namespace cubetab
