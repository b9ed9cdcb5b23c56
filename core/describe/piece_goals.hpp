// The goals that name pieces and faces.
#pragma once

#include "core/describe/description.hpp"

namespace cubetab {

struct PieceGoal {
  Colouring colours;
  std::string text;
};

/// What the description's lists of pieces and faces ask together; nothing if it has none.
std::optional<PieceGoal> piece_goal(const Puzzle& puzzle, const Description& description);

}  // namespace cubetab
