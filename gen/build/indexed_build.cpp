#include "gen/build/indexed_build.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "gen/indexed/search.hpp"
#include "gen/parallel.hpp"
#include "gen/plan/cost.hpp"
#include "tables/format/layout_fields.hpp"

namespace cubetab {
namespace {

/// Up to this many steps, their maps are counted and not bounded. It takes under half a second.
constexpr double kMaxCountedSteps = 2e6;
/// Its rank and the size of its class, which the search has a copy of.
constexpr double kBytesPerStoredPage = 6;
/// What MPI itself takes.
constexpr double kMpiBytes = 12 << 20U;
/// Each buffer of a NUMA node is rounded to huge pages.
constexpr double kNodeBytes = 2 * kHugePage;

struct StepCounts {
  double stored_pages;
  double line_maps;
  double bit_maps;
  /// Pairs of a bit map and a symmetry.
  double shuffles;
};

StepCounts count_steps(const Space& space, const Layout& layout, unsigned threads, bool quick) {
  const auto moves = static_cast<double>(space.moves.size());
  const double stored =
      likely_classes(static_cast<double>(layout.pages()), static_cast<double>(layout.symmetries.size()));
  if (quick || stored * moves > kMaxCountedSteps) {
    const double steps = std::ceil(stored) * moves;
    if (quick && steps < 1000) return {std::ceil(stored), steps, steps, steps};
    const double bit_maps = std::min(steps, most_maps(layout.bit, layout));
    return {std::ceil(stored), layout.absolute_line ? moves : std::min(steps, most_maps(layout.line, layout)),
            bit_maps, std::min(steps, bit_maps * static_cast<double>(layout.symmetries.size()))};
  }
  const Index index(classified(layout, parallel_for_each(threads)));
  const StepList list(index, index.all_pages(), space.moves, parallel_for_each(threads));
  std::vector<bool> paired(list.bit_moves.size() * layout.symmetries.size());
  for (const Step& step : list.steps) paired[step.bit_map * layout.symmetries.size() + step.symmetry] = true;
  return {static_cast<double>(index.stored_pages()), static_cast<double>(list.line_moves.size()),
          static_cast<double>(list.bit_moves.size()),
          static_cast<double>(std::count(paired.begin(), paired.end(), true))};
}

}  // namespace

std::uint64_t IndexedBuild::index_bytes() const {
  FieldWriter out;
  write_layout(out, layout_);
  return out.written().size() + (layout_.symmetries.size() == 1 ? 0 : layout_.pages());
}

Addressing IndexedBuild::make_index(const ForEach& for_each) const {
  return std::make_shared<const Index>(classified(layout_, for_each));
}

Footprint IndexedBuild::footprint(std::optional<DistanceKind> kind) const {
  return add_up(kind, Precision::kCounted);
}

Footprint IndexedBuild::quick_footprint(std::optional<DistanceKind> kind) const {
  const Footprint bound = add_up(kind, Precision::kBound);
  return !bound.spilling && 2 * bound.memory_bytes <= static_cast<double>(task().options.memory)
             ? bound
             : footprint(kind);
}

Footprint IndexedBuild::add_up(std::optional<DistanceKind> kind, Precision precision) const {
  const Space& space = task().space;
  const SearchOptions& options = task().options.search;
  const std::size_t members = task().options.members->size();
  const Layout& layout = layout_;
  const StepCounts counts = count_steps(space, layout, options.threads, precision == Precision::kBound);
  const auto lines = static_cast<double>(layout.lines());
  const auto symmetries = static_cast<double>(layout.symmetries.size());
  const double pages = std::ceil(counts.stored_pages / static_cast<double>(members));
  const auto lanes = static_cast<double>(layout.lanes());
  const double steps = pages * static_cast<double>(space.moves.size());
  const double page_bytes = lanes * lines * sizeof(Line);
  const auto layout_bytes = static_cast<double>(layout.lines() * (2 * layout.line.width() + 12));

  Footprint needs;
  needs.index = layout.summary(static_cast<std::uint64_t>(counts.stored_pages));
  const double map_bytes =
      // Each map has an inverse.
      2 * sizeof(std::uint16_t) *
          ((counts.line_maps + symmetries) * lines +
           (counts.bit_maps + symmetries) * static_cast<double>(layout.bits())) +
      lanes * (counts.shuffles * source_lanes(static_cast<double>(layout.bits())) * sizeof(LaneShuffle) +
               counts.bit_maps * symmetries * sizeof(std::uint32_t));
  needs.memory_bytes =
      kProcessBytes + 2 * layout_bytes + map_bytes + steps * sizeof(Step) + Homes::bytes(pages, lanes) +
      options.threads * (kThreadBytes + static_cast<double>(PatchSweeper::bytes(layout.lines()))) +
      counts.stored_pages * kBytesPerStoredPage + (symmetries > 1 ? static_cast<double>(layout.pages()) : 0);
  if (members > 1) {
    needs.memory_bytes += kMpiBytes + Arrivals::bytes(steps) +
                          BlockExchange::bytes(pages * page_bytes, page_bytes, members, options.threads);
  }
  const auto nodes = static_cast<double>(Team(options.threads, options.topology).nodes());
  const double copy_bytes =
      nodes > 1 && options.numa == NumaPolicy::kPartition
          ? steps * sizeof(Step) + nodes * (map_bytes + pages * sizeof(std::uint32_t) + kNodeBytes)
          : 0;
  const double batch_bytes = Batches::bytes(steps) + options.threads * Batches::union_bytes(page_bytes);
  const Bitmaps bitmaps{
      .pages = pages,
      .shape = {.blocks_per_page = layout.lanes(), .lines = layout.lines(), .stride = layout.stride()},
      .frontiers = Frontiers::kLeftOut,
      .bytes = SeenBitmaps::bytes(pages * lanes, layout.lines(), NextLevel::kLaggingBitmap) + batch_bytes +
               copy_bytes,
      // The steps that lead to each page, or else the lists.
      .spilled_bytes = std::max(steps * sizeof(void*), StateLists::bytes(pages))};
  return with_bitmaps(needs, bitmaps, kind,
                      counts.stored_pages * lanes * lines * static_cast<double>(layout.stride()));
}

}  // namespace cubetab
