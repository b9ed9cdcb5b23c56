// Files of each format version stay readable, whatever layouts the planner comes to prefer.
#include <gtest/gtest.h>

#include "gen/parallel.hpp"
#include "solver/table_walker.hpp"
#include "tables/verify/verify.hpp"
#include "tests/support/reference.hpp"

namespace cubetab::test {
namespace {

struct Fixture {
  const char* file;
  const char* scramble;
  std::size_t distance;
  /// Of its counts, if that is not the name of its table.
  const char* reference = nullptr;
};

TEST(Fixtures, OpenVerifyAndSolve) {
  for (const Fixture& fixture :
       {Fixture{"v1-thistlethwaite-1-zstd-exact.ctab", "F U R", 3},
        Fixture{"v1-thistlethwaite-1-none-mod3.ctab", "F U R", 3},
        Fixture{"v1-thistlethwaite-3-zstd-exact.ctab", "U R2 U", 3},
        Fixture{"v1-thistlethwaite-3-zstd-mod3.ctab", "U R2 U", 3},
        Fixture{"v1-sorted-partial.ctab", "U R2", 2}, Fixture{"v1-symmetric-partial.ctab", "U F R2", 2},
        Fixture{"v2-ranked.ctab", "F U R", 3}, Fixture{"v2-held-partial.ctab", "L D2", 2, "pocket"}}) {
    SCOPED_TRACE(fixture.file);
    const Table table(data_folder() / "fixtures" / fixture.file);
    EXPECT_TRUE(std::string(fixture.file).starts_with("v" + std::to_string(table.file().version())));
    const Histogram& histogram = table.header().histogram;
    std::vector<std::uint64_t> expected =
        reference_counts(fixture.reference != nullptr ? fixture.reference : table.problem().name);
    if (histogram.partial) expected.resize(histogram.counts.size());
    EXPECT_EQ(histogram.counts, expected);
    EXPECT_NO_THROW(verify_distances(table, parallel_for_each(1)));

    const GoalTest at_goal(table.problem());
    const TableWalker walker(table);
    const auto state = [&](const std::string& moves) {
      return permutation_of(walker.puzzle(), parse_sequence(walker.puzzle(), moves));
    };
    const Solution solution = walker.solve({state(fixture.scramble)}, {}).front();
    EXPECT_EQ(solution.length, fixture.distance);
    EXPECT_TRUE(at_goal(state(fixture.scramble + (" " + walker.notation().text(solution.turns)))));
  }
}

TEST(Fixtures, OfBoundsHoldTheDistancesAboveTheirBase) {
  const Table bounds(data_folder() / "fixtures" / "v2-bound.ctab");
  const Table exact(data_folder() / "fixtures" / "v1-thistlethwaite-1-zstd-exact.ctab");
  const std::size_t base = bounds.header().encoding.base;
  for (std::size_t distance = 0; distance <= exact.header().histogram.depth(); ++distance) {
    const Permutation state = exact.states_at(distance, std::array<std::uint64_t, 1>{0}).front();
    EXPECT_EQ(bounds.probe(state), std::clamp(distance, base, base + 3) - base);
  }
}

}  // namespace
}  // namespace cubetab::test
