// Where a sweep leaves the new level if there is no room for a second bitmap. The level goes in rounds, and
// one round's results travel while the next is swept.
#pragma once

#include "core/index/page_range.hpp"
#include "gen/blocks/seen_bitmaps.hpp"

namespace cubetab {

class LevelStore {
 public:
  LevelStore() = default;
  LevelStore(const LevelStore&) = delete;
  LevelStore& operator=(const LevelStore&) = delete;
  virtual ~LevelStore() = default;

  /// Returns the number of rounds.
  virtual std::size_t begin_level() = 0;
  /// Returns the pages to sweep.
  virtual PageRange begin_round(std::size_t round) = 0;
  /// Takes the changed lines of a whole block. It is called from all threads at once.
  virtual void keep(const Patch& patch) noexcept = 0;
  /// Puts all that was kept into the current bitmap. A level that is given up is not ended.
  virtual void end_level(const SeenBitmaps& bitmaps) = 0;
  /// Memory that is not needed between levels.
  [[nodiscard]] virtual std::span<Line> idle_memory() const = 0;
};

}  // namespace cubetab
