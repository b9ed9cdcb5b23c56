// What a benchmark found, and the forms in which it is shown and saved.
#pragma once

#include "cli/bench/machine.hpp"

namespace cubetab::bench {

/// One workload with one instruction set and thread count. Times and rates are medians.
struct Measurement {
  std::string workload;
  std::string isa;
  unsigned threads = 0;
  unsigned runs = 0;
  std::uint64_t states = 0;
  std::string digest;
  /// Planning, maps and allocation.
  double setup_seconds = 0;
  /// The levels of the search.
  double seconds = 0;
  double states_per_second = 0;
  /// Over one thread with the fastest instruction set of the run; 0 if that was not run.
  double speedup = 0;
  /// As spread_of gives it. In a result of release 1.0, the slowest run less the fastest, over the median.
  double spread = 0;
  /// In the dense levels; 0 if there are none.
  double pulled_bytes_per_second = 0;
  double read_bytes_per_second = 0;
  double bandwidth_share = 0;

  // Results of release 1.0 have none of these.
  /// Likewise for what goes to and from memory.
  double moved_bytes_per_second = 0;
  double moved_share = 0;
  /// The share of their reads that went to the pages of another NUMA node.
  double remote_share = 0;
  std::string checked_by{};
};

/// One of several NUMA nodes, with all threads at work.
struct NodeResult {
  unsigned number = 0;
  unsigned threads = 0;
  std::uint64_t memory_bytes = 0;
  /// What its threads get from the memory of each node in the list.
  std::vector<double> read_bytes_per_second{};
  /// What the kernel had put there, at the end of the largest search.
  std::uint64_t resident_bytes = 0;
};

/// States times moves, over the seconds of the whole search with its set-up.
constexpr const char* kScoreUnit = "billion moves a second";

struct BenchResult {
  std::string version;
  Machine machine;
  std::uint64_t bandwidth_buffer_bytes = 0;
  std::vector<Measurement> measurements;

  // Results of release 1.0 have none of these.
  std::string label{};
  /// The value of --numa.
  std::string numa{};
  /// Empty on one node.
  std::vector<NodeResult> nodes{};
  unsigned ladder = 0;
  /// 0 if none was run, and then there is no score.
  unsigned rung = 0;
  double score = 0;
  double score_spread = 0;
  unsigned score_threads = 0;
  /// The rules for a quotable score that this one breaks.
  std::vector<std::string> caveats{};
};

/// Both need at least one value.
double median(std::vector<double> values);
/// Twice the median distance from the median, over the median: the width of a band that holds half of the
/// values. An outlier does not move it.
double spread_of(const std::vector<double>& values);

/// Its label, or else its processor.
std::string title_of(const BenchResult& result);

std::string result_table(const BenchResult& result);
std::string result_csv(const BenchResult& result);
std::string result_json(const BenchResult& result);
/// Reads what result_json wrote, in UTF-8 or UTF-16. Throws InputError, which starts with `name`.
BenchResult parse_result(std::string_view bytes, const std::string& name);

}  // namespace cubetab::bench
