// Lets the indexed search run with one bitmap in memory. A level reads the states seen many times, and writes
// its own once. So the lines that it changes go to the disk during the sweep, and come back into the bitmap
// after it.
#pragma once

#include "gen/blocks/level_store.hpp"
#include "gen/spill/spill_plan.hpp"

namespace cubetab {

/// A round is a wave.
class DiskLevelStore final : public LevelStore {
 public:
  /// `plan` is of the kind kNewLevel.
  DiskLevelStore(const std::filesystem::path& folder, const SpillPlan& plan, const BlockShape& shape,
                 unsigned threads);

  std::size_t begin_level() override;
  PageRange begin_round(std::size_t round) override;
  void keep(const Patch& patch) noexcept override;
  void end_level(const SeenBitmaps& bitmaps) override;
  [[nodiscard]] std::span<Line> idle_memory() const override { return {lists_.data(), list_lines_}; }

 private:
  WaveShape waves_;
  BlockShape shape_;
  unsigned threads_;
  WaveFile file_;
  Buffer<Line> lists_;
  std::size_t list_lines_;
};

}  // namespace cubetab
