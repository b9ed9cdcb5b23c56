// One thread's depth-first search for the paths of one length: an iteration of Korf's IDA* (1985). The
// optimal solver and both phases of the two-phase solver are settings of it. It finds the paths on which no
// bound is ever too large, and its caller tests them against the goal.
//
// Most of its time would go into waiting for entries, so it takes a batch of nodes at a time, and one probe
// of all their children. Four rules save most of the probes:
//
// - Tight bounds forbid moves (see endings.hpp), and the search grows the end that has fewer left.
// - A child is dropped as soon as its tight bounds, some of them inherited, leave no move at one end.
// - The probe that is likeliest to settle that, or to be too large, comes first.
// - A child that is two moves too far rules out its siblings, the other turns of its face.
#pragma once

#include <functional>

#include "solver/search/endings.hpp"
#include "solver/search/tracker.hpp"

namespace cubetab {

/// Where a search starts: at one of the tracker's origins, after some moves that are not probed.
struct Root {
  static constexpr std::size_t kMaxLead = 6;

  [[nodiscard]] std::span<const Extension> extensions() const { return {lead.data(), size}; }
  /// Of the front, if the branch is one of the front.
  [[nodiscard]] Root extended(const Branching::Branch& branch) const {
    Root longer = *this;
    longer.lead.at(longer.size++) = branch.extension;
    longer.front = branch.next;
    return longer;
  }

  std::uint16_t origin = 0;
  std::uint16_t front = Branching::kStart;
  std::uint8_t remaining = 0;
  std::uint8_t size = 0;
  std::array<Extension, kMaxLead> lead{};
};

class PrunedSearch {
 public:
  /// The most roots, and about the most children of a batch. They and their entries stay in the cache until
  /// they are read.
  static constexpr std::size_t kBatch = 768;

  /// Grown at the front alone, paths come in dictionary order, whatever the tables.
  enum class Ends : std::uint8_t { kFront, kBoth };
  struct Options {
    /// Both are grown only if the bounds have the inverse.
    Ends ends = Ends::kFront;
    /// A node at the goal of the first table is dropped if it has some moves left, but fewer than this.
    std::size_t shortest_detour = 0;
  };
  struct Leaf {
    std::size_t depth;
    std::size_t node;
  };
  struct Callbacks {
    std::function<void(Leaf)> found;
    /// It is asked once for each batch.
    std::function<bool()> stopped;
  };

  /// All must outlive it.
  PrunedSearch(const Bounds& bounds, const Branching& branching, Tracker& tracker, Options options);

  /// Probes the roots. Returns those that may be solved, which `run` takes on.
  std::span<const Node> start(std::span<const Root> roots);
  /// The largest bound of one of those.
  [[nodiscard]] std::size_t bound_of_start(std::size_t node) const;
  void run(const Callbacks& callbacks);

  [[nodiscard]] Path path_to(Leaf leaf) const;
  [[nodiscard]] std::size_t root_of(Leaf leaf) const { return levels_[leaf.depth].nodes[leaf.node].root; }
  /// For each root, the nodes that were expanded.
  [[nodiscard]] std::span<const std::uint64_t> tree_sizes() const { return tree_sizes_; }
  /// The children so far, and the entries read for them.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  using Branch = Branching::Branch;
  using ProbeSet = Bounds::ProbeSet;
  /// Four sets of probes, end to end. They are made in the order of their bits.
  using ProbeQueue = std::uint64_t;

  /// How far the bounds of a node are below its remaining moves, as far as that is known.
  struct Slack {
    /// The probes for which it is 0, and 1.
    ProbeSet tight;
    ProbeSet near;
    /// Below 0 if a bound is too large.
    std::int16_t least;
  };
  struct Level {
    std::vector<Node> nodes;
    std::vector<Slack> slacks;
  };
  struct Child {
    Node node;
    Slack slack;
    /// The first of its siblings, or itself.
    std::uint16_t leader;
    bool passes;
    ProbeQueue queue;
  };

  void descend(std::size_t depth, const Callbacks& callbacks);
  /// Makes the next level from the nodes from `first` on, and returns how far it got.
  std::size_t expand(std::size_t depth, std::size_t first, const Callbacks& callbacks);
  void add_children(const Node& parent, std::size_t place, Slack slack);
  [[nodiscard]] bool grows_at_back(const Node& parent, Slack slack) const;
  [[nodiscard]] ProbeQueue queue_of_children(const Node& parent, Slack slack, bool at_back) const;
  /// Probes the children, and makes the next level of those that pass.
  void sift(std::size_t depth);
  /// Finds out which of these pass. It uses up the list.
  void probe_children(std::size_t depth, std::span<std::uint16_t> open);
  /// Makes the queries of one table, and appends the children that need another probe.
  std::uint16_t* answer(std::size_t depth, const PruningTable& table, std::span<const Query> queries,
                        std::uint16_t* open);

  const PruningTables& tables_;
  const Branching& branching_;
  Tracker& tracker_;
  bool grows_back_;
  std::size_t shortest_detour_;
  Endings endings_;
  /// For each probe.
  std::array<std::uint8_t, Bounds::kMaxProbes> table_of_{};
  ProbeSet of_inverse_ = 0;
  /// For each number of remaining moves, the probes that are worth making.
  std::array<ProbeSet, PruningTable::kMaxBound + 1> in_reach_{};

  std::vector<Level> levels_;
  std::size_t start_depth_ = 0;
  std::vector<std::uint64_t> tree_sizes_;
  std::uint64_t work_ = 0;

  // The batch in hand.
  std::vector<Child> children_;
  std::size_t child_count_ = 0;
  std::vector<std::uint16_t> leaders_;
  std::vector<std::uint16_t> siblings_;
  /// For each table.
  std::vector<std::vector<Query>> queries_;
  std::vector<std::uint64_t> entries_;
  std::vector<std::uint8_t> answers_;
};

}  // namespace cubetab
