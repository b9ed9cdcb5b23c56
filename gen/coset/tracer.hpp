// Makes the moves of sequences on whole states, and finds where in the subgroup's bitmap they end.
#pragma once

#include <memory>

#include "core/index/index.hpp"
#include "core/space/board.hpp"
#include "gen/coset/words.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

class Subgroup;

/// Each thread has its own. A sequence comes in three parts: a root, a node's moves and a tail.
class Tracer {
 public:
  Tracer() = default;
  Tracer(const Tracer&) = delete;
  Tracer& operator=(const Tracer&) = delete;
  virtual ~Tracer() = default;

  /// The states of the roots, on the whole puzzle.
  virtual void start(std::span<const Permutation> roots) = 0;
  /// Each of `nodes` is a root and a phrase. Each of `tails` is one of those and a phrase, and gets an
  /// address.
  virtual void locate(std::span<const RowChain> nodes, std::span<const RowChain> tails,
                      Address* addresses) = 0;
};

using MakeTracer = std::function<std::unique_ptr<Tracer>()>;

/// The subgroup's bitmap. All must outlive the tracers.
struct Tracing {
  const Subgroup& subgroup;
  const Board& board;
  const Index& index;
};

/// With permutations, at about a microsecond a leaf. It serves any puzzle, and is the other's oracle.
MakeTracer plain_tracers(const Tracing& tracing);
/// With rows of bytes in the vector unit. Empty if the states or the layout do not fit those.
MakeTracer row_tracers(const Tracing& tracing, const Kernels& kernels);

}  // namespace cubetab
