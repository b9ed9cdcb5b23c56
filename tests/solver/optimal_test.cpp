// The optimal search against a walk of the whole table, where every rule that saves a probe is at work:
// several frames, the inverse, tables of bounds, symmetric states and many threads.
#include <gtest/gtest.h>

#include <random>

#include "core/builtin/registry.hpp"
#include "core/describe/description.hpp"
#include "core/notation/merge.hpp"
#include "solver/optimal.hpp"
#include "solver/table_walker.hpp"
#include "tables/catalogue.hpp"
#include "tables/puzzle_files.hpp"
#include "tests/solver/fresh_tables.hpp"
#include "tests/support/sticker_cube.hpp"

namespace cubetab::test {
namespace {

PruningTables pruning_by(const Puzzle& puzzle, const std::vector<Description>& parts, DistanceKind kind) {
  PruningTables tables;
  for (const Description& part : parts) {
    const Table table = make_table(describe(puzzle, part), whole_machine(), {.kind = kind});
    tables.push_back(std::make_shared<const PruningTable>(table, 1));
  }
  return tables;
}

std::vector<std::string> texts_of(const Solver& solver, const Permutation& state,
                                  const SolveRequest& request) {
  std::vector<std::string> texts;
  for (const Solution& solution : solver.solve({state}, request))
    texts.push_back(solution.text(solver.notation()));
  return texts;
}

Permutation state_of(const Puzzle& puzzle, const std::string& moves) {
  return permutation_of(puzzle, parse_sequence(puzzle, moves));
}

TEST(OptimalSearch, AgreesWithTheWholeTableOfThePocketCube) {
  for (const Metric& metric : {kHalfTurns, kQuarterTurns}) {
    const Problem problem = catalogue_problem("pocket", metric);
    const TableWalker walker(make_table(problem, whole_machine()));
    const Group group(problem.move_permutations(), problem.puzzle.points());
    const std::vector<Description> parts{{.name = "twists", .metric = metric, .orient = {"corners"}},
                                         {.name = "places", .metric = metric, .home = {"corners"}}};
    for (const DistanceKind kind : {DistanceKind::kExact, DistanceKind::kBound}) {
      const OptimalSolver solver(problem, pruning_by(problem.puzzle, parts, kind), {}, hardware_of(2));
      std::mt19937_64 random(1);
      for (int round = 0; round < 12; ++round) {
        const Permutation state = group.random_element(random);
        const Solution found = solver.solve({state}, {}).front();
        EXPECT_EQ(found.length, walker.distance({state}));
        EXPECT_TRUE(is_identity(compose(state, state_of(problem.puzzle, found.text(solver.notation())))));
        const SolveRequest list{.count = 1000, .slack = 1};
        std::vector<std::string> listed = texts_of(solver, state, list);
        std::vector<std::string> expected = texts_of(walker, state, list);
        std::ranges::sort(listed);
        std::ranges::sort(expected);
        EXPECT_EQ(listed, expected);
      }
    }
  }
}

class OptimalCube : public testing::Test {
 protected:
  [[nodiscard]] OptimalSolver solver(Hardware hardware, SearchLimits limits = {}) const {
    return {problem, tables, limits, hardware};
  }

  Puzzle puzzle = load_puzzle("3x3x3");
  Problem problem = describe(puzzle, {.name = "whole"});
  PruningTables tables =
      pruning_by(puzzle,
                 {{.name = "twists", .orient = {"corners"}, .among = {"FR FL BL BR", "UFR UFL UBL UBR"}},
                  {.name = "flips", .orient = {"edges"}, .among = {"FR FL BL BR"}}},
                 DistanceKind::kExact);
};

// A list grows at the front alone, and uses no symmetry.
TEST_F(OptimalCube, FindsOneOfTheListWithAnyThreadsAndKernels) {
  std::vector<std::string> scrambles{"U2 D2 F2 B2 R2 L2", "U D' F B' R L' U D'", "R2 L2 U2 R2 L2 D2",
                                     "R U R' U R U2 R' U2"};
  std::mt19937_64 random(2);
  for (std::size_t length = 0; length <= 10; ++length) scrambles.push_back(random_scramble(random, length));
  const OptimalSolver plain = solver(hardware_of(1, Isa::kPortable));
  const OptimalSolver fast = solver(hardware_of(3));
  for (const std::string& scramble : scrambles) {
    const Permutation state = state_of(puzzle, scramble);
    const std::vector<std::string> one = texts_of(fast, state, {});
    EXPECT_EQ(one, texts_of(plain, state, {})) << scramble;
    EXPECT_EQ(std::ranges::count(texts_of(fast, state, {.count = 1000}), one.at(0)), 1) << scramble;
    StickerCube cube(3);
    cube.apply(scramble + " " + one.at(0));
    EXPECT_TRUE(cube.solved()) << scramble;
  }
}

TEST_F(OptimalCube, SaysWhatItProvedAtALimit) {
  const Permutation state = state_of(puzzle, "R U F D L B R");
  EXPECT_EQ(solver(hardware_of(1), {.max_length = 7}).solve({state}, {}).front().length, 7U);
  try {
    static_cast<void>(solver(hardware_of(1), {.max_length = 6}).solve({state}, {}));
    ADD_FAILURE() << "it found a solution";
  } catch (const GaveUp& error) {
    EXPECT_STREQ(error.what(), "proved: no solution has 6 moves or fewer");
  }
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(static_cast<void>(solver(hardware_of(1)).solve({state}, {.stop = stop.get_token()})), Stopped);
}

}  // namespace
}  // namespace cubetab::test
