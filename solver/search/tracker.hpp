// Holds the states of one thread's search, level by level, and finds their entries in the tables.
#pragma once

#include "solver/search/bounds.hpp"
#include "solver/search/branching.hpp"

namespace cubetab {

struct Node {
  /// A place in the level above.
  std::uint16_t parent;
  Extension extension;
  /// The states of the automata of both ends.
  std::uint16_t front;
  std::uint16_t back;
  /// The number of the root that it lies below.
  std::uint16_t root;
  /// What the moves that are still to be chosen must cost.
  std::uint8_t remaining;
};

/// Asks for one probe of a child that is not in a level yet.
struct Query {
  std::uint16_t parent;
  Extension extension;
  std::uint16_t probe;
  /// The asker's number for the child.
  std::uint16_t child;
};

class Tracker {
 public:
  Tracker() = default;
  Tracker(const Tracker&) = delete;
  Tracker& operator=(const Tracker&) = delete;
  virtual ~Tracker() = default;

  /// Makes these level 0. The tables must hold them.
  virtual void set_origins(std::span<const Permutation> states) = 0;
  /// Makes these children of level `depth` the next level.
  virtual void advance(std::size_t depth, std::span<const Node> children) = 0;
  /// The entry for each query about a child of level `depth`. Their probes are all of `table`.
  virtual void locate(std::size_t depth, const PruningTable& table, std::span<const Query> queries,
                      std::uint64_t* entries) = 0;
};

}  // namespace cubetab
