#include "cli/bench/measure.hpp"

#include <fmt/format.h>
#include <omp.h>

#include <algorithm>
#include <deque>
#include <set>

#include "cli/bench/bandwidth.hpp"
#include "cli/bench/series.hpp"
#include "core/error.hpp"
#include "core/units.hpp"

namespace cubetab::bench {
namespace {

// docs/benchmarking.md states these rules.
constexpr std::size_t kLeastQuotableRuns = 3;
constexpr double kLeastQuotableSeconds = 5;
constexpr double kMostQuotableSpread = 0.05;

std::vector<std::string> caveats_of(const Series& series, const Machine& machine) {
  const std::vector<double>& seconds = series.whole_seconds();
  const std::uint64_t least_bytes = well_beyond(machine.cache_bytes);
  std::vector<std::string> caveats;
  if (series.workload().bitmap_bytes() < least_bytes) {
    caveats.push_back(fmt::format("the rung is not well beyond the caches, which would take {}",
                                  in_bytes(static_cast<double>(least_bytes))));
  }
  if (seconds.size() < kLeastQuotableRuns ||
      median(seconds) * static_cast<double>(seconds.size()) < kLeastQuotableSeconds) {
    caveats.push_back(fmt::format("it rests on fewer than {} runs, or less than {} s", kLeastQuotableRuns,
                                  kLeastQuotableSeconds));
  }
  if (spread_of(seconds) > kMostQuotableSpread)
    caveats.push_back(fmt::format("its spread is above {:.0f}%", 100 * kMostQuotableSpread));
  if (machine.is_synthetic) caveats.emplace_back("the topology is made up");
  return caveats;
}

class Benchmark {
 public:
  explicit Benchmark(const BenchPlan& plan) : plan_(plan), most_threads_(plan.threads.back()) {
    for (const Workload& workload : plan.workloads) {
      Checker& checker = checkers_.emplace_back(workload);
      for (const unsigned threads : plan.threads) add_series(workload, checker, plan.isas.back(), threads);
      if (!workload.is_small() && !plan.all_isas_everywhere) continue;
      for (auto isa = plan.isas.rbegin() + 1; isa != plan.isas.rend(); ++isa)
        add_series(workload, checker, *isa, most_threads_);
    }
    if (plan.rung)
      add_series(*plan.rung, checkers_.emplace_back(*plan.rung), plan.isas.back(), most_threads_);
    for (const Series& series : all_) {
      const bool is_higher = series.workload().rung > (scoring_ != nullptr ? scoring_->workload().rung : 0);
      if (is_higher && series.threads() == most_threads_) scoring_ = &series;
    }
  }

  void check_resources() const {
    if (most_threads_ > static_cast<unsigned>(omp_get_thread_limit()))
      throw InputError(
          fmt::format("OMP_THREAD_LIMIT does not allow {} threads (see --threads)", most_threads_));
    for (const Series& series : all_) {
      if (series.threads() != most_threads_) continue;
      const Workload& workload = series.workload();
      try {
        workload.builder(search_options(plan_.isas.back(), most_threads_), plan_.memory).check(std::nullopt);
      } catch (const Error& error) {
        if (!is_for_lack_of_memory(error.remedy())) throw;
        // A workload cannot be searched in any other way.
        throw Error(fmt::format("{} needs more than {} of memory", workload.name,
                                in_bytes(static_cast<double>(plan_.memory))),
                    Remedy::kMoreMemory);
      }
    }
  }

  void repeat() {
    const double start = omp_get_wtime();
    const bool is_first = bandwidths_.empty();
    for (const unsigned threads : plan_.threads)
      bandwidths_[threads].push_back(
          read_bandwidth(plan_.bandwidth_buffer_bytes, Team(threads, plan_.topology)));
    for (Series& series : all_)
      series.run_for(&series == scoring_ ? plan_.least_score_seconds : plan_.least_seconds);
    if (is_first && plan_.rung) try_fewer_threads(start + plan_.repeat_seconds);
  }

  [[nodiscard]] BenchResult result(const Machine& machine) const {
    BenchResult result{.version = CUBETAB_VERSION,
                       .machine = machine,
                       .bandwidth_buffer_bytes = plan_.bandwidth_buffer_bytes,
                       .measurements = measurements(),
                       .nodes = measure_nodes(),
                       .ladder = kLadderVersion};
    if (scoring_ == nullptr) return result;
    const Workload& rung = scoring_->workload();
    const double moves = static_cast<double>(rung.states) * static_cast<double>(rung.problem.moves.size());
    result.rung = rung.rung;
    result.score = moves / 1e9 / median(scoring_->whole_seconds());
    result.score_spread = spread_of(scoring_->whole_seconds());
    result.score_threads = most_threads_;
    result.caveats = caveats_of(*scoring_, machine);
    return result;
  }

