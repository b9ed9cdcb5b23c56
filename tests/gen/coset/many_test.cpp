// Choosing many cosets, handing them out, and estimating from them.
#include <gtest/gtest.h>

#include "gen/coset/dealer.hpp"
#include "gen/coset/ledger.hpp"
#include "gen/coset/tally.hpp"
#include "tests/gen/coset/small_cosets.hpp"
#include "tests/gen/thread_cluster.hpp"
#include "tests/support/plain_search.hpp"

namespace cubetab::test {
namespace {

constexpr CosetCase kTwoFaces{"TwoFaces", "2x2x2", "U,R", "U,R2"};

bool every_coset(std::uint64_t /*number*/) {
  return true;
}

TEST(ManyCosets, AreDealtToAllMembersAndAddUpToTheGroup) {
  for (const CosetCase& which : {kTwoFaces, CosetCase{"Squares", "3x3x3", "U2,R2,F2", "U2,R2"}}) {
    const SmallCosets cosets(which);
    CosetTally tally(describe_run(cosets.subgroup, {}, CosetRun::Choice::kAll, 0, {}));
    std::atomic<std::size_t> members_that_worked = 0;
    ThreadCluster(3).run([&](const Communicator& members) {
      CosetSearch search = cosets.search(3);
      bool has_worked = false;
      const SolveCoset solve = [&](const Permutation& state) {
        if (!std::exchange(has_worked, true)) ++members_that_worked;
        return search.run(state, {});
      };
      if (!members.leads()) return take_cosets(members, solve);
      deal_cosets(members, all_cosets(cosets.subgroup, cosets.graph, every_coset), solve,
                  [&](const CosetRecord& record) { tally.add(0, record); });
    });
    EXPECT_EQ(tally.reports().front().histogram.counts,
              PlainSearch(cosets.subgroup.whole()).histogram().counts);
    EXPECT_EQ(Count(tally.covered()), cosets.subgroup.index());
    EXPECT_LT(tally.records(), tally.covered());
    EXPECT_GE(members_that_worked, 1U);
  }
}

TEST(ManyCosets, AtRandomGiveIntervalsThatUsuallyHoldTheTruth) {
  const SmallCosets cosets(kTwoFaces);
  const Counts truth = PlainSearch(cosets.subgroup.whole()).histogram().counts;
  constexpr std::size_t kDepth = 10;
  constexpr int kSeeds = 100;
  CosetSearch search = cosets.search(5);
  int held = 0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    CosetTally tally(
        describe_run(cosets.subgroup, {.max_depth = kDepth}, CosetRun::Choice::kRandom, seed, {}));
    const Selection next = random_cosets(cosets.subgroup, cosets.graph, 12, seed, every_coset);
    for (std::optional<CosetTask> task = next(); task; task = next()) {
      task->record.result = search.run(task->state, {.max_depth = kDepth});
      tally.add(seed, task->record);
    }
    const auto interval = tally.reports().front().cosets.value().estimates.at(kDepth).interval.value();
    const auto count = static_cast<double>(truth[kDepth]);
    held += interval.low <= count && count <= interval.high ? 1 : 0;
  }
  EXPECT_GE(held, 87);
  EXPECT_LT(held, kSeeds);
}

}  // namespace
}  // namespace cubetab::test
