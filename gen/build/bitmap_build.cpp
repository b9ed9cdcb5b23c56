#include "gen/build/bitmap_build.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "core/system/atomic_file.hpp"
#include "gen/build/disk_plane.hpp"
#include "gen/build/seeding.hpp"
#include "gen/indexed/search.hpp"
#include "gen/parallel.hpp"
#include "gen/ranked/ranked_search.hpp"
#include "gen/spill/disk_level_store.hpp"
#include "gen/spill/streamed_search.hpp"

namespace cubetab {

Footprint BitmapBuild::with_bitmaps(Footprint needs, const Bitmaps& bitmaps, std::optional<DistanceKind> kind,
                                    double entries) const {
  constexpr double kWriterBytesPerThread = 2 << 20U;
  constexpr double kMostPlanes = 16;
  // A spilled search takes all that it is given, and its buffers are rounded to huge pages.
  constexpr double kSpillMargin = 4 << 20U;
  const BuildOptions& options = task().options;
  const auto limit = static_cast<double>(options.memory);
  const std::size_t depth = likely_depth(task().space, options.search);
  const double writer_bytes = options.search.threads * kWriterBytesPerThread;
  if (kind) needs.memory_bytes += writer_bytes;
  needs.writers = options.search.threads;

  const double beside_bitmaps = bitmaps.spilled_bytes + kSpillMargin + (kind ? 0 : writer_bytes);
  const double left = limit - needs.memory_bytes - beside_bitmaps;
  const bool spills = !options.spill.empty() && needs.memory_bytes + bitmaps.bytes > limit;
  const SpillTask spill{.pages = static_cast<std::size_t>(bitmaps.pages),
                        .shape = bitmaps.shape,
                        .frontiers = bitmaps.frontiers,
                        .threads = options.search.threads,
                        .memory = left};
  if (const std::optional<SpillPlan> plan = spills ? plan_spill(spill) : std::nullopt) {
    needs.memory_bytes += beside_bitmaps + plan->memory_bytes;
    needs.spilling = {.bitmap_memory = left,
                      .disk_bytes = plan->disk_bytes,
                      .level_bytes = plan->level_bytes,
                      .rounds = plan->kind == SpillPlan::Kind::kEverything ? plan->rounds : 0,
                      .levels = depth};
  } else {
    needs.memory_bytes += bitmaps.bytes;
    // A histogram seldom writes, and then makes do with what is spare.
    if (!kind)
      needs.writers = static_cast<unsigned>(
          std::clamp<double>((limit - needs.memory_bytes) / kWriterBytesPerThread, 1, needs.writers));
  }
  if (!kind) return needs;

  const double plane_bytes =
      bitmaps.pages * static_cast<double>(bitmaps.shape.blocks_per_page * bitmaps.shape.lines * sizeof(Line));
  const double planes = kind == DistanceKind::kExact ? static_cast<double>(std::bit_width(depth)) : 2;
  const double room =
      needs.spilling ? 0
                     : std::clamp(std::floor((limit - needs.memory_bytes) / plane_bytes), 0.0, kMostPlanes);
  needs.planes_in_memory = static_cast<std::size_t>(room);
  needs.memory_bytes += std::min(planes, room) * plane_bytes;
  needs.file_bytes = entries / 8 * static_cast<double>(Encoding::choose(*kind, depth, false).width);
  if (!options.spill.empty() && planes > room && needs.memory_bytes <= limit) {
    Spilling spilling = needs.spilling.value_or(Spilling{.levels = depth});
    // A level reads and writes the planes of the set bits of its value, which are half of them.
    spilling.disk_bytes += (planes - room) * plane_bytes;
    spilling.level_bytes += (planes - room) * plane_bytes;
    needs.spilling = spilling;
  }
  return needs;
}

// The index may be that of a checkpoint, and the pages of the footprint a guess, so this plans again.
std::optional<SpillPlan> BitmapBuild::spill_plan(const PageIndex& index, Frontiers frontiers,
                                                 const Footprint& needs) const {
  const std::optional<double> memory = needs.spilling.value_or(Spilling{}).bitmap_memory;
  if (!memory) return std::nullopt;
  const std::optional<SpillPlan> plan = plan_spill({.pages = index.stored_pages(),
                                                    .shape = index.shape(),
                                                    .frontiers = frontiers,
                                                    .threads = task().options.search.threads,
                                                    .memory = *memory});
  if (!plan)
    throw Error(task().problem.name + " has too little memory even for the buffers of its disk",
                Remedy::kMoreMemory);
  return plan;
}

ForEach BitmapBuild::preparing() const {
  const SearchOptions& options = task().options.search;
  ForEach for_each = parallel_for_each(options.threads);
  if (!options.on_progress) return for_each;
  return [&options, for_each = std::move(for_each), caller = std::this_thread::get_id()](
             std::size_t count, const std::function<void(std::size_t)>& body) {
    constexpr std::size_t kPartsPerReport = 256;
    for_each(count, [&](std::size_t number) {
      body(number);
      if (number % kPartsPerReport == 0 && std::this_thread::get_id() == caller)
        options.on_progress(0, static_cast<double>(number), static_cast<double>(count));
    });
  };
}

Histogram BitmapBuild::run(const Addressing& addressing, const Footprint& needs, DistancePlanes* distances,
                           CheckpointStore& checkpoints) const {
  const BuildOptions& options = task().options;
  const PageIndex& pages = *page_index_of(addressing);
  const auto stream = [&](const auto& tables, const SpillPlan& plan) {
    StreamedSearch search(pages, make_spreader(tables, options.search.threads), plan, options.spill,
                          options.search, distances);
    return drive(search, pages, distances, checkpoints);
  };

  if (const auto* index = std::get_if<std::shared_ptr<const Index>>(&addressing)) {
    const SweepTables tables(task().space, **index, options.members->own_pages(pages.stored_pages()),
                             options.search, preparing());
    const std::optional<SpillPlan> plan = spill_plan(pages, Frontiers::kLeftOut, needs);
    if (plan && plan->kind == SpillPlan::Kind::kEverything) return stream(tables, *plan);
    std::optional<DiskLevelStore> store;
    if (plan) store.emplace(options.spill, *plan, pages.shape(), options.search.threads);
    IndexedSearch search(tables, options.search,
                         {.members = options.members, .sink = distances, .store = store ? &*store : nullptr});
    if (distances != nullptr) distances->lie_as(search.homes());
    return drive(search, pages, distances, checkpoints);
  }
  require_one_process(SearchKind::kRanked);
  const RankedTables tables(*std::get<std::shared_ptr<const RankedIndex>>(addressing), task().space.moves,
                            preparing());
  if (const std::optional<SpillPlan> plan = spill_plan(pages, Frontiers::kKept, needs))
    return stream(tables, *plan);
  RankedSearch search(tables, options.search, distances);
  return drive(search, pages, distances, checkpoints);
}

Histogram BitmapBuild::drive(BitmapSearch& search, const PageIndex& index, DistancePlanes* distances,
                             CheckpointStore& checkpoints) const {
  const Space& space = task().space;
  const BuildOptions& options = task().options;
  std::optional<Histogram> resumed = checkpoints.restore(search);
  if (!resumed)
    search.fill([&] { seed_goals(space, index, search, parallel_for_each(options.search.threads)); });
  Histogram histogram = resumed ? std::move(*resumed) : Histogram{.counts = {search.count()}};
  if (options.search.on_level) options.search.on_level(histogram);

  const std::uint64_t states = space.states.narrow().value();
  if (distances != nullptr) distances->choose_base(histogram, states);
  const auto is_last_level = [&] {
    return histogram.depth() == options.search.max_depth ||
           (distances != nullptr && histogram.depth() == distances->last_level());
  };
  while (search.count() < states && !is_last_level()) {
    const std::optional<std::uint64_t> found = search.step(options.stopping.token);
    if (!found) checkpoints.save_and_stop(histogram, &search);
    if (*found == 0) break;
    histogram.counts.push_back(*found);
    if (distances != nullptr) distances->choose_base(histogram, states);
    if (options.search.on_level) options.search.on_level(histogram);
    checkpoints.save_if_due(histogram, search);
  }

  histogram.partial = search.count() < states && is_last_level();
  if (histogram.partial && distances != nullptr) distances->mark_unseen(search, histogram.depth());
  if (!histogram.partial && search.count() != states) {
    throw Error("the search counted " + std::to_string(search.count()) + " states where there are " +
                std::to_string(states) + ": this machine or this program is faulty");
  }
  return histogram;
}

Census BitmapBuild::count(const Footprint& needs) const {
  CheckpointStore checkpoints(task().options, job_header(std::nullopt), needs.writers);
  const Addressing addressing = checkpoints.found() ? checkpoints.addressing() : make_index(preparing());
  checkpoints.begin(addressing, nullptr);
  const Heeding heeding(task().options.stopping);
  Histogram histogram = run(addressing, needs, nullptr, checkpoints);
  checkpoints.discard();
  return {.histogram = std::move(histogram)};
}

Histogram BitmapBuild::write(const TableFile& file, const Footprint& needs) const {
  const BuildOptions& options = task().options;
  const Communicator& communicator = *options.members;
  CheckpointStore checkpoints(options, job_header(file.options.kind), needs.writers);
  const Addressing addressing = checkpoints.found() ? checkpoints.addressing() : make_index(preparing());
  const PageIndex& index = *page_index_of(addressing);
  const std::filesystem::path folder =
      options.spill.empty() ? absolute(behind_links(file.path)).parent_path() : options.spill;
  DistancePlanes distances(index, communicator.own_pages(index.stored_pages()), file.options.kind,
                           options.search, needs.planes_in_memory, [&] { return make_disk_plane(folder); });
  checkpoints.begin(addressing, &distances);
  const Heeding heeding(options.stopping);
  const TableHeader header =
      header_of(run(addressing, needs, &distances, checkpoints), file.options.kind, addressing);

  const auto own_entries = [&](std::uint64_t offset, std::span<std::uint8_t> out) {
    distances.fill(header.encoding, offset, out);
  };
  // The two bitmaps of the search are gone by now.
  const Shares shares{
      .members = &communicator,
      .pages = index.stored_pages(),
      .spare_bytes = 2 * index.blocks() * index.shape().lines * sizeof(Line) / communicator.size()};
  try {
    write_file(file, header, own_entries, shares);
  } catch (const Stopped&) {
    checkpoints.save_and_stop(header.histogram, nullptr);
  }
  if (file.lifetime == TableFile::Lifetime::kKept) checkpoints.discard();
  return header.histogram;
}

}  // namespace cubetab
