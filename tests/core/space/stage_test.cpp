// The ranker that looks at few points, against undoing each stage at all of them.
#include <gtest/gtest.h>

#include <random>

#include "core/space/orbit.hpp"
#include "core/space/space.hpp"
#include "tests/support/random_problem.hpp"

namespace cubetab::test {
namespace {

TEST(StageRanker, GivesThePlainRankAndRemainder) {
  std::size_t stages = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Space space = make_space(random_problem(seed));
    const Group& group = space.group.value();
    const Chain chain = make_chain(space.slot_orbits, group, space.tracked.colours, true).value();
    stages += chain.stages.size();
    StageRanker ranker(chain.stages);
    std::mt19937_64 random(seed);
    for (int round = 0; round < 20; ++round) {
      const Permutation state = group.random_element(random);
      Permutation remainder = state;
      const std::optional<std::uint64_t> rank = rank_by_stages(chain.stages, remainder);
      ASSERT_EQ(ranker.rank([&](Point point) { return state[point]; }), rank) << seed;
      Permutation held(state.size());
      ranker.look_up([&](Point point) { return state[point]; }, identity(state.size()), held);
      EXPECT_EQ(held, remainder) << seed;
      EXPECT_EQ(ranker.leaves_no_remainder(state), is_identity(remainder)) << seed;
      EXPECT_TRUE(ranker.leaves_no_remainder(representative(chain.stages, rank.value(), state.size())))
          << seed;
    }
  }
  EXPECT_GT(stages, 30U);
}

}  // namespace
}  // namespace cubetab::test
