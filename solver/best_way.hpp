// The distance of a state in the best of some ways of holding it, for sampling and listing by the million.
//
// Most ways turn the group of the moves into itself. A state is then known to be in the table, and its pieces
// are carried into the way's frame by one look-up each, ranked, and probed in batches. Any other way may
// rename the colours or be out of the moves' reach, and goes through the solver.
#pragma once

#include "core/describe/neutrality.hpp"
#include "solver/table_walker.hpp"
#include "tables/probe/ranker.hpp"
#include "tables/stats/tally.hpp"

namespace cubetab {

class BestWay final : public Measure {
 public:
  enum class Sides : std::uint8_t { kState, kStateAndInverse };

  /// The distance in a chain of several tables is the sum of their stages. `group` is that of the first
  /// one's moves, and holds every state that will be measured. It must outlive this object. Throws
  /// InputError for tables that cannot measure every such state.
  BestWay(std::vector<Table> chain, const Group& group, std::span<const Way> ways, Sides sides);

  void measure(std::span<const Point> states, std::span<std::uint32_t> distances) const override;
  /// For each way, and in the plain way.
  [[nodiscard]] std::vector<std::uint32_t> in_each_way(const Permutation& state) const;

  [[nodiscard]] std::size_t probes_per_state() const { return rotations_.size() * (with_inverse_ ? 2 : 1); }

 private:
  /// A way that keeps the group, for the ranker.
  struct Frame {
    /// For each of its live pieces, the sticker of the puzzle that becomes its marked one.
    std::vector<Point> stickers;
    /// For each point of the puzzle, what it becomes on the board.
    std::vector<Location> locations;
  };

  void add_frame(const Permutation& rotation, const PieceBoard& board);
  void probe_frames(std::span<const Point> states, std::span<std::uint32_t> distances) const;
  [[nodiscard]] Permutation held_in_way(std::span<const Point> state, const Permutation& rotation) const;
  // These two take what that returns.
  [[nodiscard]] std::uint32_t walked(const Permutation& held) const;
  [[nodiscard]] std::uint32_t chained(const Permutation& held) const;

  TableWalker walker_;
  /// Null for one table.
  std::unique_ptr<const Solver> chain_;
  const Group& group_;
  Reorienter reorienter_;
  Placer placer_;
  std::size_t last_level_;
  bool with_inverse_;
  std::vector<Permutation> rotations_;
  /// Each way is in one of these two.
  std::vector<Frame> frames_;
  std::vector<Permutation> walked_rotations_;
};

/// Views that together show all of a state that its distance in those ways depends on.
std::vector<View> views_of_ways(const Problem& problem, std::span<const Way> ways);
/// All that a scramble must get right, for its state to have the same distance and to meet `condition`.
Colouring colours_of_ways(const Problem& problem, std::span<const Way> ways,
                          const std::optional<Problem>& condition);

/// Whether `rotation` takes the group of the moves of `problem`, which is `group`, into itself.
bool keeps_group(const Problem& problem, const Group& group, const Permutation& rotation);

}  // namespace cubetab
