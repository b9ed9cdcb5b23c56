#include <cubetab/search.hpp>

#include "tests/api/fixture.hpp"

namespace cubetab::test {
namespace {

using Method = v2::SolverOptions::Method;

TEST_F(Api, SearchesForAGoalWithoutItsTable) {
  const v2::Solver solver({.moves = "R,U,F"}, {}, options);
  const v2::Solution sune = solver.solve("R U R' U R U2 R'");
  EXPECT_EQ(sune.moves, "R U2 R' U' R U' R'");
  EXPECT_EQ(sune.length, 7U);
  EXPECT_TRUE(sune.optimal);
  EXPECT_EQ(solver.solve(open({.table = "cross"}).state("R U").pieces()).moves, "U' R'");
  expect_error(Kind::kBadInput, "cannot", [&] { return solver.solve("D"); });

  std::stop_source stop;
  stop.request_stop();
  expect_error(Kind::kStopped, "stopped", [&] { return solver.solve("R", stop.get_token()); });
  EXPECT_EQ(solver.solve("R").moves, "R'");
}

TEST_F(Api, SearchesWithGivenTablesAndLimits) {
  const v2::Solver solver({.targets = {"F2"}}, {.max_length = 3, .prune = {"cross", "thistlethwaite-1"}},
                          options);
  const std::vector<v2::Solution> both = solver.solutions("R L", 10);
  ASSERT_EQ(both.size(), 2U);
  EXPECT_EQ(both[0].moves, "R' L' F2");
  EXPECT_EQ(both[1].moves, "L' R' F2");
  expect_error(Kind::kGaveUp, "no solution has 3 moves or fewer", [&] { return solver.solve("R U D"); });
}

TEST_F(Api, SolvesARandomStateInTwoPhases) {
  const v2::Table table = open({.table = "cross"});
  const v2::State state = table.random_state(1);
  const v2::Solution solution = v2::Solver({}, {.method = Method::kTwoPhase}, options).solve(state.pieces());
  EXPECT_LE(solution.length, 20U);
  EXPECT_EQ(table.after(state, solution.moves), table.state(""));
}

TEST_F(Api, RefusesASolverThatCannotBe) {
  const auto expect_refusal = [&](const std::string& cause, const v2::Description& goal,
                                  const v2::SolverOptions& how) {
    expect_error(Kind::kBadInput, cause, [&] { return v2::Solver(goal, how, options); });
  };
  expect_refusal("takes the whole 3x3x3", {.puzzle = "2x2x2"}, {.method = Method::kTwoPhase});
  expect_refusal("its own tables", {}, {.method = Method::kTwoPhase, .prune = {"cross"}});
  expect_refusal("time limit", {}, {.time_limit = 0});
  expect_refusal("cannot prune", {.table = "cross"}, {.prune = {"thistlethwaite-1"}});
}

TEST_F(Api, WritesATableOfBoundsButDoesNotOpenIt) {
  const v2::FileOptions bounds{.encoding = v2::FileOptions::Encoding::kBound};
  expect_error(Kind::kBadInput, "bounds", [&] { return v2::generate({.table = "cross"}, bounds, options); });
  const std::filesystem::path file = v2::generate_file({.table = "cross"}, bounds, options);
  EXPECT_EQ(v2::Solver({}, {.prune = {file}}, options).solve("R U F").moves, "F' U' R'");
  expect_error(Kind::kBadInput, "bounds", [&] { return v2::Table::open(file); });
  EXPECT_LE(v2::estimate({.table = "optimal"}, {.size = 400 << 20}, options).file_bytes, 400 << 20);
  expect_error(Kind::kBadInput, "sizes",
               [&] { return v2::estimate({.table = "cross"}, {.size = 1 << 30}, options); });
}

}  // namespace
}  // namespace cubetab::test
