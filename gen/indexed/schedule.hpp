// Cuts the lines of some blocks into patches, and those into runs for threads to take in turn.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cubetab {

struct Schedule {
  /// Blocks are cut into this many patches, of this many lines.
  std::size_t patches_per_block;
  std::size_t patch_lines;
  /// Of all blocks.
  std::size_t patches;
  /// A run has this many consecutive patches.
  std::size_t run;

  [[nodiscard]] std::size_t runs() const { return (patches + run - 1) / run; }
};

/// Whether a block may be cut into several patches.
enum class Cuts : std::uint8_t { kAny, kNone };

Schedule make_schedule(std::size_t blocks, std::size_t lines, unsigned threads, Cuts cuts = Cuts::kAny);

}  // namespace cubetab
