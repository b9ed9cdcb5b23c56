// One thread's depth-first search over the table of cosets, for the sequences that can still reach the
// subgroup in time. It is the first phase of the two-phase solver cut down to one table, one frame and
// cursors, which makes a child several times cheaper, and it may stop short of the end.
//
// It takes a batch of nodes at a time, so that the misses of their children overlap. The first turn of each
// face is probed first: if that is two moves too far, so are the others.
#pragma once

#include <functional>

#include "core/unset_vector.hpp"
#include "solver/search/branching.hpp"
#include "solver/search/pruning_table.hpp"
#include "tables/probe/follower.hpp"

namespace cubetab {

class Subgroup;

/// What all descents share.
struct CosetGraph {
  CosetGraph(const Subgroup& subgroup, const Table& cosets, unsigned threads);

  /// `state` is of the whole puzzle, and the moves can make it.
  [[nodiscard]] Cursor cursor_of(const Permutation& state) const;
  [[nodiscard]] std::size_t distance_of(Cursor cursor) const { return table.entries().value_at(cursor.address); }
  /// The first shortest way into the subgroup, if the moves are tried in this `order`. It is given as places
  /// in that order.
  [[nodiscard]] Path way_in(Cursor from, std::span<const Point> order) const;

  struct Branch {
    std::uint16_t move;
    /// The state of the automaton after it.
    std::uint16_t next;
    /// How many of the following branches are its siblings.
    std::uint16_t siblings;
    bool is_swept;
  };

  PruningTable table;
  const Follower& follower;
  Branching branching;
  std::vector<Branch> branches;
  /// For each state of the automaton, the places in `branches` of those that are no one's sibling.
  std::vector<std::vector<std::uint32_t>> leaders;
};

class Descent {
 public:
  struct Node {
    Cursor cursor;
    /// In the level before.
    std::uint32_t parent = 0;
    std::uint16_t move = 0;
    std::uint16_t automaton = Branching::kStart;
  };
  /// Gets a batch of nodes, whose parents are the last batch of the depth before.
  using Visit = std::function<void(std::size_t depth, std::span<const Node> nodes)>;

  /// `graph` must outlive it.
  explicit Descent(const CosetGraph& graph) : graph_(graph) {}

  /// Visits the nodes up to `depth` moves below `roots`, on the way to the subgroup in just `length` moves.
  /// The last of those is none that a sweep makes.
  void run(std::span<const Node> roots, std::size_t depth, std::size_t length, const Visit& visit);
  /// For a node of the batch in hand: returns its root, and gives the `path` from there.
  std::size_t trace(std::size_t depth, std::size_t node, Path& path) const;

 private:
  struct Try {
    std::uint32_t parent;
    std::uint32_t branch;
  };

  void descend(std::size_t depth, const Visit& visit);
  /// Probes `tries_`, and appends to the next level those that pass. Returns their bounds.
  std::span<const std::uint8_t> probe(std::size_t depth);

  const CosetGraph& graph_;
  std::size_t last_depth_ = 0;
  std::size_t length_ = 0;
  std::vector<UnsetVector<Node>> levels_;
  UnsetVector<Try> tries_;
  UnsetVector<Try> promising_;
  UnsetVector<std::uint64_t> entries_;
  UnsetVector<std::uint8_t> bounds_;
};

}  // namespace cubetab
