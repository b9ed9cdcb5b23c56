// The planner, the search and the table files against the plain search, and the index against its unranker.
// CUBETAB_SEEDS sets the number of random problems, for a longer hunt.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/builtin/cube.hpp"
#include "core/describe/description.hpp"
#include "core/index/move_map_builder.hpp"
#include "core/index/steps.hpp"
#include "core/index/unranker.hpp"
#include "gen/build/table_builder.hpp"
#include "gen/parallel.hpp"
#include "tables/catalogue.hpp"
#include "tables/probe/paged_entries.hpp"
#include "tests/gen/agreement.hpp"
#include "tests/support/plain_search.hpp"
#include "tests/support/random_problem.hpp"

namespace cubetab {
namespace {

using test::PlainSearch;

constexpr std::size_t kSeeds = 100;

Problem problem_of(std::size_t seed) {
  return test::random_problem(seed, seed % 11 < 5 ? 30'000 : 4000);
}

void expect_bijection(const Index& index, std::size_t states) {
  const Unranker unranker(index);
  std::set<std::uint64_t> entries;
  std::size_t listed = 0;
  std::size_t represented = 0;
  for (std::size_t page = 0; page < index.stored_pages(); ++page) {
    for (std::size_t line = 0; line < index.layout().lines(); ++line) {
      const Permutation line_state = unranker.line_state(index.page_state(page), line);
      for (std::size_t which = 0; which < unranker.states_per_line(); ++which, ++listed) {
        Permutation state(line_state.size());
        unranker.state_into(state, line_state, which);
        const Address address = index.locate(state).value();
        ASSERT_EQ(address.page, page);
        entries.insert(index.entry(address));
      }
    }
    represented += index.class_symmetries(page).size() * index.layout().lines() * unranker.states_per_line();
  }
  EXPECT_EQ(entries.size(), listed);
  EXPECT_LT(*entries.rbegin(), index.entries());
  EXPECT_EQ(represented, states);
}

void expect_agreement(const Problem& problem, std::size_t variant) {
  const PlainSearch oracle(problem);
  const Table table = test::expect_agreement(SearchKind::kIndexed, problem, oracle, variant);
  expect_bijection(table.paged()->index(), oracle.states().size());
}

TEST(Engine, AgreesOnRandomProblems) {
  const std::size_t seeds = test::seed_count(kSeeds);
  for (std::size_t seed = 0; seed < seeds; ++seed) {
    EXPECT_NO_THROW(expect_agreement(problem_of(seed), seed)) << "seed " << seed;
  }
}

TEST(RandomProblems, ReachEachKindOfLayout) {
  std::map<std::string, int> seen;
  for (std::size_t seed = 0; seed < kSeeds; ++seed) {
    const TableBuilder builder(problem_of(seed), {.search_kind = SearchKind::kIndexed});
    const Layout& layout = *builder.layout();
    seen["symmetries"] += static_cast<int>(layout.symmetries.size() > 1);
    seen["lanes"] += static_cast<int>(layout.lanes() > 1);
    seen["pages"] += static_cast<int>(layout.pages() > 1);
    seen["relative lines"] += static_cast<int>(!layout.absolute_line);
    seen["relabellings"] += static_cast<int>(!builder.space().tracked.relabellings.empty());
    seen["several goals"] += static_cast<int>(builder.problem().goals.size() > 1);
    seen["no inverses"] += static_cast<int>(!builder.problem().has_inverses());
  }
  for (const auto& [kind, count] : seen) EXPECT_GT(count, 0) << kind;
}

TEST(MoveMapBuilder, AgreesWithTheCoordinate) {
  for (std::size_t seed = 0; seed < kSeeds; ++seed) {
    const TableBuilder builder(problem_of(seed), {.search_kind = SearchKind::kIndexed});
    const Layout& layout = *builder.layout();
    for (const Coordinate* coordinate : {&layout.line, &layout.bit}) {
      const MoveMapBuilder maker(*coordinate);
      Permutation move(coordinate->width());
      std::vector<std::uint16_t> plain(coordinate->size());
      std::vector<std::uint16_t> fast(coordinate->size());
      for (const Permutation& element : layout.page_group) {
        coordinate->column_move(element, move);
        coordinate->move_map(move, plain);
        maker.move_map(move, fast);
        ASSERT_EQ(fast, plain) << "seed " << seed;
      }
    }
  }
}

TEST(Maps, OfSymmetriesAgreeWithTheCoordinate) {
  for (const char* name : {"pocket", "corners", "edges"}) {
    const TableBuilder builder(catalogue_problem(name), {});
    const Layout& layout = *builder.layout();
    for (const Coordinate* coordinate : {&layout.line, &layout.bit}) {
      const Maps maps(*coordinate, layout.symmetries, {}, parallel_for_each(1));
      std::vector<std::uint16_t> plain(coordinate->size());
      for (std::size_t number = 0; number < layout.symmetries.size(); ++number) {
        coordinate->symmetry_map(layout.symmetries[number], plain);
        ASSERT_TRUE(std::equal(plain.begin(), plain.end(), maps.symmetry(number))) << name << ' ' << number;
      }
    }
  }
}

TEST(Engine, AgreesOnSmallCubeTables) {
  const std::vector<std::pair<int, Description>> cases{
      {2, {.name = "two faces", .moves = "U,R"}},
      {2, {.name = "no inverses", .metric = kMovesAsGiven, .moves = "U,R2,F2"}},
      {2, {.name = "cosets", .moves = "U,R2,F2", .goal_group = "U2,R2"}},
      {3, {.name = "flips", .metric = kQuarterTurns, .orient = {"edges"}}},
      {3, {.name = "twists", .orient = {"corners"}}},
      {3, {.name = "pair", .pieces = {"UFR,FR"}}},
      {3, {.name = "slice", .among = {"FR,FL,BR,BL"}}},
      {3, {.name = "targets", .home = {"UF,UB,DF"}, .targets = {"R U", "F"}}},
      {3, {.name = "slices", .moves = "M,E,S"}},
  };
  std::size_t variant = 0;
  for (const auto& [size, description] : cases)
    expect_agreement(describe(make_cube(size), description), ++variant);
}

TEST(PlainSearch, MeasuresTowardsTheGoalAndAvoidsIllegalStates) {
  Puzzle puzzle;
  puzzle.add_set("RING", 4, 1);
  const Permutation step{1, 2, 3, 0};
  Problem problem{"ring", kMovesAsGiven, "", puzzle, {{"A", step}}, {{identity(4), identity(4), ""}}, {}};
  EXPECT_EQ(PlainSearch(problem).distance(step), 3U);
  problem.puzzle.illegal = {{0, 0, {2}}};
  EXPECT_EQ(PlainSearch(problem).distance(step), std::nullopt);
  EXPECT_EQ(PlainSearch(problem).histogram().counts, (std::vector<std::uint64_t>{1, 1}));
}

}  // namespace
}  // namespace cubetab
