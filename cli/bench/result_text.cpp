// A result as a table for people, and as CSV.
#include <fmt/format.h>

#include "cli/bench/result.hpp"
#include "core/units.hpp"
#include "tables/report/text_table.hpp"

namespace cubetab::bench {
namespace {

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
  return text.empty() ? "unknown" : text;
}

}  // namespace

std::string result_table(const BenchResult& result) {
  const Machine& machine = result.machine;
  std::string text = fmt::format(
      "cubetab     {}\nCPU         {}\ntopology    sockets {}, cores {}, hardware threads {}, NUMA nodes {}\n"
      "caches      {}\nmemory      {}\nkernels     {}\nhuge pages  {}\npinning     {}\n\n",
      result.version, machine.cpu, machine.sockets, machine.cores, machine.hardware_threads,
      machine.numa_nodes, listed(machine.caches), in_bytes(static_cast<double>(machine.memory_bytes)),
      listed(machine.isas), machine.huge_pages, machine.pinning);
  text +=
      "workload         isa      threads  set-up s  search s  Gstates/s  speed-up  spread  pulled GB/s  read "
      "GB/s  share  moved GB/s  share\n";
  for (const Measurement& row : result.measurements) {
    text += fmt::format(
        "{:16} {:8} {:7} {:9.4f} {:9.4f} {:10.3f} {:9.2f} {:6.1f}% {:12.1f} {:10.1f} {:5.0f}% {:11.1f} "
        "{:5.0f}%\n",
        row.workload, row.isa, row.threads, row.setup_seconds, row.seconds, row.states_per_second / 1e9,
        row.speedup, 100 * row.spread, row.pulled_bytes_per_second / 1e9, row.read_bytes_per_second / 1e9,
        100 * row.bandwidth_share, row.moved_bytes_per_second / 1e9, 100 * row.moved_share);
  }
  return text + "\nEvery run matched its digest. Reading was measured on " +
         in_bytes(static_cast<double>(result.bandwidth_buffer_bytes)) + ".\n";
}

std::string result_csv(const BenchResult& result) {
  std::string text =
      "cpu,workload,isa,threads,runs,states,digest,setup_seconds,seconds,states_per_second,speedup,spread,"
      "pulled_bytes_per_second,read_bytes_per_second,bandwidth_share\n";
  for (const Measurement& row : result.measurements) {
    text +=
        fmt::format("{},{},{},{},{},{},{},{:.6f},{:.6f},{:.0f},{:.4f},{:.4f},{:.0f},{:.0f},{:.4f}\n",
                    csv_text(result.machine.cpu), row.workload, row.isa, row.threads, row.runs, row.states,
                    row.digest, row.setup_seconds, row.seconds, row.states_per_second, row.speedup,
                    row.spread, row.pulled_bytes_per_second, row.read_bytes_per_second, row.bandwidth_share);
  }
  return text;
}

}  // namespace cubetab::bench
