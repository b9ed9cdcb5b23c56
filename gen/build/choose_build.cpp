#include "gen/build/choose_build.hpp"

#include <algorithm>

#include "gen/build/indexed_build.hpp"
#include "gen/build/ranked_build.hpp"
#include "gen/build/sorted_build.hpp"
#include "gen/plan/cost.hpp"
#include "gen/plan/planner.hpp"

namespace cubetab {
namespace {

struct MakeBuild {
  BuildTask& task;

  using Made = std::unique_ptr<const Build>;
  Made operator()(SortedPlan /*plan*/) const { return std::make_unique<SortedBuild>(std::move(task)); }
  Made operator()(PlannedLayout plan) const {
    return std::make_unique<IndexedBuild>(std::move(task), std::move(plan.layout));
  }
  Made operator()(RankingPlan plan) const {
    return std::make_unique<RankedBuild>(std::move(task), std::move(plan));
  }
};

std::optional<double> nanoseconds_of(const Plan& plan) {
  if (const auto* lines = std::get_if<PlannedLayout>(&plan)) return lines->cost;
  if (const auto* ranks = std::get_if<RankingPlan>(&plan)) return ranks->cost;
  return std::nullopt;
}

/// Starting a thread, and waking it for each level, outweighs less work than this.
constexpr double kNanosecondsForAThread = 2.5e6;
/// A smaller search has bitmaps of a few huge pages for each node, or fits the caches. It would gain less by
/// placing them than it takes to read the topology.
constexpr double kNanosecondsForNodes = 2e8;

/// Gives a search the threads that help it, and the nodes.
void fit_to_machine(BuildOptions& options, const Space& space, std::optional<double> bitmap_nanoseconds) {
  SearchOptions& search = options.search;
  const double nanoseconds = bitmap_nanoseconds
                                 ? *bitmap_nanoseconds
                                 : sorted_search_cost(space.states.approximate(), space.moves.size());
  if (options.spares_threads)
    search.threads =
        static_cast<unsigned>(std::clamp<double>(nanoseconds / kNanosecondsForAThread, 1, search.threads));

  const bool may_place = bitmap_nanoseconds >= kNanosecondsForNodes && search.threads > 1;
  if (search.numa == NumaPolicy::kOff) {
    search.topology = {};
  } else if (may_place && search.topology.nodes.empty()) {
    search.topology = topology_of(load_hwloc(Detail::kNodes));
  }
  if (search.numa == NumaPolicy::kInterleave && Team(search.threads, search.topology).nodes() == 1) {
    options.note(may_place
                     ? "there is nothing to interleave: the threads are all on one NUMA node"
                     : "there is nothing to interleave: this search has no large bitmaps, or one thread");
  }
}

}  // namespace

std::unique_ptr<const Build> choose_build(Problem problem, BuildOptions options) {
  if (!options.spill.empty() && options.members->size() > 1)
    throw InputError("a search that spills runs in one process", Remedy::kOneProcess);
  Space space = make_space(problem);
  if (options.on_status) watch_search(options.search, space.states.approximate(), options.on_status);
  if (options.search.on_progress) options.search.on_progress(0, 1, 2);
  Plan plan = plan_search(space, {.kind = options.search_kind,
                                  .symmetry = options.symmetry,
                                  .max_depth = options.search.max_depth,
                                  .counts_only = options.counts_only,
                                  .is_shared = options.members->size() > 1,
                                  .byte_lines = options.byte_lines});
  const std::optional<double> nanoseconds = nanoseconds_of(plan);
  fit_to_machine(options, space, nanoseconds);
  BuildTask task{.problem = std::move(problem),
                 .space = std::move(space),
                 .options = std::move(options),
                 .nanoseconds = nanoseconds};
  return std::visit(MakeBuild{task}, std::move(plan));
}

}  // namespace cubetab
