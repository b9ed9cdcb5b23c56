// Turns the words that describe a table into a problem. docs/describing.md says what they mean.
#pragma once

#include "core/puzzle/problem.hpp"

namespace cubetab {

struct Description {
  std::string name;
  Metric metric = kHalfTurns;
  /// Sequences between commas; empty for the puzzle's own moves.
  std::string moves{};

  /// Lists of pieces: home and oriented; oriented; home, however turned; among themselves in any order.
  std::vector<std::string> pieces{};
  std::vector<std::string> orient{};
  std::vector<std::string> home{};
  std::vector<std::string> among{};
  /// Lists of pieces that are oriented, in whatever slots.
  std::vector<std::string> orient_anywhere{};
  /// Groups of faces whose colours count as one, as in "UD,RL,FB".
  std::string alike{};
  /// Faces that show one colour.
  std::vector<std::string> faces{};

  /// The goals are these patterns, or the states after these sequences, or else the solved state.
  std::vector<GoalPattern> patterns{};
  std::vector<std::string> targets{};
  /// Sequences between commas that generate a subgroup; any element of it may follow a goal.
  std::string goal_group{};
  /// The goals count in any colour and on any face.
  bool any_face = false;
};

/// Throws InputError.
Problem describe(Puzzle puzzle, const Description& description);

/// `problem` in another metric, where its description is not at hand. Each move that is no power of an
/// earlier one counts as listed. Throws InputError.
Problem recounted(Problem problem, const Metric& metric);

}  // namespace cubetab
