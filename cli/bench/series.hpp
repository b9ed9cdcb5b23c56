// One workload with one instruction set and thread count, and what each of its runs gave.
#pragma once

#include "cli/bench/checker.hpp"
#include "cli/bench/result.hpp"

namespace cubetab::bench {

class Series {
 public:
  /// `workload` and `checker`, which is that of the workload, must outlive it.
  Series(const Workload& workload, Checker& checker, SearchOptions search, std::uint64_t memory)
      : workload_(&workload), checker_(&checker), search_(std::move(search)), memory_(memory) {}

  [[nodiscard]] const Workload& workload() const { return *workload_; }
  [[nodiscard]] unsigned threads() const { return search_.threads; }
  /// Runs it once, and again until `seconds` have passed. Throws Error if some counts are wrong.
  void run_for(double seconds);

  // These need a run.
  /// Of each run, with its set-up.
  [[nodiscard]] const std::vector<double>& whole_seconds() const { return whole_seconds_; }
  /// Where the process had its memory at the end of the first run; empty on one node.
  [[nodiscard]] const std::map<unsigned, std::uint64_t>& resident_bytes() const { return resident_bytes_; }
  /// All but its speed-up. `bandwidth` is what its threads can read.
  [[nodiscard]] Measurement summary(double bandwidth) const;

 private:
  void run_once();

  const Workload* workload_;
  Checker* checker_;
  SearchOptions search_;
  std::uint64_t memory_;

  std::vector<double> setup_seconds_;
  std::vector<double> level_seconds_;
  std::vector<double> whole_seconds_;
  std::vector<double> pulled_bytes_per_second_;
  std::vector<double> moved_bytes_per_second_;
  double remote_share_ = 0;
  std::map<unsigned, std::uint64_t> resident_bytes_;
};

}  // namespace cubetab::bench
