// Each kind of work that threads share, small enough for ThreadSanitizer.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/system/threads.hpp"
#include "gen/build/several_tables.hpp"
#include "gen/build/table_builder.hpp"
#include "gen/parallel.hpp"
#include "solver/optimal.hpp"
#include "solver/table_walker.hpp"
#include "tables/catalogue.hpp"
#include "tables/verify/verify.hpp"
#include "tests/gen/coset/small_cosets.hpp"
#include "tests/gen/spill/limits.hpp"
#include "tests/gen/thread_cluster.hpp"
#include "tests/solver/fresh_tables.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

constexpr unsigned kThreads = 4;

BuildOptions on(unsigned threads) {
  BuildOptions options;
  options.search.threads = threads;
  options.search.isa = choose_isa("auto");
  return options;
}

TEST(Threads, ShareEachSearch) {
  EXPECT_EQ(TableBuilder(catalogue_problem("corners"), on(kThreads)).count().counts,
            reference_counts("corners"));
  BuildOptions sorted = on(kThreads);
  sorted.search_kind = SearchKind::kSorted;
  EXPECT_EQ(TableBuilder(catalogue_problem("cross"), sorted).count().counts, reference_counts("cross"));
}

TEST(Threads, ShareNodesAndAClustersBlocks) {
  ThreadCluster(2).run([](const Communicator& members) {
    BuildOptions options = on(kThreads);
    options.search.topology = topology_of(load_hwloc(Detail::kNodes, "numa:2 pu:2"));
    options.members = &members;
    EXPECT_EQ(TableBuilder(catalogue_problem("edges-6"), options).count().counts,
              reference_counts("edges-6"));
  });
}

TEST(Threads, MakeSmallTablesSideBySideAndReportThemInOrder) {
  std::vector<TableRequest> requests;
  std::vector<Counts> expected;
  for (const char* name : {"pocket", "thistlethwaite-1", "thistlethwaite-3", "cross"}) {
    requests.push_back({.problem = catalogue_problem(name), .options = on(1)});
    expected.push_back(reference_counts(name));
  }
  const std::vector<TableBuilder> builders = plan_tables(std::move(requests), kThreads);
  std::vector<Counts> found(builders.size());
  std::vector<Counts> reported;
  build_tables(
      builders.size(), kThreads, [&](std::size_t number) { found[number] = builders[number].count().counts; },
      [&](std::size_t number) { reported.push_back(found[number]); });
  EXPECT_EQ(reported, expected);
}

TEST(Threads, ShareACoset) {
  const SmallCosets cosets({"Pocket", "2x2x2", "U,R,F", "U,R2,F2"});
  const Permutation state = cosets.random_state(1);
  EXPECT_EQ(cosets.search(3, kThreads).run(state, {}).counts, cosets.search(0).run(state, {}).counts);
}

TEST(Threads, ShareSpilledBitmaps) {
  const TempFolder folder;
  for (const SearchKind kind : {SearchKind::kIndexed, SearchKind::kRanked}) {
    BuildOptions options = on(2);
    options.search_kind = kind;
    options.symmetry = false;
    options.spill = folder.path();
    options.search.max_depth = 5;
    const Problem problem = catalogue_problem("corners");
    Counts expected = reference_counts("corners");
    expected.resize(6);
    const std::vector<std::uint64_t> limits = spilling_limits(problem, options);
    ASSERT_FALSE(limits.empty());
    for (const std::uint64_t memory : {limits.front(), limits.back()}) {
      options.memory = memory;
      EXPECT_EQ(TableBuilder(problem, options).count().counts, expected);
    }
  }
}

TEST(Threads, ShareDistancesCheckpointsAndTheProof) {
  const TempFolder folder;
  BuildOptions options = on(kThreads);
  options.checkpoints.stem = folder.path() / "cross";
  options.checkpoints.seconds = 0;
  const TableBuilder builder(catalogue_problem("cross"), options);
  // The second search resumes from the checkpoint of the first.
  std::stop_source stop;
  BuildOptions stopped = options;
  stopped.stopping.token = stop.get_token();
  stopped.search.on_level = [&](const Histogram& histogram) {
    if (histogram.depth() == 5) stop.request_stop();
  };
  EXPECT_THROW(static_cast<void>(TableBuilder(builder.problem(), stopped).scratch_table(folder.path())),
               Stopped);
  EXPECT_NO_THROW(verify_distances(builder.scratch_table(folder.path()), parallel_for_each(kThreads)));
}

TEST(Threads, ShareATableThatIsStillBeingExpanded) {
  const TempFolder folder;
  const Table table =
      TableBuilder(catalogue_problem("pocket", kQuarterTurns), on(1)).scratch_table(folder.path());
  const TableWalker walker(table);
  const Group group(table.problem().move_permutations(), walker.puzzle().points());
  std::vector<std::pair<std::size_t, Permutation>> solved(200);
  on_threads(kThreads)(solved.size(), [&](std::size_t number) {
    std::mt19937_64 random(number);
    const Permutation state = group.random_element(random);
    solved[number] = {walker.solve({state}, {.count = 2}).front().length, state};
  });

  // So weak a table leaves enough work for helpers.
  const Problem twists =
      describe(walker.puzzle(), {.name = "twists", .metric = kQuarterTurns, .orient = {"corners"}});
  const OptimalSolver solver(table.problem(),
                             {std::make_shared<const PruningTable>(make_table(twists), kThreads)}, {},
                             hardware_of(kThreads));
  std::ranges::sort(solved, std::greater<>());
  ASSERT_GE(solved[1].first, 12U);
  on_threads(2)(2, [&](std::size_t number) {
    EXPECT_EQ(solver.solve({solved[number].second}, {}).front().length, solved[number].first);
  });
}

}  // namespace
}  // namespace cubetab::test
