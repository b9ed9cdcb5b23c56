#include "gen/indexed/level.hpp"

#include <algorithm>
#include <queue>

namespace cubetab {
namespace {

/// The effort of the busiest of some equal threads, of which the first to be idle takes the next run.
std::uint64_t busiest_of(unsigned threads, std::span<const SweepResult> runs) {
  std::priority_queue efforts{std::greater<>(), std::vector<std::uint64_t>(threads)};
  std::uint64_t most = 0;
  for (const SweepResult& run : runs) {
    const std::uint64_t effort = efforts.top() + run.work.effort();
    efforts.pop();
    efforts.push(effort);
    most = std::max(most, effort);
  }
  return most;
}

}  // namespace

SweepResult& SweepResult::operator+=(const SweepResult& other) {
  new_states += other.new_states;
  work += other.work;
  return *this;
}

IndexedLevel IndexedLevel::part(std::size_t number, std::size_t parts) const {
  const double share = (done_after - done_before) / static_cast<double>(parts);
  IndexedLevel result = *this;
  result.done_before = done_before + share * static_cast<double>(number);
  result.done_after = result.done_before + share;
  return result;
}

void IndexedLevel::report(Team::Seat seat, std::size_t done, std::size_t total) const {
  if (seat.thread != 0 || !options.on_progress) return;
  const double states = tables.whole().states;
  options.on_progress(depth, states * part(done, total).done_before, states);
}

SweepResult IndexedLevel::share_out(const std::function<std::size_t(std::size_t)>& runs,
                                    const std::function<SweepResult(Team::Seat, std::size_t)>& sweep) const {
  const Team& team = tables.team();
  std::vector<std::vector<SweepResult>> results(team.nodes());
  for (std::size_t node = 0; node < team.nodes(); ++node) results[node].resize(runs(node));
  team.share_out(runs, [&](Team::Seat seat, std::size_t run) {
    if (stop.stop_requested()) return;
    results[seat.node][run] = sweep(seat, run);
    report(seat, run, results[seat.node].size());
  });

  SweepResult total;
  for (std::size_t node = 0; node < team.nodes(); ++node) {
    for (const SweepResult& result : results[node]) total += result;
    if (options.on_sweep)
      total.work.busiest = std::max(total.work.busiest, busiest_of(team.threads_of(node), results[node]));
  }
  return total;
}

}  // namespace cubetab
