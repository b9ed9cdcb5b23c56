#include "gen/build/choose_build.hpp"

#include <algorithm>

#include "gen/build/indexed_build.hpp"
#include "gen/build/ranked_build.hpp"
#include "gen/build/sorted_build.hpp"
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

}  // namespace

std::unique_ptr<const Build> choose_build(Problem problem, BuildOptions options) {
  if (!options.spill.empty() && options.cluster.communicator->size() > 1)
    throw InputError("a search that spills runs in one process", Remedy::kOneProcess);
  Space space = make_space(problem);
  if (options.on_status) watch_search(options.search, space.states.approximate(), options.on_status);
  if (options.search.on_progress) options.search.on_progress(0, 1, 2);
  Plan plan = plan_search(space, {.kind = options.search_kind,
                                  .symmetry = options.symmetry,
                                  .max_depth = options.search.max_depth,
                                  .counts_only = options.counts_only,
                                  .is_shared = options.cluster.communicator->size() > 1});
  const std::optional<double> nanoseconds = nanoseconds_of(plan);
  if (options.spares_threads && nanoseconds)
    options.search.threads = static_cast<unsigned>(
        std::clamp<double>(*nanoseconds / kNanosecondsForAThread, 1, options.search.threads));
  BuildTask task{.problem = std::move(problem),
                 .space = std::move(space),
                 .options = std::move(options),
                 .nanoseconds = nanoseconds};
  return std::visit(MakeBuild{task}, std::move(plan));
}

}  // namespace cubetab
