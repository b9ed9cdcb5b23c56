// What a search would do on machines that we do not have: bench_numa [TABLE...]
//
// It runs the whole search with the threads and nodes of a synthetic machine, on whatever cores there are,
// and counts lines. So it measures the decisions, and no time.
#include <fmt/format.h>

#include "gen/blocks/page_cut.hpp"
#include "gen/build/table_builder.hpp"
#include "gen/parallel.hpp"
#include "tables/catalogue.hpp"

namespace cubetab {
namespace {

double percent(std::uint64_t part, std::uint64_t whole) {
  return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

double percent_across(const Steps& steps, std::span<const std::uint16_t> nodes) {
  std::uint64_t across = 0;
  for (std::size_t page = 0; page < nodes.size(); ++page) {
    for (const Step& step : steps.of_page(page)) across += nodes[step.page] != nodes[page] ? 1 : 0;
  }
  return percent(across, steps.all().size());
}

void report_steps(const TableBuilder& builder) {
  const SearchOptions& options = builder.options().search;
  const Team team(options.threads, options.topology);
  const ForEach for_each = parallel_for_each(default_threads());
  const Index index(classified(*builder.layout(), for_each));
  const Steps steps(index, index.all_pages(), builder.space().moves, for_each);
  std::vector<std::uint16_t> in_order(index.stored_pages());
  for (std::size_t page = 0; page < in_order.size(); ++page)
    in_order[page] = static_cast<std::uint16_t>(page * team.nodes() / in_order.size());
  fmt::print("  steps to another node: {:.1f}%; {:.1f}% with pages in the order of the file\n",
             percent_across(steps, cut_pages(steps, team)), percent_across(steps, in_order));
}

void report(const std::string& table, unsigned nodes, unsigned threads) {
  const std::string machine = fmt::format("numa:{} core:{} pu:1", nodes, threads / nodes);
  std::vector<SweepWork> levels;
  const TableBuilder builder(catalogue_problem(table),
                             {.search = {.threads = threads,
                                         .isa = supported_isas().back(),
                                         .on_sweep = [&](const SweepWork& work) { levels.push_back(work); },
                                         .topology = topology_of(load_hwloc(Detail::kNodes, machine))},
                              .search_kind = SearchKind::kIndexed});
  static_cast<void>(builder.count());

  fmt::print("{} on {}\n", table, machine);
  report_steps(builder);
  SweepWork all;
  for (const SweepWork& level : levels) all += level;
  fmt::print("  remote reads: {:.1f}%; {:.1f}% with interleaved memory\n", percent(all.remote, all.read),
             percent(nodes - 1, nodes));
  fmt::print("  depth  share of effort  remote reads  imbalance\n");
  for (std::size_t depth = 1; depth <= levels.size(); ++depth) {
    const SweepWork& level = levels[depth - 1];
    // The first levels go by lists of states, and move no lines.
    if (level.read == 0) continue;
    fmt::print("  {:5} {:15.1f}% {:12.1f}% {:9.1f}%{}\n", depth, percent(level.effort(), all.effort()),
               percent(level.remote, level.read), percent(level.busiest * threads, level.effort()) - 100,
               level.is_dense ? "  dense" : "");
  }
}

}  // namespace
}  // namespace cubetab

int main(int argc, char** argv) {
  std::vector<std::string> tables(argv + 1, argv + argc);
  if (tables.empty()) tables = {"kociemba-2"};
  for (const std::string& table : tables) {
    for (const unsigned nodes : {2, 8}) {
      for (const unsigned threads : {64, 256}) cubetab::report(table, nodes, threads);
    }
  }
}
