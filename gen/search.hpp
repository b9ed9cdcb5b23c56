// The breadth-first search over an indexed space. Its results do not depend on the threads or the kernels.
#pragma once

#include "core/index.hpp"
#include "gen/levels.hpp"
#include "gen/plan/space.hpp"
#include "gen/search_options.hpp"

namespace cubetab {

/// Where the finished levels go.
class LevelSink {
 public:
  LevelSink() = default;
  LevelSink(const LevelSink&) = delete;
  LevelSink& operator=(const LevelSink&) = delete;
  virtual ~LevelSink() = default;

  /// Comes before the patches of each level from 1 on. The level may turn out empty.
  virtual void begin_level(std::size_t depth) = 0;
  /// The new states are after & ~before, in the changed lines. It is called from all threads at once.
  virtual void record(const Patch& patch) noexcept = 0;
  /// The search stops early, and the states that `levels` has not seen are at `depth` or beyond.
  virtual void cut_off(const BlockSource& levels, std::size_t depth) = 0;
};

/// `sink` may be null. Throws Error if the counts of a whole search do not sum to the states of `space`.
Histogram search(const Space& space, const Index& index, const SearchOptions& options, LevelSink* sink);

}  // namespace cubetab
