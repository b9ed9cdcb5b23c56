// Solves a goal in any colour on any face from the table of the plain goal, which may be millions of times
// smaller. It gives the very solutions that the large table would.
#pragma once

#include "core/describe/any_face.hpp"
#include "solver/table_walker.hpp"

namespace cubetab {

class AnyFaceSolver final : public Solver {
 public:
  /// `any_face` is the problem of `plain` with its goals on any face. It must hold that is_best_of_frames.
  AnyFaceSolver(Table plain, Problem any_face);

  [[nodiscard]] const MoveNotation& notation() const override { return notation_; }
  [[nodiscard]] Effort effort() const override { return Effort::kMicroseconds; }
  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override;

 private:
  struct Frame {
    GoalFrame placing;
    /// The plain table's number for each move.
    Permutation moves;
  };
  /// A cube as one frame sees it.
  struct Sight {
    const Frame* frame;
    Permutation on_board;
    std::size_t distance;
  };
  struct Listing;

  /// In the frames where the moves can reach the goal.
  [[nodiscard]] std::vector<Sight> sights_of(const Permutation& state) const;
  /// Adds the paths that first reach a goal after `remaining` more moves. `sights` are the frames in which
  /// one is no farther than that.
  void extend(Listing& listing, const std::vector<Sight>& sights, std::size_t remaining) const;

  Table plain_;
  Problem problem_;
  MoveNotation notation_;
  Reorienter reorienter_;
  Placer placer_;
  GoalTest at_plain_goal_;
  std::vector<Frame> frames_;
  Deferred<CanonicalSequences> sequences_;
};

}  // namespace cubetab
