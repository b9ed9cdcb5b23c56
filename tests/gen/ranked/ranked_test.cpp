// The ranked search against the plain one where that is quick, and against the other searches where it takes
// a larger space to get pages, symmetries and slices.

#include <gtest/gtest.h>

#include <set>

#include "core/describe/description.hpp"
#include "gen/build/seeding.hpp"
#include "gen/plan/make_ranking.hpp"
#include "gen/plan/planner.hpp"
#include "gen/ranked/ranked_search.hpp"
#include "tables/puzzle_files.hpp"
#include "tests/gen/agreement.hpp"
#include "tests/support/random_problem.hpp"
#include "tests/support/reference.hpp"

namespace cubetab::test {
namespace {

Problem problem_of(const std::string& puzzle, const Description& description) {
  const bool is_file = puzzle.ends_with(".tws");
  return describe(load_puzzle(is_file ? (data_folder() / "cases" / puzzle).string() : puzzle), description);
}

bool can_rank(const Problem& problem) {
  try {
    return std::holds_alternative<RankingPlan>(
        plan_search(make_space(problem), {.kind = SearchKind::kRanked}));
  } catch (const InputError&) {
    return false;
  }
}

TEST(RankedSearch, AgreesOnRandomProblems) {
  const std::size_t seeds = seed_count(100);
  std::size_t ranked = 0;
  for (std::size_t seed = 0; seed < seeds; ++seed) {
    const Problem problem = random_problem(seed, seed % 11 < 3 ? 30'000 : 4000);
    if (!can_rank(problem)) continue;
    ++ranked;
    EXPECT_NO_THROW(expect_agreement(SearchKind::kRanked, problem, PlainSearch(problem), seed))
        << "seed " << seed;
  }
  EXPECT_GT(ranked, seeds * 9 / 10) << "only a goal group of more than 64 relabellings cannot be ranked";
}

TEST(Bitmaps, AgreeOnCosetsByRotations) {
  std::size_t variant = 0;
  std::size_t held = 0;
  for (const Problem& problem : {
           problem_of("2x2x3", {.name = "tower", .moves = "U2,D2,R2,L2,F2,B2", .goal_group = "x2,y2"}),
           problem_of("2x2x2",
                      {.name = "places", .moves = "U,D,R,L,F,B", .home = {"corners"}, .goal_group = "x,y"}),
           problem_of("2x2x2", {.name = "domino", .moves = "U,D,R2,L2,F2,B2", .goal_group = "y,x2"}),
           problem_of("2x2x2", {.name = "lopsided", .moves = "U,D,R2", .goal_group = "y"}),
           problem_of("fto", {.name = "octahedron", .pieces = {"corners"}, .goal_group = "Uv,Fv"}),
       }) {
    const PlainSearch oracle(problem);
    for (const SearchKind search : {SearchKind::kIndexed, SearchKind::kRanked}) {
      const Table table = expect_agreement(search, problem, oracle, ++variant);
      held += static_cast<std::size_t>(table.addressed()->page_index().paging().holding.has_value());
    }
  }
  EXPECT_GT(held, 0U);
}

TEST(Bitmaps, HoldNoPieceWhereRotationsChangeTheMoves) {
  const Problem problem = problem_of("2x2x2", {.name = "", .moves = "U,R,D", .goal_group = "x,y"});
  for (const SearchKind search : {SearchKind::kAuto, SearchKind::kRanked}) {
    const BuildOptions options{.search = {.max_depth = 4}, .search_kind = search};
    EXPECT_EQ(TableBuilder(problem, options).count().counts, (Counts{1, 6, 24, 101, 462}));
  }
}

struct Sample {
  std::string puzzle;
  Description description;
};

/// Of a few hundred thousand to a few million states.
std::vector<Sample> paged_samples() {
  return {
      {"centres-444-ud.tws", {.name = "OneLargePage"}},
      {"4x4x4", {.name = "Symmetric", .among = {"Ufr Ufl Ubr Ubl", "Dfr Dfl"}}},
      {"5x5x5", {.name = "Product", .among = {"Ufr Ubl", "Uf Ur Ub Ul"}}},
      {"2x2x2", {.name = "Pocket"}},
      {"3x3x3",
       {.name = "OneWay", .metric = kMovesAsGiven, .moves = "U,R,F,D", .pieces = {"DF DR DB UL UF"}}},
      {"3x3x3", {.name = "ManyGoals", .pieces = {"DF DB"}, .orient_anywhere = {"UF UR UB"}}},
      {"2x2x2", {.name = "Relabelled", .moves = "U2,R2,F2,D,L,B", .goal_group = "x,y"}},
      {"3x3x2", {.name = "Pinned", .pieces = {"UFR URB UBL ULF UF UR UB UL"}, .goal_group = "y"}},
      {"m24.tws", {.name = "Sporadic", .pieces = {"P:1-4"}}},
  };
}

class PagedRanks : public testing::TestWithParam<Sample> {
 protected:
  Problem problem_ = problem_of(GetParam().puzzle, GetParam().description);
};

TEST_P(PagedRanks, GiveTheSortedSearchsLevelsInEveryDirection) {
  constexpr std::size_t kLevels = 6;
  const BuildOptions sorted{.search = {.threads = 2, .max_depth = kLevels},
                            .search_kind = SearchKind::kSorted};
  const Counts expected = TableBuilder(problem_, sorted).count().counts;
  const Space space = make_space(problem_);
  const RankingPlan plan = std::get<RankingPlan>(plan_search(space, {.kind = SearchKind::kRanked}));
  const RankedIndex index(classified(make_ranking(plan), parallel_for_each(2)));
  const RankedTables tables(index, space.moves, parallel_for_each(2));
  const SearchOptions options{.threads = 2};
  using Direction = RankedSearch::Direction;
  for (const Direction direction :
       {Direction::kCheaper, Direction::kPush, Direction::kPull, Direction::kSlices}) {
    RankedSearch search(tables, options, nullptr, direction);
    seed_goals(space, index, search, parallel_for_each(2));
    Counts counts{search.count()};
    while (counts.size() < expected.size()) counts.push_back(search.step({}).value());
    EXPECT_EQ(counts, expected) << "direction " << static_cast<int>(direction);
  }
}

TEST_P(PagedRanks, MakeATableThatIsProved) {
  const Table table = table_of(problem_, {.search = {.threads = 2}, .search_kind = SearchKind::kRanked});
  EXPECT_EQ(table.header().format_version(), 2U);
  EXPECT_EQ(table.header().histogram.states(), make_space(problem_).states.narrow());
  EXPECT_NO_THROW(verify_distances(table, parallel_for_each(2)));
  expect_following(table);
}

INSTANTIATE_TEST_SUITE_P(Large, PagedRanks, testing::ValuesIn(paged_samples()),
                         [](const auto& sample) { return sample.param.description.name; });

TEST(RankedSamples, ReachEachKindOfRanking) {
  std::set<std::string> kinds;
  for (const Sample& sample : paged_samples()) {
    const Space space = make_space(problem_of(sample.puzzle, sample.description));
    const RankingPlan plan = std::get<RankingPlan>(plan_search(space, {.kind = SearchKind::kRanked}));
    if (plan.size.ranks > kMaxBlockRanks) kinds.insert("cut pages");
    if (plan.symmetries.size() > 1) kinds.insert("symmetries");
    if (plan.size.absolute && plan.size.pages > 1) kinds.insert("slices");
    if (!plan.space->tracked.relabellings.empty() && plan.size.pages > 1) {
      const RankedIndex index(classified(make_ranking(plan), parallel_for_each(1)));
      kinds.insert(PinnedDigits(index).size() > 0 ? "pinned" : "relabelled");
    }
    if (plan.aligned_move) kinds.insert("aligned");
    kinds.insert(plan.spelling == RankingPlan::Spelling::kPieces ? "pieces" : "slots");
  }
  EXPECT_EQ(kinds, (std::set<std::string>{"aligned", "cut pages", "pieces", "pinned", "relabelled", "slices",
                                          "slots", "symmetries"}));
}

}  // namespace
}  // namespace cubetab::test
