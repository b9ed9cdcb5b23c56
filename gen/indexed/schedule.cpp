#include "gen/indexed/schedule.hpp"

#include <algorithm>

#include "gen/blocks/line_mask.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {
namespace {

/// Keeps the threads within an eighth of each other where blocks are few. A part of a block reads as much of
/// its sources as the whole does, so finer cuts would cost more than they save.
constexpr std::size_t kPatchesPerThread = 8;
/// The last run of a thread then takes a few percent of its time at most.
constexpr std::size_t kRunsPerThread = 64;
/// A longer run than two huge pages gains no locality, and would delay a stop.
constexpr std::size_t kMaxRunLines = (std::size_t{4} << 20U) / sizeof(Line);

}  // namespace

Schedule make_schedule(std::size_t blocks, std::size_t lines, unsigned threads, Cuts cuts) {
  const bool may_cut = cuts == Cuts::kAny && threads > 1 && blocks != 0;
  const std::size_t wanted = may_cut ? (kPatchesPerThread * threads + blocks - 1) / blocks : 1;
  const std::size_t patch_lines = std::max<std::size_t>(1, words_for(lines) / wanted) * kWordBits;
  const std::size_t per_block = (lines + patch_lines - 1) / patch_lines;
  const std::size_t patches = blocks * per_block;
  const std::size_t run = std::min(patches / (kRunsPerThread * threads), kMaxRunLines / patch_lines);
  return {.patches_per_block = per_block,
          .patch_lines = patch_lines,
          .patches = patches,
          .run = std::max<std::size_t>(1, run)};
}

}  // namespace cubetab
