// Searches the table of cosets for the sequences that can still reach the subgroup in time.
//
// A solver's depth-first search would miss the cache at every child. Here a whole slice of a level, a million
// nodes or so, is kept by page. A move takes all nodes of a page to one other page, so the children are made
// page by page: each page of the table is fetched once, and every probe of it then hits the cache. It is the
// sweep's pull, for a sparse set with a path to each member. The slices go depth first, which bounds the
// memory.
#pragma once

#include "core/unset_vector.hpp"
#include "gen/coset/coset_graph.hpp"
#include "gen/coset/words.hpp"
#include "gen/team.hpp"

namespace cubetab {

/// Some nodes of a descent that have their cursors on one page.
struct PageNodes {
  struct Trail {
    /// From the root on.
    Phrase moves;
    std::uint32_t root;
    std::uint16_t automaton;
    std::uint8_t frame;

    /// The trail of a child. `unit` is Words::unit of the number of moves so far.
    [[nodiscard]] Trail then(std::size_t move, Phrase unit, std::uint16_t next_automaton,
                             std::uint8_t next_frame) const {
      return {
          .moves = moves + (move + 1) * unit, .root = root, .automaton = next_automaton, .frame = next_frame};
    }
  };

  std::uint32_t page = 0;
  /// All that a probe reads.
  UnsetVector<InPage> places{};
  UnsetVector<Trail> trails{};
};

class Descent {
 public:
  /// At most, for its levels.
  static constexpr double kBytes = 192 << 20U;

  struct Root {
    Cursor cursor;
    std::uint16_t automaton = Branching::kStart;
  };
  struct Job {
    std::span<const Root> roots;
    /// Of the whole sequences. Their last move is none that a sweep makes.
    std::size_t length;
    /// The nodes at this depth are visited. Their moves must fit a phrase.
    std::size_t depth;
    /// It is called on all threads at once.
    std::function<void(std::size_t thread, const PageNodes& nodes)> visit;
    /// If it is set, it is asked between slices, which do not depend on the threads.
    std::function<bool(double share_done)> goes_on{};
  };

  /// Returns false if it did not go on to the end.
  static bool run(const CosetGraph& graph, const Team& team, const Job& job);

 private:
  using Level = std::vector<PageNodes>;
  /// Some nodes and a move. With page maps it is the move of their images, and leads to `page`.
  struct Pull {
    std::uint32_t page;
    std::size_t move;
    const PageNodes* parents;
  };

  Descent(const CosetGraph& graph, const Team& team, const Job& job);

  /// `level` is the part of the whole job from one share to the other.
  bool descend(const Level& level, std::size_t depth, double done_before, double done_after);
  /// The children of `slice`, unless they are visited.
  [[nodiscard]] Level expand(std::span<const PageNodes> slice, std::size_t depth) const;
  [[nodiscard]] std::vector<Pull> pulls_of(std::span<const PageNodes> slice) const;
  /// Adds the children that pass to `children`. `pulls` have one page.
  void pull_by_maps(std::span<const Pull> pulls, std::size_t depth, Level& children) const;
  /// The same for any table, node by node.
  void pull_by_cursors(std::span<const Pull> pulls, std::size_t depth, Level& children) const;

  const CosetGraph& graph_;
  const Team& team_;
  const Job& job_;
  Words words_;
  /// For each depth, the children that a node had in the last slice.
  std::vector<double> growths_;
};

}  // namespace cubetab
