#include "cli/bench/series.hpp"

#include <fmt/format.h>
#include <omp.h>

#include "core/error.hpp"

namespace cubetab::bench {
namespace {

/// Times the levels of one search. Level 0 only marks the goals, and counts as set-up.
struct LevelClock {
  double first = 0;
  double last = 0;
  double dense_seconds = 0;
  SweepWork dense{};
  bool in_dense_level = false;

  void swept(const SweepWork& work) {
    in_dense_level = work.is_dense;
    if (in_dense_level) dense += work;
  }

  void finished(const Histogram& histogram) {
    const double now = omp_get_wtime();
    if (histogram.depth() == 0) first = now;
    if (in_dense_level) dense_seconds += now - last;
    last = now;
  }

  [[nodiscard]] double dense_bytes_per_second(std::uint64_t lines) const {
    return dense_seconds > 0 ? static_cast<double>(lines * sizeof(Line)) / dense_seconds : 0;
  }
};

}  // namespace

void Series::run_for(double seconds) {
  const double end = omp_get_wtime() + seconds;
  do {
    run_once();
  } while (omp_get_wtime() < end);
}

void Series::run_once() {
  LevelClock clock;
  SearchOptions search = search_;
  search.on_sweep = [&](const SweepWork& work) { clock.swept(work); };
  search.on_level = [&](const Histogram& histogram) {
    clock.finished(histogram);
    if (histogram.states() == workload_->states && whole_seconds_.empty() &&
        search_.topology.nodes.size() > 1)
      resident_bytes_ = resident_bytes_by_node();
  };
  const double start = omp_get_wtime();
  const Histogram histogram = workload_->builder(std::move(search), memory_).count();
  if (const std::optional<std::string> fault = checker_->fault_of(histogram.counts)) {
    throw Error(fmt::format("{} with {} x {} gave {}: this machine or this program is faulty",
                            workload_->name, isa_name(search_.isa), search_.threads, *fault));
  }
  setup_seconds_.push_back(clock.first - start);
  level_seconds_.push_back(clock.last - clock.first);
  whole_seconds_.push_back(clock.last - start);
  pulled_bytes_per_second_.push_back(clock.dense_bytes_per_second(clock.dense.pulled));
  moved_bytes_per_second_.push_back(clock.dense_bytes_per_second(clock.dense.moved()));
  if (clock.dense.read != 0)
    remote_share_ = static_cast<double>(clock.dense.remote) / static_cast<double>(clock.dense.read);
}

Measurement Series::summary(double bandwidth) const {
  const double seconds = median(level_seconds_);
  const double pulled = median(pulled_bytes_per_second_);
  const double moved = median(moved_bytes_per_second_);
  return {.workload = workload_->name,
          .isa = std::string(isa_name(search_.isa)),
          .threads = search_.threads,
          .runs = static_cast<unsigned>(level_seconds_.size()),
          .states = workload_->states,
          .digest = fmt::format("{:016x}", checker_->digest()),
          .setup_seconds = median(setup_seconds_),
          .seconds = seconds,
          .states_per_second = static_cast<double>(workload_->states) / seconds,
          .spread = spread_of(level_seconds_),
          .pulled_bytes_per_second = pulled,
          .read_bytes_per_second = bandwidth,
          .bandwidth_share = pulled / bandwidth,
          .moved_bytes_per_second = moved,
          .moved_share = moved / bandwidth,
          .remote_share = remote_share_,
          .checked_by = std::string(checker_->method())};
}

}  // namespace cubetab::bench
