#include "cli/bench/measure.hpp"

#include <fmt/format.h>
#include <omp.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/bench/bandwidth.hpp"
#include "core/error.hpp"
#include "gen/build/table_builder.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::bench {
namespace {

constexpr double kBytesPerLine = 16;
constexpr unsigned kRunsInCache = 5;

/// A setting, and what each of its runs gave.
struct Series {
  Workload workload;
  Isa isa;
  unsigned threads;
  std::uint64_t states = 0;
  std::vector<double> setup_seconds{};
  std::vector<double> seconds{};
  std::vector<double> pulled_bytes_per_second{};
  std::vector<double> moved_bytes_per_second{};
};

/// Times the levels of one search. Level 0 only marks the goals, and counts as set-up.
struct LevelClock {
  double first = 0;
  double last = 0;
  double dense_seconds = 0;
  SweepWork dense{};
  bool in_dense_level = false;

  void swept(const SweepWork& work) {
    in_dense_level = work.is_dense;
    if (!in_dense_level) return;
    dense += work;
  }

  void finished(const Histogram& histogram) {
    const double now = omp_get_wtime();
    if (histogram.depth() == 0) first = now;
    if (in_dense_level) dense_seconds += now - last;
    last = now;
  }

  [[nodiscard]] double dense_bytes_per_second(std::uint64_t lines) const {
    return dense_seconds > 0 ? kBytesPerLine * static_cast<double>(lines) / dense_seconds : 0;
  }
};

TableBuilder make_builder(const Workload& workload, SearchOptions search, std::uint64_t memory) {
  return {catalogue_problem(std::string(workload.table), kHalfTurns),
          {.search = std::move(search),
           .symmetry = workload.symmetry,
           .search_kind = SearchKind::kIndexed,
           .memory = memory}};
}

void run_once(Series& series, std::uint64_t memory) {
  LevelClock clock;
  SearchOptions search;
  search.threads = series.threads;
  search.isa = series.isa;
  search.on_sweep = [&](const SweepWork& work) { clock.swept(work); };
  search.on_level = [&](const Histogram& histogram) { clock.finished(histogram); };
  const double start = omp_get_wtime();
  const Histogram histogram = make_builder(series.workload, std::move(search), memory).count();
  if (const std::uint64_t digest = digest_of(histogram.counts); digest != series.workload.digest) {
    throw Error(fmt::format(
        "{} with {} x {} gave the digest {:016x}, not {:016x}: this machine or this program is faulty",
        series.workload.name, isa_name(series.isa), series.threads, digest, series.workload.digest));
  }
  series.states = histogram.states();
  series.setup_seconds.push_back(clock.first - start);
  series.seconds.push_back(clock.last - clock.first);
  series.pulled_bytes_per_second.push_back(clock.dense_bytes_per_second(clock.dense.pulled));
  series.moved_bytes_per_second.push_back(clock.dense_bytes_per_second(clock.dense.moved()));
}

/// Each workload starts with the series that its speed-ups refer to.
std::vector<Series> make_series(const BenchPlan& plan) {
  std::vector<Series> all;
  for (const Workload& workload : plan.workloads) {
    for (const unsigned threads : plan.threads) all.push_back({workload, plan.isas.back(), threads});
    if (!workload.in_cache && !plan.all_isas_everywhere) continue;
    for (auto isa = plan.isas.rbegin() + 1; isa != plan.isas.rend(); ++isa)
      all.push_back({workload, *isa, plan.threads.back()});
  }
  return all;
}

void check_resources(const BenchPlan& plan) {
  SearchOptions search;
  search.threads = plan.threads.back();
  if (search.threads > static_cast<unsigned>(omp_get_thread_limit())) {
    throw InputError(
        fmt::format("OMP_THREAD_LIMIT does not allow {} threads (see --threads)", search.threads));
  }
  for (const Workload& workload : plan.workloads)
    make_builder(workload, search, plan.memory).check(std::nullopt);
}

Measurement summarize(const Series& series, const Series& baseline, double bandwidth) {
  Measurement row;
  row.workload = series.workload.name;
  row.isa = isa_name(series.isa);
  row.threads = series.threads;
  row.runs = static_cast<unsigned>(series.seconds.size());
  row.states = series.states;
  row.digest = fmt::format("{:016x}", series.workload.digest);
  row.setup_seconds = median(series.setup_seconds);
  row.seconds = median(series.seconds);
  row.states_per_second = static_cast<double>(row.states) / row.seconds;
  row.speedup = median(baseline.seconds) / row.seconds;
  row.spread = spread_of(series.seconds);
  row.pulled_bytes_per_second = median(series.pulled_bytes_per_second);
  row.read_bytes_per_second = bandwidth;
  row.bandwidth_share = row.pulled_bytes_per_second / bandwidth;
  row.moved_bytes_per_second = median(series.moved_bytes_per_second);
  row.moved_share = row.moved_bytes_per_second / bandwidth;
  return row;
}

}  // namespace

std::vector<unsigned> thread_sweep(unsigned most, const Machine& machine) {
  std::set<unsigned> counts{most, machine.cores, machine.cores / std::max(1U, machine.sockets)};
  for (unsigned count = 1; count < most; count *= 2) counts.insert(count);
  return {counts.lower_bound(1), counts.upper_bound(most)};
}

BenchResult run_benchmark(const BenchPlan& plan, const Machine& machine) {
  check_resources(plan);
  // Otherwise OpenMP may start fewer threads than a row claims.
  omp_set_dynamic(0);
  std::vector<Series> all = make_series(plan);
  std::map<unsigned, std::vector<double>> bandwidths;
  for (unsigned repeat = 1; repeat <= plan.repeats; ++repeat) {
    if (plan.on_progress) plan.on_progress(fmt::format("repeat {} of {}", repeat, plan.repeats));
    for (const unsigned threads : plan.threads)
      bandwidths[threads].push_back(read_bandwidth(plan.bandwidth_buffer_bytes, threads));
    for (Series& series : all) {
      for (unsigned run = 0; run < (series.workload.in_cache ? kRunsInCache : 1); ++run)
        run_once(series, plan.memory);
    }
  }
  BenchResult result{CUBETAB_VERSION, machine, plan.bandwidth_buffer_bytes, {}};
  const Series* baseline = all.data();
  for (const Series& series : all) {
    if (series.workload.name != baseline->workload.name) baseline = &series;
    result.measurements.push_back(summarize(series, *baseline, median(bandwidths[series.threads])));
  }
  return result;
}

}  // namespace cubetab::bench
