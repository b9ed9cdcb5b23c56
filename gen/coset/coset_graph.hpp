// The table of cosets as a graph: how far each coset is from the subgroup, and where its moves lead.
#pragma once

#include "solver/search/branching.hpp"
#include "solver/search/pruning_table.hpp"

namespace cubetab {

class Subgroup;

/// Any threads may use one at once.
class CosetGraph {
 public:
  /// In place of a state of the automaton.
  static constexpr std::uint16_t kBarred = 0xffff;

  CosetGraph(const Subgroup& subgroup, const Table& cosets, unsigned threads);

  [[nodiscard]] const Table& table() const { return table_.table(); }
  [[nodiscard]] const AddressedEntries& entries() const { return table_.entries(); }
  [[nodiscard]] const Follower& follower() const { return follower_; }
  [[nodiscard]] const Branching& branching() const { return branching_; }
  [[nodiscard]] std::size_t moves() const { return branching_.moves(); }

  /// `state` is of the whole puzzle, and the moves can make it.
  [[nodiscard]] Cursor cursor_of(const Permutation& state) const;
  [[nodiscard]] std::size_t distance_of(Cursor cursor) const { return entries().value_at(cursor.address); }
  /// The first shortest way into the subgroup, if the moves are tried in this `order`. It is given as places
  /// in that order.
  [[nodiscard]] Path way_in(Cursor from, std::span<const Point> order) const;

  /// The state of the automaton after a move that has `remaining` more after it. It is kBarred if the
  /// sequence would not be canonical, or would end in a move that a sweep makes.
  [[nodiscard]] std::uint16_t after(std::size_t automaton, std::size_t move, std::size_t remaining) const {
    return (remaining == 0 ? last_states_ : next_states_)[automaton * moves() + move];
  }
  /// Whether a move of the images is one map of a whole page, and one move of each real state. That needs a
  /// table with lines, which tells all the moves apart.
  [[nodiscard]] bool has_page_maps() const { return !real_moves_.empty(); }
  /// If so: all entries, in one piece.
  [[nodiscard]] const std::uint8_t* bytes() const { return bytes_; }
  /// If so: for each move of a cursor's image, that of its real state.
  [[nodiscard]] const Permutation& real_moves(std::size_t frame) const { return real_moves_[frame]; }

 private:
  PruningTable table_;
  const Follower& follower_;
  Branching branching_;
  std::vector<std::uint16_t> next_states_;
  std::vector<std::uint16_t> last_states_;
  const std::uint8_t* bytes_ = nullptr;
  /// The entries of a file that is not compressed, whose frames lie apart.
  std::vector<std::uint8_t> copy_;
  std::vector<Permutation> real_moves_;
};

}  // namespace cubetab
