// Lists, batches and patches must each find the same states, level by level.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "gen/build/seeding.hpp"
#include "gen/indexed/page_order.hpp"
#include "gen/indexed/search.hpp"
#include "gen/parallel.hpp"
#include "gen/plan/planner.hpp"
#include "tables/catalogue.hpp"
#include "tests/support/plain_search.hpp"
#include "tests/support/random_problem.hpp"
#include "tests/support/reference.hpp"

namespace cubetab::test {
namespace {

using Way = IndexedSetting::Way;

struct Compared {
  Counts counts;
  bool has_unions;
};

Compared compare_ways(const Problem& problem, bool symmetry, unsigned threads) {
  const Space space = make_space(problem);
  const Plan plan = plan_search(space, {.kind = SearchKind::kIndexed, .symmetry = symmetry});
  const Index index(classified(std::get<PlannedLayout>(plan).layout, parallel_for_each(1)));
  // Three threads are on two nodes.
  const SearchOptions options{
      .threads = threads,
      .isa = supported_isas().back(),
      .topology = threads == 3 ? topology_of(load_hwloc(Detail::kNodes, "numa:2 pu:2")) : Topology()};
  const SweepTables tables(space, index, index.all_pages(), options, parallel_for_each(1));
  IndexedSearch patches(tables, options, {.way = Way::kPatches});
  IndexedSearch batches(tables, options, {.way = Way::kBatches});
  IndexedSearch quickest(tables, options, {.way = Way::kQuickest});
  for (IndexedSearch* search : {&patches, &batches, &quickest})
    seed_goals(space, index, *search, parallel_for_each(threads));

  Counts counts{patches.count()};
  std::vector<Line> unused;
  while (const std::uint64_t found = patches.step({}).value()) {
    for (IndexedSearch* other : {&batches, &quickest}) {
      EXPECT_EQ(other->step({}), found);
      std::size_t differing_blocks = 0;
      for (std::size_t block = 0; block < index.blocks(); ++block) {
        const Line* const seen = patches.seen(block, unused);
        if (!std::equal(seen, seen + index.layout().lines(), other->seen(block, unused))) ++differing_blocks;
      }
      EXPECT_EQ(differing_blocks, 0U) << "at depth " << counts.size();
    }
    counts.push_back(found);
  }
  const auto has_unions = [](const Batches& of_node) { return of_node.unions > 0; };
  return {.counts = counts,
          .has_unions =
              std::ranges::any_of(make_batches(PlacedTables(tables, options, options.numa)), has_unions)};
}

TEST(Ways, AgreeWithThePlainSearchOnRandomProblems) {
  std::size_t with_unions = 0;
  for (std::size_t seed = 0; seed < seed_count(100); ++seed) {
    SCOPED_TRACE(seed);
    const Problem problem = random_problem(seed, seed % 3 == 0 ? 30'000 : 4000);
    const Compared compared = compare_ways(problem, seed % 4 != 0, seed % 5 == 0 ? 3 : 1);
    EXPECT_EQ(compared.counts, PlainSearch(problem).histogram().counts);
    with_unions += static_cast<std::size_t>(compared.has_unions);
  }
  EXPECT_GT(with_unions, 0U);
}

TEST(PageOrder, KeepsThePagesThatAFaceJoinsTogether) {
  const Space space = make_space(catalogue_problem("corners"));
  const Plan plan = plan_search(space, {.symmetry = false});
  const Index index(classified(std::get<PlannedLayout>(plan).layout, parallel_for_each(1)));
  const std::size_t pages = index.stored_pages();
  // The first three are the turns of U.
  const Steps steps(index, index.all_pages(), std::span(space.moves).first(3), parallel_for_each(1));
  const std::vector<std::uint32_t> order = pages_by_orbit(steps, Homes(index.all_pages(), 1, {}), 0, 4);
  EXPECT_EQ(std::set(order.begin(), order.end()).size(), pages);
  for (auto page = order.begin(); page != order.end(); ++page) {
    for (const Step& step : steps.of_page(*page))
      EXPECT_LT(std::abs(std::ranges::find(order, step.page) - page), 4);
  }
}

TEST(Ways, AgreeOnTheCubesFaces) {
  for (const char* name : {"pocket", "corners", "two-gen", "thistlethwaite-4"}) {
    SCOPED_TRACE(name);
    EXPECT_EQ(compare_ways(catalogue_problem(name), true, 2).counts, reference_counts(name));
  }
  EXPECT_TRUE(compare_ways(catalogue_problem("corners"), true, 3).has_unions);
  for (const Metric& metric : {kQuarterTurns, kAxialTurns}) {
    const Problem cross = catalogue_problem("cross", metric);
    EXPECT_EQ(compare_ways(cross, true, 2).counts, compare_ways(cross, false, 1).counts);
  }
}

}  // namespace
}  // namespace cubetab::test
