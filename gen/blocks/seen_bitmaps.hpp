// The state of a search between levels: two bitmaps, and masks with a bit for each line.
//
// The current bitmap holds the states up to the last finished level, and a sweep only reads it. The other
// lags one level behind, and the sweep writes the next level into it. Pulling from all states seen, and not
// from the frontier alone, finds the same new states and saves a third bitmap.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/prefetch.hpp"
#include "gen/blocks/homes.hpp"
#include "gen/blocks/line_mask.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

/// The line with these set.
Line first_bits(std::size_t count);

/// A block of the current bitmap, as the source of a pull.
struct SourceBlock {
  const Line* lines = nullptr;
  /// The lines that the last level may have changed, and how many they are. No other line can bring anything
  /// new.
  const std::uint64_t* changed = nullptr;
  std::size_t changed_lines = 0;
};

/// Some consecutive lines of one block, from a multiple of 64 on: one piece of work. Only one thread at a
/// time writes to it.
struct Patch {
  std::size_t block;
  std::size_t first_line;
  std::size_t lines;
  const Line* before;
  Line* after;
  /// Where `after` differs from `before` at the start. Null if it may do so anywhere.
  const std::uint64_t* was_changed;
  std::uint64_t* changed;
  /// The lines that may still lack a state.
  std::uint64_t* open;
  /// Whether an earlier part of this level has set `after`, and marked in `changed` what it wrote to.
  bool is_begun = false;
};

/// Where a sweep writes the next level.
enum class NextLevel : std::uint8_t { kLaggingBitmap, kElsewhere };

class SeenBitmaps {
 public:
  /// Holds the blocks of `homes`, which must outlive it.
  SeenBitmaps(const Homes& homes, std::size_t lines, NextLevel next);
  static double bytes(double blocks, std::size_t lines, NextLevel next);

  [[nodiscard]] SourceBlock block(std::size_t number) const;
  /// Without a lagging bitmap, the caller supplies `after`.
  [[nodiscard]] Patch patch(std::size_t block, std::size_t first_line, std::size_t lines) const;
  [[nodiscard]] Patch whole(std::size_t block) const { return patch(block, 0, lines_); }
  /// The lines that the last level changed, in all blocks.
  [[nodiscard]] std::uint64_t changed_lines() const;

  // These change the current bitmap, as if the last level had done so.
  /// For a block that is empty so far.
  void load(std::size_t block, const Line* seen);
  /// The blocks of its page from this one on. Whoever changes a line must mark it, unless a sweep has done
  /// so.
  [[nodiscard]] Line* current(std::size_t block) const { return current_[block]; }
  /// All blocks of a page in the current bitmap, as words.
  [[nodiscard]] std::span<std::uint64_t> words_of_page(std::size_t page) const {
    const std::size_t blocks = homes_.blocks_per_page();
    return {reinterpret_cast<std::uint64_t*>(current(page * blocks)),
            blocks * lines_ * kLineBits / kWordBits};
  }
  /// Any threads may call it at once.
  void mark_changed(std::size_t block, std::size_t line) {
    if (mark_shared(last_.masks[block], line))
      std::atomic_ref(*last_.lines[block]).fetch_add(1, std::memory_order_relaxed);
  }
  void prefetch_mark(std::size_t block, std::size_t line) const {
    prefetch_memory<2>(last_.masks[block] + line / kWordBits);
  }
  /// Marks all lines of `block` as changed, or none.
  void mark_all(std::size_t block, bool changed);

  [[nodiscard]] Line* lagging(std::size_t block) const { return lagging_[block]; }
  /// Each node's part of the lagging bitmap as plain memory, until the next sweep. That then starts it
  /// afresh.
  [[nodiscard]] std::vector<std::span<Line>> lend_lagging();
  /// For the rest of this level, the patches of `block` are begun.
  void mark_begun(std::size_t block) { *is_begun_[block] = 1; }

  /// Empties a block of both bitmaps, and opens its lines.
  void clear(std::size_t block);
  /// Marks all lines of `block` as open.
  void open_all(std::size_t block);
  /// Counts the changed lines of `block`, once all its patches are written.
  void close(std::size_t block);
  /// Makes the written level the last one, once all blocks are closed.
  void advance();

 private:
  struct Changes {
    BlockArray<std::uint64_t> masks;
    BlockArray<std::uint32_t> lines;
  };

  void set_all(std::uint64_t* mask) const;

  const Homes& homes_;
  std::size_t lines_;
  std::size_t words_;
  BlockArray<Line> current_;
  /// It does not exist for NextLevel::kElsewhere.
  BlockArray<Line> lagging_;
  bool lags_by_one_;
  Changes last_;
  Changes next_;
  BlockArray<std::uint64_t> open_;
  BlockArray<std::uint8_t> is_begun_;
};

}  // namespace cubetab
