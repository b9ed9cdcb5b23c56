// The lower bounds of a search: each is a table, and a way to show it a state.
//
// A table bounds the distance to the search's goal if all goal states meet its own goal, and it has all the
// search's moves. The same may hold after the state is conjugated by a rotation, and such *frames* give one
// table several bounds: on the cube, Michael Reid's three axes. Where the solved state is the only goal, a
// state is as far from it as its inverse, which doubles them again.
#pragma once

#include "solver/search/pruning_table.hpp"

namespace cubetab {

struct Probe {
  std::size_t table;
  Permutation rotation;
  bool of_inverse = false;
  /// For each move of the search, the move that the table sees.
  Path moves_seen;
  /// For each move, whether it leaves the table's goal as it is. A shortest way there ends in no such move.
  std::vector<bool> keeps_goal;
};

/// The probes of `table` that bound `problem`, no two of which always agree. All goals of `problem` must have
/// the same colours.
std::vector<Probe> probes_of(const Table& table, const Problem& problem);

class Bounds {
 public:
  /// A bit for each probe.
  using ProbeSet = std::uint16_t;
  static constexpr std::size_t kMaxProbes = 16;

  /// With all frames, and the inverse if it can. Throws InputError for a table that bounds nothing.
  static Bounds in_all_frames(const Problem& problem, PruningTables tables, Hardware hardware);
  /// With the state as it is, for tables that have the moves of `problem`. Its goal plays no part.
  static Bounds in_one_frame(const Problem& problem, PruningTables tables, Hardware hardware);

  [[nodiscard]] const std::vector<Permutation>& moves() const { return moves_; }
  [[nodiscard]] const PruningTables& tables() const { return tables_; }
  [[nodiscard]] const std::vector<Probe>& probes() const { return probes_; }
  [[nodiscard]] const Hardware& hardware() const { return hardware_; }
  /// The points that a row of a state needs. Nothing if they are too many, or a table takes no rows.
  [[nodiscard]] const std::optional<Board>& row_board() const { return row_board_; }
  /// How a probe reads such rows. One of the inverse has the frame of its twin.
  [[nodiscard]] const RowFrame& row_frame(std::size_t probe) const {
    return row_frames_[probe % row_frames_.size()]->rows();
  }
  [[nodiscard]] bool has_inverse() const { return has_inverse_; }

  /// Where a probe that is not of the inverse finds `state`. Nothing if its table lacks the state.
  [[nodiscard]] std::optional<Cursor> cursor_of(const Probe& probe, const Permutation& state) const;

 private:
  Bounds(const Problem& problem, PruningTables tables, std::vector<Probe> probes, Hardware hardware);

  std::vector<Permutation> moves_;
  PruningTables tables_;
  std::vector<Probe> probes_;
  Hardware hardware_;
  std::optional<Board> row_board_;
  std::vector<std::unique_ptr<const RowRanker::Frame>> row_frames_;
  bool has_inverse_ = false;
};

}  // namespace cubetab
