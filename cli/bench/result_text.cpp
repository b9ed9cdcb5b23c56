// A result as a table for people, and as CSV.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/bench/result.hpp"
#include "cli/output/streams.hpp"
#include "core/units.hpp"
#include "tables/report/text_table.hpp"

namespace cubetab::bench {
namespace {

std::string listed(const std::vector<std::string>& items) {
  return items.empty() ? "unknown" : fmt::format("{}", fmt::join(items, ", "));
}

std::string size_text(std::uint64_t bytes) {
  return in_bytes(static_cast<double>(bytes));
}

std::string facts_text(const BenchResult& result) {
  const Machine& machine = result.machine;
  const std::vector<std::pair<const char*, std::string>> facts{
      {"label", result.label},
      {"cubetab", result.version},
      {"compiler", machine.compiler + " " + machine.flags},
      {"kernel", machine.kernel},
      {"CPU", machine.cpu},
      {"governor", machine.governor},
      {"topology", fmt::format("sockets {}, cores {}, hardware threads {}, NUMA nodes {}", machine.sockets,
                               machine.cores, machine.hardware_threads, machine.numa_nodes)},
      {"", machine.topology},
      {"caches", listed(machine.caches)},
      {"memory", size_text(machine.memory_bytes)},
      {"huge pages", machine.huge_pages},
      {"vectors", listed(machine.isas)},
      {"pinning", machine.pinning},
      {"placement", result.nodes.empty() ? "" : "--numa " + result.numa}};
  std::string text;
  for (const auto& [name, value] : facts) {
    if (!value.empty()) text += fmt::format("{:11} {}\n", name, cli::printable(value));
  }
  return text;
}

std::string measurements_text(const BenchResult& result) {
  const bool has_remote =
      std::ranges::any_of(result.measurements, [](const Measurement& row) { return row.remote_share > 0; });
  std::size_t width = 16;
  for (const Measurement& row : result.measurements) width = std::max(width, row.workload.size());
  std::string text = fmt::format(
      "{:{}} isa      threads  set-up s  search s  Gstates/s  speed-up  spread  pulled GB/s  read GB/s  "
      "of read  moved GB/s  of read{}\n",
      "workload", width, has_remote ? "  remote" : "");
  for (const Measurement& row : result.measurements) {
    text += fmt::format(
        "{:{}} {:8} {:7} {:9.4f} {:9.4f} {:10.3f} {:>9} {:>7} {:12.1f} {:10.1f} {:7.0f}% {:11.1f} "
        "{:7.0f}%{}\n",
        row.workload, width, row.isa, row.threads, row.setup_seconds, row.seconds,
        row.states_per_second / 1e9, row.speedup > 0 ? fmt::format("{:.2f}", row.speedup) : "-",
        row.runs > 1 ? fmt::format("{:.1f}%", 100 * row.spread) : "-", row.pulled_bytes_per_second / 1e9,
        row.read_bytes_per_second / 1e9, 100 * row.bandwidth_share, row.moved_bytes_per_second / 1e9,
        100 * row.moved_share, has_remote ? fmt::format(" {:6.0f}%", 100 * row.remote_share) : "");
  }
  return text;
}

std::string nodes_text(const std::vector<NodeResult>& nodes) {
  if (nodes.empty()) return "";
  std::string text = "\nnode  threads     memory     in use  GB/s from node";
  for (const NodeResult& node : nodes) text += fmt::format(" {:6}", node.number);
  for (const NodeResult& node : nodes) {
    text += fmt::format("\n{:4} {:8} {:>10} {:>10} {:15}", node.number, node.threads,
                        size_text(node.memory_bytes), size_text(node.resident_bytes), "");
    for (const double speed : node.read_bytes_per_second) text += fmt::format(" {:6.1f}", speed / 1e9);
  }
  return text + "\n";
}

std::string score_text(const BenchResult& result) {
  if (result.rung == 0) return "";
  std::string text = fmt::format(
      "\nscore       {:.1f} {}, on rung {} of ladder {}; threads {}, spread {:.1f}%\n", result.score,
      kScoreUnit, result.rung, result.ladder, result.score_threads, 100 * result.score_spread);
  for (const std::string& caveat : result.caveats) text += "            not quotable: " + caveat + "\n";
  return text;
}

}  // namespace

std::string result_table(const BenchResult& result) {
  const auto has_digest = [](const Measurement& row) { return row.checked_by == "digest"; };
  const char* checks = std::ranges::all_of(result.measurements, has_digest)
                           ? "Every run matched its digest."
                           : "Every run matched its digest, or its group's order and first levels.";
  return fmt::format("{}\n{}{}\n{} Reading was measured on {}.\n{}", facts_text(result),
                     measurements_text(result), nodes_text(result.nodes), checks,
                     size_text(result.bandwidth_buffer_bytes), score_text(result));
}

std::string result_csv(const BenchResult& result) {
  std::string text =
      "cpu,workload,isa,threads,runs,states,digest,setup_seconds,seconds,states_per_second,speedup,spread,"
      "pulled_bytes_per_second,read_bytes_per_second,bandwidth_share,label,ladder,rung,score,quotable\n";
  const std::string score = result.rung != 0 ? fmt::format("{},{},{:.2f},{}", result.ladder, result.rung,
                                                           result.score, result.caveats.empty())
                                             : ",,,";
  for (const Measurement& row : result.measurements) {
    text +=
        fmt::format("{},{},{},{},{},{},{},{:.6f},{:.6f},{:.0f},{:.4f},{:.4f},{:.0f},{:.0f},{:.4f},{},{}\n",
                    csv_text(result.machine.cpu), row.workload, row.isa, row.threads, row.runs, row.states,
                    row.digest, row.setup_seconds, row.seconds, row.states_per_second, row.speedup,
                    row.spread, row.pulled_bytes_per_second, row.read_bytes_per_second, row.bandwidth_share,
                    csv_text(result.label), score);
  }
  return text;
}

}  // namespace cubetab::bench
