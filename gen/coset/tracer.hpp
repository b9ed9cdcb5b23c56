// Follows a descent with whole states, and finds where in the subgroup's bitmap its sequences end.
#pragma once

#include <memory>

#include "core/index/index.hpp"
#include "core/space/board.hpp"
#include "gen/coset/tails.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

/// Each thread has its own.
class Tracer {
 public:
  Tracer() = default;
  Tracer(const Tracer&) = delete;
  Tracer& operator=(const Tracer&) = delete;
  virtual ~Tracer() = default;

  /// The state of the only root, on the whole puzzle.
  virtual void start(const Permutation& state) = 0;
  /// As Descent::Visit, from depth 1 on.
  virtual void advance(std::size_t depth, std::span<const Descent::Node> nodes) = 0;
  /// For leaves below the last batch of `depth`.
  virtual void locate(std::size_t depth, std::span<const Leaf> leaves, Address* addresses) = 0;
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
