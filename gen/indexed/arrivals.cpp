#include "gen/indexed/arrivals.hpp"

#include <algorithm>

namespace cubetab {
namespace {

/// The last run of a thread then takes a few percent of a round at most.
constexpr std::size_t kReaderRunsPerThread = 32;

}  // namespace

Arrivals::Arrivals(const Communicator& members, const PlacedTables& tables, const SeenBitmaps& bitmaps)
    : exchange_(members, tables.whole().index, tables.whole().steps, bitmaps, tables.team().threads()),
      readers_(tables.team().nodes()) {
  tables.team().for_each_node([&](std::size_t node) {
    readers_[node].resize(exchange_.rounds());
    for (const std::uint32_t page : tables.homes().pages_of(node)) {
      const std::span<const Step> steps = tables.of(node).steps.of_page(page);
      for (std::uint32_t move = 0; move < steps.size(); ++move) {
        if (tables.homes().pages().contains(steps[move].page)) continue;
        const BlockExchange::Ticket ticket = exchange_.ticket(steps[move].page);
        readers_[node][ticket.round].push_back({.page = page, .move = move, .place = ticket.place});
      }
    }
  });
}

SweepResult Arrivals::pull(const IndexedLevel& level, PatchSweepers& sweepers) {
  SweepResult total;
  for (std::size_t round = 0; round < exchange_.rounds(); ++round) {
    exchange_.receive(round);
    const auto runs = [&](std::size_t node) {
      return std::min(readers_[node][round].size(),
                      kReaderRunsPerThread * level.tables.team().threads_of(node));
    };
    const auto pull_run = [&](Team::Seat seat, std::size_t run) {
      const Readers all = readers_[seat.node][round];
      const auto starts_page = [&](std::size_t at) { return at == 0 || all[at].page != all[at - 1].page; };
      const SweepTables& tables = level.tables.of(seat.node);
      SweepResult result;
      // A page belongs to the run that has its first reader.
      for (std::size_t first = all.size() * run / runs(seat.node),
                       end = all.size() * (run + 1) / runs(seat.node);
           first < end; ++first) {
        if (!starts_page(first)) continue;
        std::size_t count = 1;
        while (first + count < all.size() && !starts_page(first + count)) ++count;
        result.work += pull_page(level, tables, sweepers.of(seat.thread, tables), all.subspan(first, count));
        if (seat.thread == 0) exchange_.make_progress();
      }
      return result;
    };
    total += level.part(round, exchange_.rounds()).share_out(runs, pull_run);
  }
  return total;
}

SweepWork Arrivals::pull_page(const IndexedLevel& level, const SweepTables& tables, PatchSweeper& sweeper,
                              Readers readers) const {
  const std::size_t lanes = tables.layout.lanes();
  const auto brings_anything = [&](const Reader& reader) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (exchange_.block(reader.place, lane).changed_lines != 0) return true;
    }
    return false;
  };
  SweepWork work;
  if (std::ranges::none_of(readers, brings_anything)) return work;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const std::size_t block = readers.front().page * lanes + lane;
    const bool is_open = sweeper.begin(level.bitmaps.whole(block));
    level.bitmaps.mark_begun(block);
    if (!is_open) continue;
    for (const Reader& reader : readers) {
      const Step& step = tables.steps.of_page(reader.page)[reader.move];
      for (const LaneShuffle& bits : tables.shuffles.of(step, lane))
        sweeper.add(
            {.step = &step, .bits = &bits, .source = exchange_.block(reader.place, bits.source_lane)});
    }
    sweeper.run(level.is_nearly_done);
    work += sweeper.work();
  }
  return work;
}

}  // namespace cubetab
