// A breadth-first search over a bitmap, driven by its caller: seed some states, then step a level at a time.
// A histogram is a short loop over it (gen/build/bitmap_build.cpp). Its results depend on neither the
// threads, the kernels, the number of processes nor where it was resumed.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/index/address.hpp"
#include "core/puzzle/problem.hpp"
#include "gen/blocks/seen_bitmaps.hpp"

namespace cubetab {

/// Where the finished levels go.
class LevelSink {
 public:
  LevelSink() = default;
  LevelSink(const LevelSink&) = delete;
  LevelSink& operator=(const LevelSink&) = delete;
  virtual ~LevelSink() = default;

  /// Comes before the patches of each level from 1 on. The level may turn out empty, or be given up.
  virtual void begin_level(std::size_t depth) = 0;
  /// The new states are after & ~before, in the changed lines. It is called from all threads at once.
  virtual void record(const Patch& patch) noexcept = 0;
  /// The same for new states that come as a list.
  virtual void record(std::size_t page, std::span<const InPage> states) noexcept = 0;
  /// Throws what went wrong in `record`.
  virtual void end_level() = 0;
};

/// All members of the cluster must make the same calls, except of `seed` and `load`. It starts with no state
/// seen.
class BitmapSearch {
 public:
  BitmapSearch() = default;
  BitmapSearch(const BitmapSearch&) = delete;
  BitmapSearch& operator=(const BitmapSearch&) = delete;
  virtual ~BitmapSearch() = default;

  /// Lets `put` give the first states, by `seed` or by `load`. A search that holds only some of its blocks at
  /// a time calls it for each such part, and it must give the same each time.
  virtual void fill(const std::function<void()>& put) { put(); }
  /// Adds states to the last level. Each stands for its symmetric images in other pages; those in its own
  /// page need seeds of their own. Any threads may call it at once.
  virtual void seed(std::span<const Address> addresses) = 0;
  /// Finds the next level, and returns the number of its states. Once `stop` is requested it gives the level
  /// up and returns nothing; `seen` is then still right, but the search cannot go on.
  virtual std::optional<std::uint64_t> step(const std::stop_token& stop) = 0;
  /// The number of states seen.
  [[nodiscard]] virtual std::uint64_t count() const = 0;

  /// One of this member's blocks of the states seen: where it is, or else a copy in `scratch`. Any threads
  /// may call it at once.
  [[nodiscard]] virtual const Line* seen(std::size_t block, std::vector<Line>& scratch) const = 0;
  /// Puts back one of those blocks, into a search that has seen nothing. Any threads may call it at once.
  virtual void load(std::size_t block, const Line* seen) = 0;
  /// Says what the loaded blocks of all members hold.
  virtual void resume_from(const Histogram& histogram) = 0;
};

}  // namespace cubetab
