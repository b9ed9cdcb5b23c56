#include "cli/options/search_options.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/options/output_options.hpp"
#include "cli/output/progress.hpp"
#include "cli/output/streams.hpp"
#include "core/units.hpp"

namespace cubetab::cli {
namespace {

std::string status_text(const SearchStatus& status) {
  const double percent = 100 * status.level_done.value_or(0);
  if (status.counts.empty()) return fmt::format("planning {:.0f}%", percent);
  const std::string level = status.level_done
                                ? fmt::format("depth {} {:.0f}%", status.counts.size(), percent)
                                : fmt::format("depth {} has {} states", status.counts.size() - 1,
                                              with_commas(status.counts.back()));
  // Rounded down, so that 100% means all.
  const std::string found =
      status.found < 1e-4 ? "<0.01" : fmt::format("{:.2f}", std::floor(1e4 * status.found) / 100);
  return fmt::format("{}; {}% of all found{}", level, found,
                     status.seconds_left ? time_left(*status.seconds_left) : "");
}

BuildOptions with_progress(BuildOptions options, const std::string& name) {
  const auto progress = std::make_shared<Progress>(name, /*quiet=*/false);
  options.on_status = [progress](const SearchStatus& status) {
    if (status.level_done) return progress->update([&] { return status_text(status); });
    progress->finish([&] { return status_text(status); });
  };
  options.search.on_traffic = [](std::uint64_t bytes) {
    note("a level sent " + with_commas(bytes) + " bytes between ranks");
  };
  options.on_missing_table = [](const std::filesystem::path& path) { note("generating " + path.string()); };
  return options;
}

}  // namespace

SearchOptionGroup::SearchOptionGroup(OptionList& list)
    : threads_(list),
      machine_(list),
      symmetry_(list,
                {.names = {"--symmetry"},
                 .help = "Whether to store one page of each class of symmetric ones",
                 .if_unread = without_a_search()},
                {{"auto", true}, {"off", false}}),
      search_(list,
              {.names = {"--search"},
               .help = "Search lines of a bitmap, ranks in a bitmap, or sorted lists of states",
               .if_unread = noted("the tables that are asked for need no search")},
              {{"auto", SearchKind::kAuto},
               {"indexed", SearchKind::kIndexed},
               {"ranked", SearchKind::kRanked},
               {"sorted", SearchKind::kSorted}}),
      quiet_(quiet_option(list)) {}

Hardware SearchOptionGroup::take_hardware() {
  return {.threads = take_threads(),
          .kernels = &kernels_for(machine_.take_isa().value_or(supported_isas().back()))};
}

SearchOptionGroup::Builds SearchOptionGroup::take_helper_builds(const Invocation& invocation) {
  const Sharing sharing = invocation.members().sharing();
  const unsigned threads = threads_.take(sharing);
  const BuildOptions options{.search = {.threads = threads,
                                        .isa = machine_.take_isa().value_or(supported_isas().back()),
                                        .numa = machine_.take_numa()},
                             .spares_threads = !threads_.given(),
                             .symmetry = symmetry_.take(),
                             .memory = machine_.take_memory(threads, sharing),
                             .members = &invocation.members(),
                             .stopping = invocation.stopping,
                             .on_note = note};
  return [options, quiet = take_quiet(invocation)](const std::string& name) {
    return quiet ? options : with_progress(options, name);
  };
}

SearchOptionGroup::Builds SearchOptionGroup::take_builds(const Invocation& invocation) {
  return [builds = take_helper_builds(invocation), kind = search_.take()](const std::string& name) {
    BuildOptions options = builds(name);
    options.search_kind = kind;
    return options;
  };
}

BuildOptions SearchOptionGroup::take_build(const Invocation& invocation, const NamedTable& table) {
  BuildOptions options = take_builds(invocation)(table.problem.name);
  options.search.max_depth = table.max_depth;
  return options;
}

}  // namespace cubetab::cli