 private:
  [[nodiscard]] SearchOptions search_options(Isa isa, unsigned threads) const {
    return {.threads = threads, .isa = isa, .numa = plan_.numa, .topology = plan_.topology};
  }

  Series& add_series(const Workload& workload, Checker& checker, Isa isa, unsigned threads) {
    return all_.emplace_back(workload, checker, search_options(isa, threads), plan_.memory);
  }

  void try_fewer_threads(double deadline) {
    for (auto threads = plan_.threads.rbegin() + 1; threads != plan_.threads.rend(); ++threads) {
      const double likely_seconds = median(all_.back().whole_seconds()) * all_.back().threads() / *threads;
      if (omp_get_wtime() + likely_seconds > deadline) return;
      add_series(plan_.rung.value(), checkers_.back(), plan_.isas.back(), *threads)
          .run_for(plan_.least_seconds);
    }
  }

  [[nodiscard]] std::vector<Measurement> measurements() const {
    std::vector<Measurement> rows;
    for (const Series& series : all_)
      rows.push_back(series.summary(median(bandwidths_.at(series.threads()))));
    // The rung's series were added from the most threads down.
    const auto is_rung = [&](const Measurement& row) {
      return plan_.rung && row.workload == plan_.rung->name;
    };
    std::reverse(std::ranges::find_if(rows, is_rung), rows.end());
    const Measurement* first = rows.data();
    for (Measurement& row : rows) {
      if (row.workload != first->workload) first = &row;
      if (first->threads == 1) row.speedup = first->seconds / row.seconds;
    }
    return rows;
  }

  [[nodiscard]] std::vector<NodeResult> measure_nodes() const {
    const Team team(most_threads_, plan_.topology);
    if (team.nodes() == 1) return {};
    const std::vector<std::vector<double>> speeds =
        bandwidths_between_nodes(plan_.bandwidth_buffer_bytes / 2, team);
    const auto size_of = [](const Series& series) {
      return std::pair(series.workload().states, series.threads());
    };
    std::map<unsigned, std::uint64_t> resident =
        (scoring_ != nullptr ? *scoring_ : *std::ranges::max_element(all_, {}, size_of)).resident_bytes();
    std::vector<NodeResult> nodes;
    for (std::size_t node = 0; node < team.nodes(); ++node) {
      const unsigned number = team.system_number(node);
      nodes.push_back(
          {.number = number,
           .threads = team.threads_of(node),
           .memory_bytes = std::ranges::find(plan_.topology.nodes, number, &NumaNode::number)->memory_bytes,
           .read_bytes_per_second = speeds[node],
           .resident_bytes = resident[number]});
    }
    return nodes;
  }

  const BenchPlan& plan_;
  unsigned most_threads_;
  std::deque<Checker> checkers_;
  /// Those of a workload lie together.
  std::deque<Series> all_;
  const Series* scoring_ = nullptr;
  /// By the number of threads, one for each repeat.
  std::map<unsigned, std::vector<double>> bandwidths_;
};

}  // namespace

std::vector<unsigned> thread_sweep(unsigned most, const Machine& machine) {
  std::set<unsigned> counts{most, machine.cores, machine.cores / std::max(1U, machine.sockets)};
  for (unsigned count = 1; count < most; count *= 2) counts.insert(count);
  return {counts.lower_bound(1), counts.upper_bound(most)};
}

BenchResult run_benchmark(const BenchPlan& plan, const Machine& machine) {
  Benchmark benchmark(plan);
  benchmark.check_resources();
  // Otherwise OpenMP may start fewer threads than a row claims.
  omp_set_dynamic(0);
  if (plan.on_progress && plan.rung) {
    plan.on_progress(fmt::format("the score is of {}, with {} of bitmaps", plan.rung->name,
                                 in_bytes(static_cast<double>(plan.rung->bitmap_bytes()))));
  }
  for (unsigned repeat = 1; repeat <= plan.repeats; ++repeat) {
    if (plan.on_progress) plan.on_progress(fmt::format("repeat {} of {}", repeat, plan.repeats));
    benchmark.repeat();
  }
  return benchmark.result(machine);
}

}  // namespace cubetab::bench
