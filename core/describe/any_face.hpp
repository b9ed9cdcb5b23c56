// The goals of a problem in any colour and on any face.
#pragma once

#include "core/puzzle/problem.hpp"

namespace cubetab {

/// Throws InputError if the puzzle defines no rotations, or the goals become too many.
std::vector<Goal> goals_on_any_face(const Problem& problem);

/// One colour on one face. State f meets the goal there if `colour`, then f, then the inverse of `face` meets
/// the plain one.
struct GoalFrame {
  Permutation colour;
  Permutation face;
};

/// Enough frames to give all those goals.
std::vector<GoalFrame> frames_of_any_face(const Problem& plain);

/// Whether the distance to a goal on any face is the least that the table of `plain` has for a frame.
bool is_best_of_frames(const Problem& plain);
/// Whether it is also the least over all ways of holding the puzzle, as where centres tie colours to faces.
bool is_best_of_ways(const Problem& plain);

}  // namespace cubetab
