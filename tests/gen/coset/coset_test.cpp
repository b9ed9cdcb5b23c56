// Single cosets against a plain search of the whole group.
#include <gtest/gtest.h>

#include <set>

#include "gen/coset/coset_solver.hpp"
#include "gen/parallel.hpp"
#include "tests/gen/coset/small_cosets.hpp"
#include "tests/support/plain_search.hpp"

namespace cubetab::test {
namespace {

/// The cubes of a coset, each with its distance.
class BruteForce {
 public:
  explicit BruteForce(const Subgroup& subgroup)
      : whole_(subgroup.whole()), elements_(PlainSearch(subgroup.sweep()).states()) {}

  [[nodiscard]] Counts counts(const Permutation& state) const {
    Counts counts;
    for (const Permutation& element : elements_) {
      const std::size_t moves = distance(compose(element, state));
      counts.resize(std::max(counts.size(), moves + 1));
      ++counts[moves];
    }
    return counts;
  }
  [[nodiscard]] std::size_t distance(const Permutation& cube) const { return whole_.distance(cube).value(); }

 private:
  PlainSearch whole_;
  std::vector<Permutation> elements_;
};

class OneCoset : public testing::TestWithParam<CosetCase> {};

TEST_P(OneCoset, AgreesWithBruteForce) {
  const SmallCosets cosets(GetParam());
  const BruteForce oracle(cosets.subgroup);
  for (const std::size_t longest_tail : {0, 1, 3, 6}) {
    CosetSearch search = cosets.search(longest_tail, longest_tail == 3 ? 3 : 1);
    for (const Permutation& state :
         {cosets.solved(), cosets.random_state(longest_tail), cosets.random_state(9)}) {
      const CosetResult result = search.run(state, {});
      EXPECT_EQ(result.counts, oracle.counts(state)) << "with tails of " << longest_tail;
      EXPECT_EQ(result.exact_depth + 1, result.counts.size());
    }
  }
}

TEST_P(OneCoset, SweptLevelsAreUpperBoundsAndLeaveTheRightCubes) {
  const SmallCosets cosets(GetParam());
  const BruteForce oracle(cosets.subgroup);
  const Permutation state = cosets.random_state(4);
  const Counts truth = oracle.counts(state);
  const std::size_t depth = truth.size() * 2 / 3;
  CosetSearch search = cosets.search(3);

  const CosetResult swept = search.run(state, {.exact_depth = depth});
  EXPECT_EQ(Histogram{swept.counts}.states(), search.order());
  EXPECT_GE(swept.exact_depth, depth);
  std::uint64_t solved = 0;
  std::uint64_t within = 0;
  for (std::size_t level = 0; level < truth.size(); ++level) {
    solved += swept.counts.at(level);
    within += truth[level];
    EXPECT_TRUE(level <= swept.exact_depth ? solved == within : solved <= within) << level;
  }

  const std::uint64_t near = Histogram{search.run(state, {.max_depth = depth}).counts}.states();
  const std::vector<Permutation> left = search.unsolved(state, search.order());
  EXPECT_EQ(std::set(left.begin(), left.end()).size(), search.order() - near);
  for (const Permutation& cube : left) ASSERT_GT(oracle.distance(cube), depth);
}

TEST_P(OneCoset, IsProvedJustFromItsFarthestCubeOn) {
  const SmallCosets cosets(GetParam());
  const Permutation state = cosets.random_state(5);
  const std::size_t farthest = BruteForce(cosets.subgroup).counts(state).size() - 1;
  const TempFolder folder;
  const auto source = std::make_shared<const StoreSource>(
      TableStore(folder.path()), [](const std::string& /*name*/) { return coset_options(1); });
  const auto prove = [&](std::size_t moves) {
    return CosetSolver(cosets.subgroup, {.prove = moves}, CosetSolver::Cosets::kOne, source, coset_options(2))
        .solve(state);
  };
  for (const std::size_t moves : {farthest, farthest + 3}) {
    const CosetResult proof = prove(moves);
    EXPECT_FALSE(proof.too_far);
    EXPECT_LE(proof.counts.size(), moves + 1);
    EXPECT_EQ(Count(Histogram{proof.counts}.states()), cosets.subgroup.order());
  }
  EXPECT_EQ(prove(farthest - 1).too_far.value_or(SolvedCube()).length, farthest);
}

INSTANTIATE_TEST_SUITE_P(Groups, OneCoset,
                         testing::Values(CosetCase{"TwoFaces", "2x2x2", "U,R", "U,R2"},
                                         // Its moves within the subgroup do not generate that.
                                         CosetCase{"QuarterTurns", "2x2x2", "U,R", "U,R2", kQuarterTurns},
                                         CosetCase{"NoMoveInside", "2x2x2", "U,R", "R U R' U',U2 R2"},
                                         CosetCase{"NoInverses", "2x2x2", "U,R,R2", "U,R2", kMovesAsGiven},
                                         CosetCase{"Squares", "2x2x2", "U,R2,F2", "U2,R2,F2"},
                                         CosetCase{"CommutingMoves", "3x3x3", "U2,D2,R2,L2", "U2,R2"},
                                         CosetCase{"Slices", "3x3x3", "U,M2,E", "U2,M2,E"},
                                         CosetCase{"ThreeFoldTurns", "pyraminx", "U,R", "U"},
                                         CosetCase{"TheWholeGroup", "2x2x2", "U,R2", "U,R2"}),
                         [](const testing::TestParamInfo<CosetCase>& which) { return which.param.name; });

TEST(Coset, NeedsNoKindOfTable) {
  const CosetCase two_faces{"TwoFaces", "2x2x2", "U,R", "U,R2"};
  const SmallCosets usual(two_faces);
  const Permutation state = usual.random_state(1);
  const Counts expected = BruteForce(usual.subgroup).counts(state);
  const SmallCosets ranked(two_faces, {.search_kind = SearchKind::kRanked});
  EXPECT_FALSE(ranked.graph.has_page_maps());
  EXPECT_EQ(ranked.search(4).run(state, {}).counts, expected);
  const SmallCosets plain(two_faces, {.symmetry = false}, {.codec = Codec::kNone});
  EXPECT_TRUE(plain.graph.has_page_maps());
  EXPECT_EQ(plain.search(4).run(state, {}).counts, expected);
}

/// Where in the subgroup all sequences of one length land, one move at a time.
void land_plainly(const SmallCosets& cosets, const Permutation& state, std::size_t length,
                  std::set<Permutation>& landings) {
  if (cosets.graph.distance_of(cosets.graph.cursor_of(state)) > length) return;
  if (length == 0) landings.insert(state);
  const std::vector<Move>& moves = cosets.subgroup.whole().moves;
  for (std::size_t move = 0; length != 0 && move < moves.size(); ++move)
    land_plainly(cosets, compose(state, moves[move].permutation), length - 1, landings);
}

// The table of these cosets has many pages and symmetries, and the tails have twins.
TEST(Coset, OfThistlethwaitesSecondGroupAgreesWithAllSequences) {
  const SmallCosets cosets({"Second", "3x3x3", "U,D,R,L,F2,B2", "U,D,R2,L2,F2,B2"});
  const TableBuilder builder = plan_sweep(cosets.subgroup, coset_options(2));
  const Index index(*builder.layout());
  const Board& board = builder.space().board;
  const Tracing tracing{cosets.subgroup, board, index};
  const TwinMoves twins(cosets.subgroup);
  ASSERT_EQ(twins.size(), 3U);
  const Team team(2);
  const SweepTables tables(builder.space(), index, index.all_pages(), builder.options().search,
                           parallel_for_each(2));
  const Permutation state = cosets.subgroup.whole().after(cosets.solved(), Path{6, 0, 9});
  constexpr std::size_t kLength = 6;

  std::set<Permutation> landings;
  land_plainly(cosets, state, kLength, landings);
  std::set<std::uint64_t> all;
  for (const Permutation& landing : landings)
    all.insert(index.entry(index.locate(board.restrict(landing).value()).value()));
  // What shorter sequences and a sweep would find need not be listed.
  std::set<std::uint64_t> needed = all;
  for (std::size_t length = 0; length < kLength; ++length) {
    landings.clear();
    land_plainly(cosets, state, length, landings);
    for (const Permutation& landing : landings) {
      needed.erase(index.entry(index.locate(board.restrict(landing).value()).value()));
      for (const Permutation& move : cosets.subgroup.sweep_moves())
        needed.erase(index.entry(index.locate(board.restrict(compose(landing, move)).value()).value()));
    }
  }
  ASSERT_GT(needed.size(), 50U);

  const MakeTracer rows = row_tracers(tracing, tables.kernels);
  ASSERT_TRUE(rows);
  for (const MakeTracer& make_tracer : {rows, plain_tracers(tracing)}) {
    for (const std::size_t longest_tail : {0, 3, 4}) {
      std::mutex lock;
      std::set<std::uint64_t> listed;
      bool has_twins = false;
      const auto keep = [&](std::size_t /*thread*/, Landings found) {
        std::vector<Address> addresses;
        found.spell_out(twins, tables.steps, addresses);
        const std::scoped_lock guard(lock);
        for (const Address address : addresses) listed.insert(index.entry(address));
        has_twins = has_twins || addresses.size() > found.addresses.size();
      };
      EXPECT_TRUE(Lister(cosets.subgroup, cosets.graph, twins, make_tracer, longest_tail, team)
                      .list(state, kLength, keep, {}));
      EXPECT_TRUE(std::ranges::includes(all, listed)) << longest_tail;
      EXPECT_TRUE(std::ranges::includes(listed, needed)) << longest_tail;
      EXPECT_EQ(has_twins, longest_tail != 0);
    }
  }

  // Its layout is there for this.
  for (const Step& step : tables.steps.all())
    ASSERT_NE(tables.shuffles.of(step, 0).front().kind, LaneShuffle::Kind::kGeneral);
}

}  // namespace
}  // namespace cubetab::test
