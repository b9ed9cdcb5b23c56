// The goals of a problem, as a search can aim at them: those with the same colours together, and any goal
// that is one state as the solved one. To take S to the state T is to solve inverse(T) * S, so one set of
// tables serves all targets.
#pragma once

#include <optional>

#include "core/space/space.hpp"
#include "core/space/splitting.hpp"

namespace cubetab {

class Aim {
 public:
  /// Throws InputError if the moves cannot reach a goal.
  static std::vector<Aim> all_of(const Problem& problem);

  /// Its goals have one set of colours, and it has no goal group and no illegal states. It asks no more than
  /// the real problem does.
  [[nodiscard]] const Problem& problem() const { return problem_; }
  /// Whether its one goal is to have every sticker home.
  [[nodiscard]] bool is_whole() const { return is_whole_; }
  /// States that have, between them, the solutions of `state`. None if the moves cannot take it to these
  /// goals.
  [[nodiscard]] std::vector<Permutation> starts(const Permutation& state) const;

 private:
  Aim(const Problem& real, std::vector<Goal> goals, std::vector<Permutation> shifts);

  Problem problem_;
  /// The real ones, before a goal group has merged any.
  Colouring colours_;
  bool is_whole_;
  /// Each comes before the state in one start.
  std::vector<Permutation> shifts_;
  Splitter splitter_;
  /// Of those colours.
  Space space_;
};

}  // namespace cubetab
