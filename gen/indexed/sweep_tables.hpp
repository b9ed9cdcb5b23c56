// What the moves do to a layout, in the forms that the sweeps take. None of it changes, so all threads and
// any number of searches share it.
#pragma once

#include "core/index/steps.hpp"
#include "core/space/space.hpp"
#include "gen/blocks/seen_bitmaps.hpp"
#include "gen/indexed/shuffles.hpp"
#include "gen/search_options.hpp"

namespace cubetab {

struct SweepTables {
  /// With the steps of `pages`. `table_index` must outlive this object.
  SweepTables(const Space& space, const Index& table_index, PageRange pages, const SearchOptions& options,
              const ForEach& for_each);
  /// A copy with the steps of some of those pages.
  SweepTables(const SweepTables& all, std::span<const std::uint32_t> pages);

  [[nodiscard]] std::size_t page_bytes() const { return layout.lanes() * layout.lines() * sizeof(Line); }
  /// Where a state is among the bits of its page, whose blocks lie one after the other.
  [[nodiscard]] std::size_t place_of(std::uint16_t line, std::uint16_t bit) const {
    return line * kLineBits + bit_places[bit];
  }

  /// Runs `job` with the shuffle of `bits`.
  void pull(Pull job, const LaneShuffle& bits) const {
    if (bits.kind != LaneShuffle::Kind::kIdentity) job.shuffle = &bits.shuffle;
    if (bits.kind == LaneShuffle::Kind::kBytes) job.byte_shuffle = &bits.bytes;
    kernels.pull(job);
  }
  /// Sets the masks of some lines of `patch`, from a multiple of 64 on, and returns their new states.
  std::uint64_t tally(const Patch& patch, std::size_t first, std::size_t count) const;

  const Index& index;
  const Layout& layout;
  /// All that there are.
  double states;
  /// As they act on states that are held.
  std::vector<Permutation> moves;
  Steps steps;
  Maps inverse_lines;
  Maps inverse_bits;
  Shuffles shuffles;
  /// For each lane, a line with all its states.
  std::vector<Line> full;
  /// The place of each bit of the first line.
  std::vector<std::uint32_t> bit_places;
  const Kernels& kernels;
};

}  // namespace cubetab
