#include "gen/build/several_tables.hpp"

#include <algorithm>

#include "core/system/pipeline.hpp"
#include "core/system/threads.hpp"

namespace cubetab {

std::vector<TableBuilder> plan_tables(std::vector<TableRequest> requests, unsigned threads) {
  std::vector<std::optional<TableBuilder>> planned(requests.size());
  on_threads(threads)(requests.size(), [&](std::size_t number) {
    planned[number].emplace(std::move(requests[number].problem), std::move(requests[number].options));
  });
  std::vector<TableBuilder> builders;
  builders.reserve(planned.size());
  for (std::optional<TableBuilder>& builder : planned) builders.push_back(std::move(builder).value());
  return builders;
}

unsigned check_tables(std::span<const TableBuilder> builders, std::optional<DistanceKind> kind,
                      unsigned threads) {
  // One table checks itself before it starts.
  if (builders.size() < 2) return 1;
  bool are_small = true;
  double bytes = 0;
  for (const TableBuilder& builder : builders) {
    const BuildOptions& options = builder.options();
    bytes += builder.check(builder.counts_classes() ? std::nullopt : kind).memory_bytes;
    // A table that is named twice would have two builds for one checkpoint.
    are_small = are_small && options.members == &alone() && options.spares_threads &&
                options.search.threads == 1 && !options.checkpoints.seconds &&
                bytes <= static_cast<double>(options.memory);
  }
  return are_small ? static_cast<unsigned>(std::min<std::size_t>(threads, builders.size())) : 1;
}

void build_tables(std::size_t count, unsigned at_once, const std::function<void(std::size_t)>& build,
                  const std::function<void(std::size_t)>& report) {
  // Each table has the slot of its number.
  std::size_t started = 0;
  const auto start = [&](std::size_t /*slot*/) { return started++ < count; };
  run_pipeline({.threads = at_once, .slots = count + 1, .start = start, .work = build, .finish = report});
}

}  // namespace cubetab
