#include "gen/indexed/patch_sweep.hpp"

#include <algorithm>

#include "gen/indexed/schedule.hpp"

namespace cubetab {
namespace {

SweepResult sweep_patch(const IndexedLevel& level, std::size_t node, PatchSweeper& sweeper,
                        const Patch& patch) {
  const SweepTables& tables = level.tables.of(node);
  const Homes& homes = level.tables.homes();
  const std::size_t lanes = homes.blocks_per_page();
  const std::size_t page = patch.block / lanes;
  if (sweeper.begin(patch)) {
    for (const Step& step : tables.steps.of_page(page)) {
      if (!homes.pages().contains(step.page)) continue;
      for (const LaneShuffle& bits : tables.shuffles.of(step, patch.block % lanes)) {
        sweeper.add({.step = &step,
                     .bits = &bits,
                     .source = level.bitmaps.block(step.page * lanes + bits.source_lane),
                     .is_remote = homes.of_page(step.page).node != node});
      }
    }
    sweeper.run(level.is_nearly_done);
  }
  const std::uint64_t found = sweeper.count();
  if (found != 0 && level.sink != nullptr) level.sink->record(sweeper.patch());
  return {.new_states = found * level.tables.weight(page), .work = sweeper.work()};
}

/// `pages` has some for each node.
SweepResult sweep_pages(const IndexedLevel& level, PatchSweepers& sweepers, LevelStore* store,
                        const std::vector<std::span<const std::uint32_t>>& pages) {
  const std::size_t lanes = level.tables.whole().layout.lanes();
  const std::size_t lines = level.tables.whole().layout.lines();
  std::vector<Schedule> schedules;
  for (std::size_t node = 0; node < pages.size(); ++node) {
    schedules.push_back(make_schedule(pages[node].size() * lanes, lines, level.tables.team().threads_of(node),
                                      store != nullptr ? Cuts::kNone : Cuts::kAny));
  }
  const auto sweep_run = [&](Team::Seat seat, std::size_t run) {
    const Schedule& schedule = schedules[seat.node];
    PatchSweeper& sweeper = sweepers.of(seat.thread, level.tables.of(seat.node));
    SweepResult total;
    for (std::size_t number = run * schedule.run;
         number < std::min(schedule.patches, (run + 1) * schedule.run); ++number) {
      const std::size_t block = number / schedule.patches_per_block;
      const Patch patch = level.bitmaps.patch(pages[seat.node][block / lanes] * lanes + block % lanes,
                                              number % schedule.patches_per_block * schedule.patch_lines,
                                              schedule.patch_lines);
      const SweepResult result = sweep_patch(level, seat.node, sweeper, patch);
      if (result.new_states != 0 && store != nullptr) store->keep(sweeper.patch());
      total += result;
    }
    return total;
  };
  return level.share_out([&](std::size_t node) { return schedules[node].runs(); }, sweep_run);
}

}  // namespace

SweepResult sweep_patches(const IndexedLevel& level, PatchSweepers& sweepers, LevelStore* store) {
  const Homes& homes = level.tables.homes();
  if (store == nullptr) {
    std::vector<std::span<const std::uint32_t>> pages;
    for (std::size_t node = 0; node < homes.team().nodes(); ++node) pages.push_back(homes.pages_of(node));
    return sweep_pages(level, sweepers, store, pages);
  }
  // A search with a store has all pages, and on one node.
  SweepResult total;
  for (std::size_t round = 0, rounds = store->begin_level(); round < rounds; ++round) {
    const PageRange range = store->begin_round(round);
    total += sweep_pages(level.part(round, rounds), sweepers, store,
                         {homes.pages_of(0).subspan(range.first, range.size())});
  }
  return total;
}

}  // namespace cubetab
