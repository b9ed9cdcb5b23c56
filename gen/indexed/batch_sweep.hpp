// Sweeps a dense level batch by batch. A page is in several, so the threads of its node take turns on it:
// whichever visit comes first starts it, and the last counts it. The result is the same in any order.
#pragma once

#include <mutex>

#include "gen/indexed/batches.hpp"
#include "gen/indexed/level.hpp"

namespace cubetab {

class BatchSweep {
 public:
  /// `batches` has those of each node.
  BatchSweep(const PlacedTables& tables, std::vector<Batches> batches);

  /// There must be two bitmaps.
  SweepResult sweep(const IndexedLevel& level);

 private:
  class Lookahead;
  class Worker;

  /// All of it is in the node's own memory.
  struct Node {
    Batches batches;
    /// For each page, its visits so far in this level.
    std::vector<std::uint8_t> visited{};
    /// A page has the one that its number gives, modulo their count.
    std::vector<std::mutex> locks{};
    /// Those of each of its threads.
    Buffer<Line> unions{};
  };

  std::vector<Node> nodes_;
};

}  // namespace cubetab
